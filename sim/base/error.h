/* Failures travel as GError, with a message that is fit to show: the place, then the cause. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets `error` and returns false, so that a check reads `return fail(error, ...)`. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
