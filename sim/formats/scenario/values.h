/* A single value, between JSON, typed text and a draft's field. */
#pragma once

#include "sim/formats/scenario/keys.h"

/* Checks the value at `place` and stores it in the draft. For the types up to KEY_ROTATION. */
bool read_value(const Place *place, const Key *key, void *draft, GError **error);

/* The draft's value, with a rotation as Euler angles. It is null where no value is set, as for a
 * target without health, and for the types after KEY_ROTATION. */
cJSON *value_to_json(const Key *key, const void *draft);

/* The value in a draft that has only its defaults; null for a key that has no fixed one. */
cJSON *default_to_json(const Key *key, const void *defaults);

/* The JSON that typed text stands for. What does not fit the key stays text, for read_value to
 * refuse. */
cJSON *value_from_text(const Key *key, const char *text);

/* False unless it is a list of exactly `count` numbers. */
bool get_numbers(const cJSON *json, double *numbers, int count);
