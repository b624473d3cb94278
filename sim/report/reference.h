/* The reference page, in Markdown, from the tables that the program itself runs on. */
#pragma once

#include <glib.h>

void reference_print(GString *page);
