#include "sim/formats/replay/replay.h"

#include "sim/base/input.h"
#include "sim/base/json_fields.h"
#include "sim/base/warn.h"
#include "sim/formats/replay/format.h"
#include "sim/formats/replay/predict.h"
#include "sim/formats/replay/stored_track.h"
#include "sim/formats/summary.h"

#include <errno.h>
#include <zstd.h>

bool replay_refuse(const Replay *replay, const char *part, GError **error)
{
    return fail(error, "%s: the replay is damaged: its %s cannot be read", replay->name, part);
}

static bool check_header(const cJSON *header, const char *name, GError **error)
{
    if (g_strcmp0(json_text(header, "format"), REPLAY_FORMAT) != 0) {
        return fail(error, "%s: this is no replay; vrsim run --record writes one", name);
    }
    return check_stored_version(header, REPLAY_VERSION, name, "replay", error);
}

static bool read_fields(Replay *replay)
{
    const cJSON *name = NULL;
    cJSON_ArrayForEach (name, json_member(replay->header, "fields")) {
        if (!cJSON_IsString(name)) {
            return false;
        }
        g_ptr_array_add(replay->fields, name->valuestring);
    }
    return replay->fields->len <= MAX_STORED_FIELDS;
}

/* The header, the track's parts, at least one pair for the ticks, and the summary. */
static bool read_layout(Replay *replay)
{
    const VrParamInfo *rate = vr_find_param("physics.rate");
    replay->rate = json_figure(replay->header, "rate");
    replay->first_tick_part = 1 + stored_track_part_count(json_member(replay->header, "track"));
    return replay->rate >= rate->min && replay->rate <= rate->max && read_fields(replay) &&
           replay->parts->len % 2 == 0 && replay->parts->len > replay->first_tick_part + 2 &&
           cJSON_IsObject(json_member(replay->header, "scenario"));
}

static bool read_parts(Replay *replay, GError **error)
{
    GBytes *const *parts = (GBytes *const *)replay->parts->pdata;
    replay->header = part_unpack_json(parts[0]);
    if (!check_header(replay->header, replay->name, error)) {
        return false;
    }
    if (!read_layout(replay)) {
        return replay_refuse(replay, "header", error);
    }
    replay->summary = part_unpack_json(parts[replay->parts->len - 1]);
    if (summary_flaw(replay->summary)) {
        return replay_refuse(replay, "summary", error);
    }
    replay->track = stored_track_unpack(json_member(replay->header, "track"), parts + 1);
    return replay->track || replay_refuse(replay, "track", error);
}

static bool refuse_unsealed(const char *name, GError **error)
{
    return fail(error, "%s: the replay is damaged or cut short: its checksum does not match", name);
}

Replay *replay_from_bytes(GBytes *bytes, const char *name, GError **error)
{
    GPtrArray *parts = container_is_sealed(bytes) ? container_split(bytes) : NULL;
    Replay *replay = g_new(Replay, 1);
    *replay = (Replay){.name = g_strdup(name), .fields = g_ptr_array_new(), .parts = parts};
    bool done = parts && parts->len > 0 ? read_parts(replay, error) : refuse_unsealed(name, error);
    if (!done) {
        g_clear_pointer(&replay, replay_free);
    }
    return replay;
}

static bool is_zstd(GBytes *bytes)
{
    const uint32_t magic = GUINT32_TO_LE(ZSTD_MAGICNUMBER);
    return g_bytes_get_size(bytes) >= sizeof magic &&
           memcmp(g_bytes_get_data(bytes, NULL), &magic, sizeof magic) == 0;
}

/* Says what `content`, the file after one decompression, is instead of a sound replay. */
static bool diagnose(GBytes *content, const char *path, GError **error)
{
    const char *text = g_bytes_get_data(content, NULL);
    g_autoptr(cJSON) header = json_parse(text, strcspn(text, "\n"), path, NULL);
    return (is_zstd(content) || check_header(header, path, error)) && refuse_unsealed(path, error);
}

/* It may be a replay that was compressed once more. */
static Replay *load_unsealed(const char *path, GError **error)
{
    g_autoptr(GBytes) content = input_read(path, PART_MAX_SIZE, NULL);
    if (!content) {
        refuse_unsealed(path, error);
        return NULL;
    }
    if (container_is_sealed(content)) {
        return replay_from_bytes(content, path, error);
    }
    diagnose(content, path, error);
    return NULL;
}

Replay *replay_load(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail(error, "%s: cannot read it: %s", path,
             g_file_test(path, G_FILE_TEST_EXISTS) ? "a replay must be a regular file"
                                                   : g_strerror(ENOENT));
        return NULL;
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    if (!file) {
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return container_is_sealed(bytes) ? replay_from_bytes(bytes, path, error)
                                      : load_unsealed(path, error);
}

void replay_free(Replay *replay)
{
    g_free(replay->name);
    cJSON_Delete(replay->header);
    cJSON_Delete(replay->summary);
    vr_track_free(replay->track);
    g_ptr_array_unref(replay->fields);
    g_clear_pointer(&replay->parts, g_ptr_array_unref);
    g_free(replay);
}

Scenario *replay_scenario(const Replay *replay, GPtrArray *warnings, GError **error)
{
    g_autoptr(cJSON) document = scene_document(json_member(replay->header, "scenario"));
    cJSON *params = cJSON_AddObjectToObject(document, "params");
    const cJSON *param = NULL;
    cJSON_ArrayForEach (param, json_member(replay->summary, "params")) {
        if (vr_find_param(param->string)) {
            cJSON_AddItemToObject(params, param->string, cJSON_Duplicate(param, true));
        } else {
            warn(warnings, "%s: this version has no parameter %s", replay->name, param->string);
        }
    }
    return scenario_from_json(document, replay->name, error);
}

int replay_find_field(const Replay *replay, const char *name)
{
    guint place = 0;
    bool found = g_ptr_array_find_with_equal_func(replay->fields, name, g_str_equal, &place);
    return found ? (int)place : VR_NONE;
}
