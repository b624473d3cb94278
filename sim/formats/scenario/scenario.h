/* A scenario file, with everything that it extends, and the settings laid over it. */
#pragma once

#include "core/model/model.h"
#include "sim/formats/scenario/lists/players.h"
#include "sim/formats/track/read.h"

/* Read-only once its settings are applied, so threads may share it. */
typedef struct Scenario Scenario;

Scenario *scenario_load(const char *path, GError **error);

/* From JSON in memory, such as a replay's. Paths in it are relative to the file `origin`. */
Scenario *scenario_from_json(const cJSON *json, const char *origin, GError **error);

/* To lay other settings over. Thread-safe, and cheap while only parameters are then set. */
Scenario *scenario_copy(const Scenario *scenario);
void scenario_free(Scenario *scenario);

/* A copy without any of the settings. */
Scenario *scenario_as_written(const Scenario *scenario);

/* Sets a parameter or a thing's own key, such as "targets.dummy.z", from the text a user typed.
 * It parses no JSON text, so any thread may call it on its own copy. */
bool scenario_set(Scenario *scenario, const char *key, const char *value, GError **error);

typedef struct {
    const char *key;
    const char *value;
} Setting;

/* Sets several at once, so that keys which must agree, such as a shape and its size, may come in
 * any order. Of two with one key, the later wins. Whatever fails to be set changes nothing. */
bool scenario_set_all(Scenario *scenario, const Setting *settings, size_t count, GError **error);

/* Applies a `--params` file: a flat JSON object of what scenario_set takes. */
bool scenario_set_from_file(Scenario *scenario, const char *path, GError **error);

/* Gives a parameter a value that it can take, unless a setting has given it one. */
void scenario_set_default(Scenario *scenario, const VrParamInfo *info, double value);

/* The present value of a key that scenario_set takes, as JSON; NULL with an error if unknown.
 * It is JSON's null where a thing has no value of its own, such as a mass left to its kind. */
cJSON *scenario_get(const Scenario *scenario, const char *key, GError **error);

const VrParams *scenario_params(const Scenario *scenario);

/* Setting a thing's key makes a new scene, and ends the life of the old one. */
const VrScene *scenario_scene(const Scenario *scenario);

/* The model borrows from the scenario and the track. */
VrModel scenario_model(const Scenario *scenario, const VrTrack *track);

/* NULL if it has none. */
const TrackFormat *scenario_track_format(const Scenario *scenario);

/* The paths and patterns of its `track`, relative to the working directory; NULL-terminated. */
const char *const *scenario_track_patterns(const Scenario *scenario);

const PlayerGroup *scenario_groups(const Scenario *scenario, int *count);

/* The file that its paths are relative to. */
const char *scenario_origin(const Scenario *scenario);

/* Every file that was read to make it; NULL-terminated. */
const char *const *scenario_files(const Scenario *scenario);

/* The document, with `extends` merged in and things' keys set. Its `params` are the files' only,
 * and its paths are relative to the scenario's own file. */
const cJSON *scenario_json(const Scenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenario, scenario_free)
