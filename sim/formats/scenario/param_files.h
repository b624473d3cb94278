/* A scenario's `params` that name files, such as a preset. */
#pragma once

#include "sim/formats/scenario/place.h"

/* If the `params` of `document`, which is at `root`, are a path or a list, puts one object in their
 * place. `paths` gets the files that were read, as strings to g_free. */
bool inline_param_files(const Place *root, cJSON *document, GPtrArray *paths, GError **error);
