/* A summary is the JSON that a golden holds and a replay ends with: what went into a run, and how
 * it came out. docs/replays.md lists its members. Readers ignore those that they do not know. */
#pragma once

#include "core/model/params.h"
#include "sim/base/json.h"

/* The name of a member that is missing or of the wrong type; NULL if there is none. */
const char *summary_flaw(const cJSON *summary);

/* Refuses a stored file, such as a "golden", without a version or with a newer one. */
bool check_stored_version(const cJSON *json, int newest, const char *path, const char *noun,
                          GError **error);

/* A copy of a scenario's document without its parameters, its track and all that names a file. */
cJSON *scene_document(const cJSON *scenario);

/* Notes and the order of keys do not count. */
uint64_t json_digest(const cJSON *json);

/* That of the scene in a scenario's document. */
uint64_t scene_digest(const cJSON *scenario);

cJSON *param_value_json(const VrParams *params, const VrParamInfo *info);

/* A flat object of all parameters, or of those that are not at their default. */
cJSON *param_values_json(const VrParams *params, bool with_defaults);
