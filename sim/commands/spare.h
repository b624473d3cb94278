/* Keeping outputs off what cannot be made again. In "--csv take*.csv" the first take becomes the
 * output, and is no input of that command. */
#pragma once

#include "sim/base/error.h"

/* Fails if the option of that name would replace a recording, a scenario or a golden at `path`.
 * Only --out, which writes native tracks, may replace one of those. */
bool spare_originals(const char *option_name, const char *path, GError **error);
