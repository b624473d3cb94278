/* Reading and writing JSON, around cJSON's traps. */
#pragma once

#include "core/math/vec3.h"
#include "sim/base/error.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* Errors give `origin`, the line and the cause. A repeated key is one. Thread-safe. */
cJSON *json_parse(const char *text, size_t length, const char *origin, GError **error);
cJSON *json_load(const char *path, GError **error);

/* The member of exactly that name, or NULL. */
const cJSON *json_member(const cJSON *object, const char *key);

/* Indented, ending with a newline, with short lists of numbers on one line. Every number reads
 * back to its bits, and one that is not finite is null. */
void json_print(GString *text, const cJSON *json);

/* The same on one line, without a newline. */
void json_print_compact(GString *text, const cJSON *json);

/* Single values, for writers that build no tree. */
void json_print_string(GString *text, const char *string);
void json_print_number(GString *text, double number);

cJSON *json_vector(Vec3 vector);
