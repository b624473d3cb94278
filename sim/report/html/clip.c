#include "sim/report/html/clip.h"

#include "core/model/memory.h"
#include "sim/base/json_fields.h"

#include <stdlib.h>

const char *const channel_names[] = VR_WORD_LIST(CHANNELS);

/* A quarter of the tolerance goes to rounding the keys, and the rest to the blend between them. */
#define ROUNDING_SHARE 0.25
#define SMALLEST_SCALE 1e-4

struct Clip {
    char *id;
    double tolerance;
    double least_scale;
    VR_LIST(ClipKey) keys;
    ClipKey latest;
    /* The slopes from the last key that pass near enough to every value since. */
    double least_slopes[CHANNEL_COUNT], most_slopes[CHANNEL_COUNT];
    cJSON *states;
    const char *state; /* the last of those */
};

Clip *clip_new(const char *id, double tolerance)
{
    Clip *clip = g_new(Clip, 1);
    *clip = (Clip){.id = g_strdup(id),
                   .tolerance = tolerance,
                   .least_scale = 1,
                   .states = cJSON_CreateArray()};
    return clip;
}

void clip_free(Clip *clip)
{
    g_free(clip->id);
    free(clip->keys.at);
    cJSON_Delete(clip->states);
    g_free(clip);
}

/* A shrunken player sees finer detail. */
static double tolerance_of(const Clip *clip, Channel channel)
{
    return clip->tolerance * (channel <= CHANNEL_SCALE ? clip->least_scale : 1);
}

static const ClipKey *last_key(const Clip *clip)
{
    return &clip->keys.at[clip->keys.count - 1];
}

static void keep_latest(Clip *clip)
{
    *VR_APPEND(clip->keys) = clip->latest;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        clip->least_slopes[channel] = -INFINITY;
        clip->most_slopes[channel] = INFINITY;
    }
}

static bool line_reaches(const Clip *clip, const ClipKey *key)
{
    const ClipKey *start = last_key(clip);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        double slope =
            (key->values[channel] - start->values[channel]) / (double)(key->tick - start->tick);
        if (slope < clip->least_slopes[channel] || slope > clip->most_slopes[channel]) {
            return false;
        }
    }
    return true;
}

static void pass_through(Clip *clip, const ClipKey *key)
{
    if (!line_reaches(clip, key)) {
        keep_latest(clip);
    }
    const ClipKey *start = last_key(clip);
    double per_tick = 1 / (double)(key->tick - start->tick);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        double rise = key->values[channel] - start->values[channel];
        double slack = (1 - ROUNDING_SHARE) * tolerance_of(clip, channel);
        clip->least_slopes[channel] =
            vr_max(clip->least_slopes[channel], (rise - slack) * per_tick);
        clip->most_slopes[channel] = vr_min(clip->most_slopes[channel], (rise + slack) * per_tick);
    }
    clip->latest = *key;
}

static void rest_until(Clip *clip, int64_t tick)
{
    if (clip->latest.tick < tick) {
        ClipKey resting = clip->latest;
        resting.tick = tick;
        pass_through(clip, &resting);
    }
}

/* Of a rotation's two quaternions, only the nearer one can be blended to. */
static void align_rotation(ClipKey *key, const ClipKey *previous)
{
    double dot = 0;
    for (int channel = CHANNEL_QX; channel <= CHANNEL_QW; channel++) {
        dot += key->values[channel] * previous->values[channel];
    }
    for (int channel = CHANNEL_QX; dot < 0 && channel <= CHANNEL_QW; channel++) {
        key->values[channel] = -key->values[channel];
    }
}

static void note_state(Clip *clip, int64_t tick, const char *state)
{
    if (g_strcmp0(state, clip->state) != 0) {
        cJSON *change = cJSON_CreateArray();
        cJSON *word = cJSON_CreateString(state);
        cJSON_AddItemToArray(change, cJSON_CreateNumber((double)tick));
        cJSON_AddItemToArray(change, word);
        cJSON_AddItemToArray(clip->states, change);
        clip->state = word->valuestring;
    }
}

size_t clip_add(Clip *clip, ClipKey key, const char *state)
{
    size_t kept = clip->keys.count;
    note_state(clip, key.tick, state);
    clip->least_scale = vr_clamp(key.values[CHANNEL_SCALE], SMALLEST_SCALE, clip->least_scale);
    if (kept == 0) {
        clip->latest = key;
        keep_latest(clip);
    } else {
        rest_until(clip, key.tick - 1);
        align_rotation(&key, &clip->latest);
        pass_through(clip, &key);
    }
    return clip->keys.count - kept;
}

void clip_end(Clip *clip, int64_t tick)
{
    rest_until(clip, tick);
    if (clip->latest.tick > last_key(clip)->tick) {
        keep_latest(clip);
    }
}

/* Writes whole numbers as the steps between them, which are short. */
typedef struct {
    GString *text;
    double previous;
} Steps;

static void add_step(Steps *steps, double whole)
{
    if (steps->text->len > 0) {
        g_string_append_c(steps->text, ',');
    }
    json_print_number(steps->text, whole - steps->previous + 0.0);
    steps->previous = whole;
}

static bool is_constant(const Clip *clip, Channel channel)
{
    for (size_t index = 1; index < clip->keys.count; index++) {
        if (clip->keys.at[index].values[channel] != clip->keys.at[0].values[channel]) {
            return false;
        }
    }
    return true;
}

static void add_channel(cJSON *json, const Clip *clip, Channel channel)
{
    if (is_constant(clip, channel)) {
        if (clip->keys.at[0].values[channel] != 0) {
            json_add_figure(json, channel_names[channel], clip->keys.at[0].values[channel]);
        }
        return;
    }
    double unit = 2 * ROUNDING_SHARE * tolerance_of(clip, channel);
    g_autoptr(GString) text = g_string_new(NULL);
    Steps steps = {text, 0};
    for (size_t index = 0; index < clip->keys.count; index++) {
        add_step(&steps, round(clip->keys.at[index].values[channel] / unit));
    }
    cJSON *curve = cJSON_AddObjectToObject(json, channel_names[channel]);
    json_add_figure(curve, "unit", unit);
    json_add_text(curve, "steps", text->str);
}

cJSON *clip_json(const Clip *clip)
{
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "id", clip->id);
    json_add_figure(json, "first", (double)clip->keys.at[0].tick);
    json_add_figure(json, "last", (double)last_key(clip)->tick);
    cJSON_AddItemToObject(json, "states", cJSON_Duplicate(clip->states, true));
    g_autoptr(GString) text = g_string_new(NULL);
    Steps ticks = {text, 0};
    for (size_t index = 0; index < clip->keys.count; index++) {
        add_step(&ticks, (double)clip->keys.at[index].tick);
    }
    json_add_text(json, "ticks", text->str);
    cJSON *channels = cJSON_AddObjectToObject(json, "channels");
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        add_channel(channels, clip, channel);
    }
    return json;
}
