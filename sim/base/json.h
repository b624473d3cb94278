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

/* Numbers and lists to the last bit; cJSON's own comparison allows for rounding. Either may be
 * NULL. */
bool json_is_identical(const cJSON *a, const cJSON *b);

/* Indented, ending with a newline, with short lists of numbers on one line. Every number reads
 * back to its bits, and one that is not finite is null. */
void json_print(GString *text, const cJSON *json);

/* The same on one line, without a newline. */
void json_print_compact(GString *text, const cJSON *json);

/* A value as a user would type it: on one line, and a string without quotes. To g_free. */
char *json_as_typed(const cJSON *json);

/* Prints it into a file, which is replaced only once the new one is whole. */
bool json_save(const char *path, const cJSON *json, GError **error);

/* For writers that build no tree. */
void json_print_number(GString *text, double number);

cJSON *json_vector(Vec3 vector);
