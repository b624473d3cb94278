#include "sim/base/input.h"
#include "sim/base/json_fields.h"
#include "sim/base/packed.h"
#include "sim/study/results/shard.h"

#define MAX_SHARD_BYTES ((size_t)1 << 30U)

typedef struct {
    const char *path; /* NULL until it is read */
    GPtrArray *runs;
    guint taken;
} ShardFile;

typedef struct {
    Design *design;
    const char *first_path;
    char *study;
    ShardFile *shards;
    size_t count;
} Merge;

static void merge_clear(Merge *merge)
{
    for (size_t index = 0; index < merge->count; index++) {
        g_clear_pointer(&merge->shards[index].runs, g_ptr_array_unref);
    }
    g_free(merge->shards);
    g_free(merge->study);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, merge_clear)

static bool read_whole(const cJSON *json, size_t limit, size_t *whole)
{
    double number = cJSON_GetNumberValue(json);
    bool fits = number >= 0 && number < (double)limit && number == floor(number);
    *whole = fits ? (size_t)number : 0;
    return fits;
}

static char **read_vector(const cJSON *list)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const cJSON *text = NULL;
    cJSON_ArrayForEach (text, list) {
        g_strv_builder_add(builder, cJSON_IsString(text) ? text->valuestring : "");
    }
    return g_strv_builder_end(builder);
}

static bool read_axis(Grid *grid, const cJSON *json)
{
    const char *key = json_text(json, "key");
    g_auto(GStrv) texts = read_vector(json_member(json, "texts"));
    GridAxis *axis = grid_add_axis(grid, key ? key : "");
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, json_member(json, "values")) {
        if (texts[axis->values->len]) {
            axis_add_value(axis, texts[axis->values->len], cJSON_Duplicate(value, true));
        }
    }
    return axis->values->len > 0 && grid_point_count(grid) <= GRID_MAX_POINTS;
}

static bool read_design(Design *design, const cJSON *json)
{
    g_auto(GStrv) columns = read_vector(json_member(json, "columns"));
    for (char **name = columns; *name; name++) {
        design_column(design, *name);
    }
    size_t trials = 0;
    bool fits = read_whole(json_member(json, "trials"), STUDY_MAX_RUNS + 1, &trials) &&
                trials > 0 && json_text(json, "metric");
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, json_member(json, "by")) {
        fits = fits && read_whole(element, design->columns->len, VR_APPEND(design->by));
    }
    cJSON_ArrayForEach (element, json_member(json, "axes")) {
        fits = fits && read_axis(&design->grid, element);
    }
    g_ptr_array_set_size(design->trials, (int)trials);
    g_free(design->metric);
    design->metric = g_strdup(json_text(json, "metric"));
    design->lowest_is_best = json_flag(json, "lowestIsBest");
    return fits && design_run_count(design) <= STUDY_MAX_RUNS;
}

static GBytes *read_packed(const cJSON *json, const char *key)
{
    const char *text = json_text(json, key);
    size_t size = 0;
    void *bytes = g_base64_decode(text ? text : "", &size);
    return g_bytes_new_take(bytes, size);
}

static bool read_hash(const cJSON *json, const char *key, uint64_t *hash)
{
    const char *text = json_text(json, key);
    guint64 number = 0;
    bool is_read = text && g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT64, &number, NULL);
    *hash = number;
    return is_read;
}

static bool read_marks(StudyRun *run, const cJSON *json)
{
    if (!json_member(json, "marks")) {
        return true;
    }
    g_autoptr(GBytes) marks = read_packed(json, "marks");
    bool fits =
        read_whole(json_member(json, "markCount"), 8 * g_bytes_get_size(marks), &run->mark_count);
    run->marks = g_new0(Mark, run->mark_count);
    return fits && unpack_doubles(marks, run->marks, run->mark_count * sizeof(Mark));
}

static bool read_played(StudyRun *run, const cJSON *json)
{
    g_auto(GStrv) warnings = read_vector(json_member(json, "warnings"));
    run->warnings = *warnings ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (char **warning = warnings; *warning; warning++) {
        g_ptr_array_add(run->warnings, g_strdup(*warning));
    }
    const cJSON *attempts = json_member(json, "attempts");
    run->attempts = attempts ? read_vector(attempts) : NULL;
    run->tally = read_packed(json, "tally");
    Tally tally;
    return unpack_doubles(run->tally, &tally, sizeof tally) && read_marks(run, json) &&
           read_hash(json, "hash", &run->hash) &&
           read_hash(json, "trackDigest", &run->track_digest);
}

static bool read_run(Design *design, StudyRun *run, const cJSON *json)
{
    void **cells = &design->trials->pdata[run->trial];
    if (!*cells) {
        *cells = read_vector(json_member(json, "cells"));
    }
    run->error = g_strdup(json_text(json, "error"));
    return g_strv_length(*cells) > COLUMN_PLAYER && (run->error || read_played(run, json));
}

static bool read_runs(Design *design, Shard shard, const cJSON *list, GPtrArray *runs)
{
    bool fits = (size_t)cJSON_GetArraySize(list) == shard_run_count(design, shard);
    for (const cJSON *json = list ? list->child : NULL; fits && json; json = json->next) {
        size_t number = shard_run(design, shard, runs->len);
        StudyRun *run = study_run_new(number / design->trials->len, number % design->trials->len);
        g_ptr_array_add(runs, run);
        fits = read_run(design, run, json);
    }
    return fits;
}

static bool refuse_damaged(const char *path, GError **error)
{
    return fail(error, "%s: the shard is damaged; run it again", path);
}

/* The first shard says what the study is. */
static bool join_study(Merge *merge, const cJSON *header, Shard shard, const char *path,
                       GError **error)
{
    const char *study = json_text(header, "study");
    if (g_strcmp0(json_text(header, "vrsim"), VRSIM_VERSION) != 0) {
        return fail(error, "%s: another version of vrsim than %s made it", path, VRSIM_VERSION);
    }
    if (!merge->shards) {
        *merge = (Merge){merge->design, path, g_strdup(study), g_new0(ShardFile, shard.count),
                         shard.count};
        return read_design(merge->design, json_member(header, "design")) ||
               refuse_damaged(path, error);
    }
    if (g_strcmp0(study, merge->study) != 0) {
        return fail(error,
                    "%s is a shard of another study than %s: the scenario, the settings or the "
                    "tracks differ",
                    path, merge->first_path);
    }
    if (shard.count != merge->count) {
        return fail(error, "%s is one of %zu shards, but %s is one of %zu", path, shard.count,
                    merge->first_path, merge->count);
    }
    const char *twin = merge->shards[shard.index].path;
    return !twin || fail(error, "shard %zu/%zu is repeated: %s and %s", shard.index, shard.count,
                         twin, path);
}

static bool read_shard(Merge *merge, const cJSON *json, const char *path, GError **error)
{
    const cJSON *header = json_member(json, "shard");
    Shard shard = {0};
    if (!read_whole(json_member(header, "count"), SHARD_MAX_COUNT + 1, &shard.count) ||
        !read_whole(json_member(header, "index"), shard.count, &shard.index)) {
        return fail(error, "%s: not a shard; make one with --shard I/N --json", path);
    }
    if (json_flag(json, "partial")) {
        return fail(error, "%s: the shard is partial, as it was interrupted; run it again", path);
    }
    if (!join_study(merge, header, shard, path, error)) {
        return false;
    }
    ShardFile *file = &merge->shards[shard.index];
    *file = (ShardFile){.path = path, .runs = study_run_list()};
    return read_runs(merge->design, shard, json_member(json, "runs"), file->runs) ||
           refuse_damaged(path, error);
}

static bool load_shard(Merge *merge, const char *path, GError **error)
{
    g_autoptr(GBytes) text = input_read_text(path, MAX_SHARD_BYTES, error);
    g_autoptr(cJSON) json =
        text ? json_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, error) : NULL;
    return json && read_shard(merge, json, path, error);
}

static bool check_complete(const Merge *merge, GError **error)
{
    size_t first = 0;
    size_t missing = 0;
    for (size_t index = 0; index < merge->count; index++) {
        if (!merge->shards[index].path && missing++ == 0) {
            first = index;
        }
    }
    return missing == 0 || fail(error, "shard %zu/%zu is missing; %zu of the %zu are given", first,
                                merge->count, merge->count - missing, merge->count);
}

/* Shards that take turns at the points each read every track for themselves. */
static bool check_track(const Design *design, const GPtrArray *runs, const StudyRun *run,
                        const char *path, GError **error)
{
    const StudyRun *first = runs->pdata[run->trial];
    const char *track = design_cell(design, run->trial, COLUMN_TRACK);
    return first->error || run->error || first->track_digest == run->track_digest ||
           fail(error, "%s is a shard of another study: it read another %s than the first did",
                path, track ? track : "track");
}

static GPtrArray *runs_in_order(const Merge *merge, GError **error)
{
    g_autoptr(GPtrArray) runs = study_run_list();
    size_t total = design_run_count(merge->design);
    for (size_t number = 0; number < total; number++) {
        ShardFile *file = &merge->shards[shard_of_run(merge->design, merge->count, number)];
        StudyRun *run = file->runs->pdata[file->taken++];
        g_ptr_array_add(runs, study_run_acquire(run));
        if (!check_track(merge->design, runs, run, file->path, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&runs);
}

GPtrArray *shards_merge(const char *const *paths, Design *design, GError **error)
{
    g_auto(Merge) merge = {.design = design};
    for (; *paths; paths++) {
        if (!load_shard(&merge, *paths, error)) {
            return NULL;
        }
    }
    return merge.shards && check_complete(&merge, error) ? runs_in_order(&merge, error) : NULL;
}
