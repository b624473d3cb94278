/* Following `extends`. */
#pragma once

#include "sim/formats/scenario/place.h"

/* Takes over `json`, which is the file `origins->top`, and returns it laid over all that it
 * extends, with every path relative to that file. `origins->files` learns where each part came
 * from, and `paths` gets the files that were read, as strings to g_free. */
cJSON *resolve_extends(cJSON *json, const Origins *origins, GPtrArray *paths, GError **error);
