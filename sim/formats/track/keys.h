/* Taking checked values out of a format's JSON objects. An absent key leaves its value alone. */
#pragma once

#include "sim/base/json.h"

/* The members of `object` that are not among the NULL-terminated `keys`, or "note", are errors. */
bool keys_check(const cJSON *object, const char *const *keys, GError **error);

bool key_string(const cJSON *object, const char *key, const char **string, GError **error);
bool key_flag(const cJSON *object, const char *key, bool *flag, GError **error);
bool key_number(const cJSON *object, const char *key, double *number, GError **error);
bool key_positive(const cJSON *object, const char *key, double *number, GError **error);

/* The index in the NULL-terminated `words`. */
bool key_word(const cJSON *object, const char *key, const char *const *words, int *index,
              GError **error);

/* Passes `succeeded` on, and puts the key before the message of a failure. */
bool key_within(const char *key, bool succeeded, GError **error);
