/* What a user should know about a file that could still be read. */
#pragma once

#include <glib.h>

/* Adds a string to g_free to `warnings`, unless that is NULL. */
void warn(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);
