/* The list of parameters, for people and for programs. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/formats/scenario/keys.h"

/* The VrParamInfo of each parameter whose key begins with `prefix`, in any letter case. Fails if
 * there is none. */
GPtrArray *params_with_prefix(const char *prefix, GError **error);

/* A list with an object for each. */
cJSON *params_json(const GPtrArray *params);

void params_print(const GPtrArray *params, Terminal *terminal);

/* A key's default as a user would type it, or in words; "" if it has none. To g_free. */
char *default_text(const Key *key, const void *defaults);
