/* The parts of a format file that describe rows and devices. Each notes the columns that it uses.
 */
#pragma once

#include "sim/formats/track/format.h"
#include "sim/formats/track/keys.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SOURCE_KEYS "file", "where", "time"

/* `source` starts as that of the enclosing object. */
bool format_read_source(TrackFormat *format, const cJSON *json, Source *source, GError **error);

bool format_read_member(TrackFormat *format, const cJSON *json, int index, GError **error);
