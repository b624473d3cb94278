/* The members of JSON objects that hold results, where null stands for what does not exist. */
#pragma once

#include "sim/base/json.h"

/* Null unless it is finite. */
void json_add_figure(cJSON *object, const char *key, double figure);

/* Null for NULL. */
void json_add_text(cJSON *object, const char *key, const char *text);

/* Takes over `part`; null for NULL. */
void json_add_part(cJSON *object, const char *key, cJSON *part);

/* Each adds an element to a list. The object is empty, and is returned to be filled. */
cJSON *json_append_object(cJSON *list);
void json_append_text(cJSON *list, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool json_lists_text(const cJSON *list, const char *text);

/* Each gives NAN, NULL or false for a member that is missing or of another type. */
double json_figure(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);
bool json_flag(const cJSON *object, const char *key);
