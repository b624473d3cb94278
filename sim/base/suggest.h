/* Help with a misspelt name. */
#pragma once

/* "; did you mean \"radius\"?", or "" if none of the NULL-terminated `names` is near. To g_free. */
char *suggest(const char *unknown, const char *const *names);
