#include "sim/base/json_fields.h"
#include "sim/base/packed.h"
#include "sim/formats/names.h"
#include "sim/formats/summary.h"
#include "sim/formats/track/format.h"
#include "sim/study/results/shard.h"

#include <xxhash.h>

bool shard_parse(Shard *shard, const char *text, const Design *design, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    guint64 index = 0;
    guint64 count = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, SHARD_MAX_COUNT, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, count - 1, &index, NULL)) {
        return fail(error, "--shard %s: expected I/N, with I from 0 to N - 1 and N up to %d", text,
                    SHARD_MAX_COUNT);
    }
    *shard = (Shard){index, count};
    size_t runs = shard_run_count(design, (Shard){0, count}); /* no shard has more */
    size_t rows = design_is_sweep(design) ? runs / design->trials->len : runs;
    return (runs <= SHARD_MAX_RUNS && rows <= SHARD_MAX_ROWS) ||
           fail(error,
                "--shard %s: the limit for one shard is %d runs and %d rows; use more shards", text,
                SHARD_MAX_RUNS, SHARD_MAX_ROWS);
}

static cJSON *texts_json(void *const *texts, size_t count)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t index = 0; index < count; index++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(texts[index]));
    }
    return list;
}

static cJSON *vector_json(char **texts)
{
    return texts_json((void *const *)texts, g_strv_length(texts));
}

static cJSON *axis_json(const GridAxis *axis)
{
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "key", axis->key);
    cJSON_AddItemToObject(json, "texts", texts_json(axis->texts->pdata, axis->texts->len));
    cJSON *values = cJSON_AddArrayToObject(json, "values");
    for (guint place = 0; place < axis->values->len; place++) {
        cJSON_AddItemToArray(values, cJSON_Duplicate(axis->values->pdata[place], true));
    }
    return json;
}

static cJSON *design_json(const Design *design)
{
    cJSON *json = cJSON_CreateObject();
    json_add_figure(json, "trials", design->trials->len);
    cJSON_AddItemToObject(json, "columns",
                          texts_json(design->columns->pdata, design->columns->len));
    cJSON *by = cJSON_AddArrayToObject(json, "by");
    for (size_t index = 0; index < design->by.count; index++) {
        cJSON_AddItemToArray(by, cJSON_CreateNumber((double)design->by.at[index]));
    }
    cJSON *axes = cJSON_AddArrayToObject(json, "axes");
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        cJSON_AddItemToArray(axes, axis_json(&design->grid.at[axis]));
    }
    json_add_text(json, "metric", design->metric);
    cJSON_AddBoolToObject(json, "lowestIsBest", design->lowest_is_best);
    return json;
}

static uint64_t chain_json(uint64_t digest, const cJSON *json)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_print_compact(text, json);
    return XXH3_64bits_withSeed(text->str, text->len, digest);
}

static uint64_t chain_scenario(uint64_t digest, const Trial *trial)
{
    g_autoptr(Scenario) own = trial->player ? player_scenario(trial->player, trial->scenario)
                                            : scenario_copy(trial->scenario);
    g_autoptr(cJSON) params = param_values_json(scenario_params(own), true);
    digest = chain_json(chain_json(digest, params), scenario_json(own));
    return trial->format ? chain_json(digest, trial->format->json) : digest;
}

/* Of all that decides the results, but for what is in the recordings. */
static uint64_t plan_digest(const Plan *plan, const cJSON *design)
{
    uint64_t digest = chain_json(sizeof(Tally), design);
    for (size_t index = 0; index < plan->trials.count; index++) {
        const Trial *trial = &plan->trials.at[index];
        g_autoptr(cJSON) cells = vector_json(plan->design.trials->pdata[index]);
        digest = chain_json(digest, cells);
        if (index == 0 || trial->player || trial->scenario != trial[-1].scenario) {
            digest = chain_scenario(digest, trial);
        }
    }
    return digest;
}

cJSON *shard_json(const Plan *plan, Shard shard)
{
    cJSON *json = cJSON_CreateObject();
    cJSON *design = design_json(&plan->design);
    json_add_figure(json, "index", (double)shard.index);
    json_add_figure(json, "count", (double)shard.count);
    json_add_text(json, "vrsim", VRSIM_VERSION);
    json_add_text(json, "study", hash_text(plan_digest(plan, design)).digits);
    cJSON_AddItemToObject(json, "design", design);
    return json;
}

static void add_packed(cJSON *json, const char *key, GBytes *packed)
{
    g_autofree char *text =
        g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    json_add_text(json, key, text);
}

static void add_played(cJSON *json, const StudyRun *run)
{
    json_add_text(json, "hash", hash_text(run->hash).digits);
    json_add_text(json, "trackDigest", hash_text(run->track_digest).digits);
    add_packed(json, "tally", run->tally);
    if (run->mark_count > 0) {
        g_autoptr(GBytes) marks = pack_doubles(run->marks, run->mark_count * sizeof(Mark));
        json_add_figure(json, "markCount", (double)run->mark_count);
        add_packed(json, "marks", marks);
    }
    if (run->warnings) {
        cJSON_AddItemToObject(json, "warnings",
                              texts_json(run->warnings->pdata, run->warnings->len));
    }
    if (run->attempts) {
        cJSON_AddItemToObject(json, "attempts", vector_json(run->attempts));
    }
}

cJSON *shard_run_json(const Design *design, const StudyRun *run, bool with_cells)
{
    cJSON *json = cJSON_CreateObject();
    if (with_cells) {
        cJSON_AddItemToObject(json, "cells", vector_json(design->trials->pdata[run->trial]));
    }
    if (run->error) {
        json_add_text(json, "error", run->error);
    } else {
        add_played(json, run);
    }
    return json;
}
