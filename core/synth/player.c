#include "core/synth/player.h"

#include "core/model/limits.h"
#include "core/synth/bolts.h"
#include "core/synth/models.h"

#include <string.h>
#include <xxhash.h>

#define TREMOR_TIME 2.33 /* s; no round interval is a multiple of it */

static const VrModelOfPlayer *const models[] = {
    [VR_THROWER] = &vr_thrower,
    [VR_ARCHER] = &vr_archer,
    [VR_DUELIST] = &vr_duelist,
};

static bool starts_with_any(const char *key, const char *const *prefixes)
{
    while (*prefixes && strncmp(key, *prefixes, strlen(*prefixes)) != 0) {
        prefixes++;
    }
    return *prefixes != NULL;
}

bool vr_player_heeds(const VrParams *params, const VrParamInfo *info)
{
    static const char *const assists[] = {"aimAssist.", "throw.xri.gazeAssist", NULL};
    /* Without these, a player could not play at all. */
    static const char *const controls[] = {
        "player.",        "grab.button",  "bow.button",
        "bow.nockRadius", "bow.model",    "bow.longbow.nockOffset",
        "bomb.cooldown",  "saber.button", NULL};
    return params->player_adapt ? !starts_with_any(info->key, assists)
                                : starts_with_any(info->key, controls);
}

static VrParams believed_params(const VrParams *params)
{
    VrParams believed = *params;
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        if (!vr_player_heeds(params, info)) {
            vr_set_param(&believed, info, info->default_value);
        }
    }
    return believed;
}

const VrItemSpec *vr_player_weapon(const VrScene *scene, VrPlayerModel model)
{
    const VrItemSpec *found = NULL;
    for (int i = 0; i < scene->item_count; i++) {
        const VrItemSpec *item = &scene->items[i];
        if (item->held_by != VR_NO_HAND && models[model]->can_use(item->kind) &&
            (!found || (item->refill && !found->refill))) {
            found = item;
        }
    }
    return found;
}

const char *vr_player_lacks(const VrScene *scene, VrPlayerModel model)
{
    if (!vr_player_weapon(scene, model)) {
        return models[model]->needs;
    }
    return model == VR_DUELIST && !vr_scene_has_bolts(scene)
               ? "a duelist needs bolts to parry; add \"turrets\": [{\"id\": \"remote\", "
                 "\"position\": [0, 1.6, 6]}]"
               : NULL;
}

static bool runs_out(const VrScene *scene, const VrPlayer *player)
{
    return player->model == VR_THROWER && !vr_player_weapon(scene, player->model)->refill;
}

const char *vr_player_caveat(const VrScene *scene, const VrPlayer *player)
{
    return player->attempts > 1 && runs_out(scene, player)
               ? "the held item has no \"refill\": true, so there is only one throw"
               : NULL;
}

static bool is_too_long(const VrKeyframes *keys)
{
    return keys->duration > VR_MAX_DURATION ||
           keys->duration * keys->rate > VR_MAX_SYNTHETIC_SAMPLES;
}

/* A short stretch of tremor is played forward and back, as making more would cost more than all the
 * rest of the track. */
static void add_tremor(const VrPerson *person, VrTrack *track)
{
    VrKeyframes keys = vr_keyframes(person->params->player_rate);
    keys.seed = person->seed;
    keys.tremor = person->params->player_tremor;
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        vr_key_move(&keys, hand, TREMOR_TIME, VEC3_ZERO, VR_SUDDEN);
    }
    VrTrack *tremor = vr_keyframes_finish(&keys);
    size_t last = tremor->count - 1;
    for (size_t sample = 0; sample < track->count; sample++) {
        size_t lap = sample % (2 * last);
        for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
            Vec3 *position = &track->devices[hand].poses[sample].position;
            *position = vec3_add(
                *position, tremor->devices[hand].poses[lap < last ? lap : 2 * last - lap].position);
        }
    }
    vr_track_free(tremor);
}

VrTrack *vr_player_track(const VrScene *scene, const VrParams *params, const VrPlayer *player)
{
    VrParams believed = believed_params(params);
    VrPerson person = {
        .params = &believed,
        .scene = scene,
        .weapon = vr_player_weapon(scene, player->model),
        .attempts = runs_out(scene, player) ? 1 : player->attempts,
        .seed = XXH3_64bits_withSeed(player->name, strlen(player->name), params->player_seed)};
    VrKeyframes keys = vr_keyframes(params->player_rate);
    models[player->model]->perform(&person, &keys);
    if (is_too_long(&keys)) {
        keys.duration = 0;
        vr_track_free(vr_keyframes_finish(&keys));
        return NULL;
    }
    VrTrack *track = vr_keyframes_finish(&keys);
    add_tremor(&person, track);
    return track;
}
