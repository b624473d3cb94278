/* The native track: a built-in format. */
#pragma once

#include "sim/formats/table/sheet.h"
#include "sim/formats/track/format.h"

#define NATIVE_INFERRED_COLUMN "releases_inferred"

/* What follows the member's name in each column of a field; NULL-terminated. */
extern const char *const native_suffixes[FIELD_COUNT][5];

/* Names that mark its header; NULL-terminated. */
extern const char *const native_header_names[];

/* The format of the native columns that `sheet` has; NULL if it is not a native track. */
cJSON *native_format(const Sheet *sheet);

/* A column that is not native, but by its name holds a position, rotation or trigger that `format`,
 * which native_format gave, lacks. NULL if there is none. */
const char *native_overlooked_column(const Sheet *sheet, const cJSON *format);

/* Whether the table says that its releases were inferred. */
bool native_says_inferred(Sheet *sheet);
