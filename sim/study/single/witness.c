#include "sim/study/single/witness.h"

#include "core/model/limits.h"
#include "core/physics/fingerprint.h"
#include "sim/base/json_fields.h"
#include "sim/base/start.h"
#include "sim/formats/attempts.h"
#include "sim/formats/names.h"
#include "sim/formats/replay/columns.h"
#include "sim/formats/summary.h"
#include "sim/study/figures/statistics.h"

#include <stdlib.h>

struct Witness {
    const Scenario *scenario;
    const VrTrack *track;
    VR_LIST(uint64_t) hashes; /* at the first tick from each whole second on */
    int64_t *hits;            /* by target */
};

Witness *witness_new(const Scenario *scenario, const VrTrack *track)
{
    Witness *witness = g_new(Witness, 1);
    *witness = (Witness){.scenario = scenario,
                         .track = track,
                         .hits = g_new0(int64_t, scenario_scene(scenario)->target_count)};
    return witness;
}

void witness_free(Witness *witness)
{
    free(witness->hashes.at);
    g_free(witness->hits);
    g_free(witness);
}

bool witness_see_tick(void *context, VrRun *run)
{
    Witness *witness = context;
    if (vr_run_time(run) + VR_TIME_SLACK >= (double)witness->hashes.count) {
        *VR_APPEND(witness->hashes) = vr_run_hash(run);
    }
    const VrEvents *events = vr_run_events(run);
    for (size_t index = 0; index < events->list.count; index++) {
        const VrEvent *event = &events->list.at[index];
        if (event->type == VR_EVENT_HIT && event->other.class == VR_THING_TARGET) {
            witness->hits[event->other.index]++;
        }
    }
    return true;
}

static uint64_t arithmetic_fingerprint(void)
{
    static GMutex lock;
    start_simulator();
    g_mutex_lock(&lock);
    uint64_t fingerprint = vr_arithmetic_fingerprint();
    g_mutex_unlock(&lock);
    return fingerprint;
}

static void add_hash(cJSON *summary, const char *key, uint64_t hash)
{
    json_add_text(summary, key, hash_text(hash).digits);
}

static void add_inputs(cJSON *summary, const Witness *witness, bool with_defaults)
{
    json_add_text(summary, "vrsim", VRSIM_VERSION);
    add_hash(summary, "arithmetic", arithmetic_fingerprint());
    cJSON_AddItemToObject(summary, "params",
                          param_values_json(scenario_params(witness->scenario), with_defaults));
    add_hash(summary, "scene", scene_digest(scenario_json(witness->scenario)));
    add_hash(summary, "track", track_digest(witness->track));
}

static void add_hits(cJSON *hits, const Witness *witness)
{
    const VrScene *scene = scenario_scene(witness->scenario);
    for (int target = 0; target < scene->target_count; target++) {
        if (witness->hits[target] > 0) {
            json_add_figure(hits, scene->targets[target].id, (double)witness->hits[target]);
        }
    }
}

/* What follows from these is left out, so that a golden stays short. */
static cJSON *brief_attempt_json(const VrModel *model, const VrAttempt *attempt)
{
    static const char *const keys[] = {
        "attempt",      "time",       "hand",      "item",     "releasePosition", "releaseVelocity",
        "scored",       "hit",        "hitTarget", "struck",   "flightTime",      "endPosition",
        "missDistance", "errorRight", "errorUp",   "errorLong"};
    g_autoptr(cJSON) whole = attempt_json(model, attempt);
    cJSON *brief = cJSON_CreateObject();
    for (size_t index = 0; index < VR_COUNT_OF(keys); index++) {
        cJSON_AddItemToObjectCS(brief, keys[index],
                                cJSON_DetachItemFromObjectCaseSensitive(whole, keys[index]));
    }
    return brief;
}

cJSON *witness_summary(const Witness *witness, const RunResult *result, bool with_defaults)
{
    cJSON *summary = cJSON_CreateObject();
    add_inputs(summary, witness, with_defaults);
    json_add_figure(summary, "ticks", (double)result->ticks);
    add_hash(summary, "hash", result->hash);
    cJSON_AddItemToObject(summary, "events", event_counts_json(result));
    add_hits(cJSON_AddObjectToObject(summary, "hitsByTarget"), witness);
    VrModel model = scenario_model(witness->scenario, witness->track);
    cJSON *attempts = cJSON_AddArrayToObject(summary, "attempts");
    for (size_t index = 0; index < result->attempts.count; index++) {
        cJSON_AddItemToArray(attempts, brief_attempt_json(&model, &result->attempts.at[index]));
    }
    cJSON *hashes = cJSON_AddArrayToObject(summary, "hashes");
    for (size_t second = 0; second < witness->hashes.count; second++) {
        cJSON_AddItemToArray(hashes,
                             cJSON_CreateString(hash_text(witness->hashes.at[second]).digits));
    }
    return summary;
}
