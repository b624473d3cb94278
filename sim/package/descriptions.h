/* The command line described for other programs, from the tables of verbs and parameters. */
#pragma once

#include <glib.h>

void write_man_page(GString *page);

/* The shell functions that complete.sh takes its words from. */
void write_completion_words(GString *script);
