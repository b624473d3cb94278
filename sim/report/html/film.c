#include "sim/report/html/film.h"

#include "sim/base/json_fields.h"
#include "sim/formats/replay/playback.h"
#include "sim/report/html/clip.h"

/* In metres at the thing's own scale, and the same number for its other channels. */
#define FINEST_TOLERANCE 0.0002
#define COARSEST_TOLERANCE 0.2

/* A key takes 15 to 25 bytes. More are spent once the tolerance is large enough to be seen. */
#define VISIBLE_TOLERANCE 0.005
enum { FINE_KEY_BUDGET = 500000, COARSE_KEY_BUDGET = 1100000 };

typedef struct {
    double tolerance;
    int fields[CHANNEL_COUNT]; /* the replay's, by channel */
    GPtrArray *clips;
    GHashTable *living; /* the clips, by StoredThing */
    size_t key_count;
} Film;

static ClipKey key_of(const Film *film, const StoredThing *thing, int64_t tick)
{
    ClipKey key = {.tick = tick};
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        double value = stored_value(thing, film->fields[channel]);
        key.values[channel] = isfinite(value) ? value : 0;
    }
    return key;
}

static void see_thing(Film *film, const StoredThing *thing, int64_t tick)
{
    Clip *clip = g_hash_table_lookup(film->living, thing);
    if (!clip && thing->state) {
        clip = clip_new(thing->id, film->tolerance);
        g_ptr_array_add(film->clips, clip);
        g_hash_table_insert(film->living, (void *)thing, clip);
    }
    if (thing->state) {
        film->key_count += clip_add(clip, key_of(film, thing, tick), thing->state);
    } else if (clip) {
        clip_end(clip, tick - 1);
        g_hash_table_remove(film->living, thing);
    }
}

static bool is_too_large(const Film *film)
{
    size_t budget = film->tolerance < VISIBLE_TOLERANCE ? FINE_KEY_BUDGET : COARSE_KEY_BUDGET;
    return film->key_count > budget && film->tolerance < COARSEST_TOLERANCE;
}

static void end_clip(void *thing, void *clip, void *playback)
{
    (void)thing;
    clip_end(clip, ((const Playback *)playback)->tick);
}

/* Stops early if the film grows too large. */
static bool shoot(Film *film, const Replay *replay, GError **error)
{
    g_ptr_array_set_size(film->clips, 0);
    g_hash_table_remove_all(film->living);
    film->key_count = 0;
    g_autoptr(Playback) playback = playback_new(replay);
    while (playback_step(playback, error)) {
        if (playback->ended || is_too_large(film)) {
            g_hash_table_foreach(film->living, end_clip, playback);
            return true;
        }
        for (size_t index = 0; index < playback->touched->len; index++) {
            see_thing(film, playback->touched->pdata[index], playback->tick);
        }
    }
    return false;
}

cJSON *film_json(const Replay *replay, GError **error)
{
    g_autoptr(GPtrArray) clips = g_ptr_array_new_with_free_func((GDestroyNotify)clip_free);
    g_autoptr(GHashTable) living = g_hash_table_new(NULL, NULL);
    Film film = {.tolerance = FINEST_TOLERANCE, .clips = clips, .living = living};
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        film.fields[channel] = replay_find_field(replay, channel_names[channel]);
    }
    bool done = shoot(&film, replay, error);
    while (done && is_too_large(&film)) {
        film.tolerance *= 3;
        done = shoot(&film, replay, error);
    }
    if (!done) {
        return NULL;
    }
    cJSON *json = cJSON_CreateObject();
    json_add_figure(json, "tolerance", film.tolerance);
    cJSON *list = cJSON_AddArrayToObject(json, "clips");
    for (size_t index = 0; index < clips->len; index++) {
        cJSON_AddItemToArray(list, clip_json(clips->pdata[index]));
    }
    return json;
}
