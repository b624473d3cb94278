#include "sim/study/diff/other_runs.h"

#include "sim/base/json_fields.h"
#include "sim/formats/names.h"
#include "sim/study/diff/outcomes.h"

static double count_hits(const cJSON *attempts)
{
    double hits = 0;
    const cJSON *attempt = NULL;
    cJSON_ArrayForEach (attempt, attempts) {
        hits += json_flag(attempt, "hit");
    }
    return hits;
}

void other_runs_add(cJSON *summary, const char *name, const cJSON *other)
{
    cJSON *runs = cJSON_GetObjectItemCaseSensitive(summary, "otherRuns");
    cJSON *run =
        cJSON_AddObjectToObject(runs ? runs : cJSON_AddObjectToObject(summary, "otherRuns"), name);
    const cJSON *attempts = json_member(other, "attempts");
    json_add_text(run, "track", json_text(other, "track"));
    json_add_text(run, "hash", json_text(other, "hash"));
    json_add_figure(run, "attempts", cJSON_GetArraySize(attempts));
    json_add_figure(run, "hits", count_hits(attempts));
    json_add_text(run, "outcomes", hash_text(outcomes_digest(other)).digits);
}

static bool has_new(const cJSON *difference, const char *key)
{
    return g_strcmp0(json_text(json_member(difference, "a"), key),
                     json_text(json_member(difference, "b"), key)) != 0;
}

bool other_run_has_new_track(const cJSON *difference)
{
    return has_new(difference, "track");
}

bool other_run_has_new_hash(const cJSON *difference)
{
    return has_new(difference, "hash");
}

bool other_run_has_new_outcomes(const cJSON *difference)
{
    return has_new(difference, "outcomes");
}
