/* The fit is by trial: a synthetic player plays, is measured as the recording was, and is corrected
 * by the difference. What cannot be measured is NAN, and corrects nothing. */
#include "core/synth/imitate.h"

#include "core/synth/person.h"
#include "core/synth/player.h"

#define LARGEST_CORRECTION 3.0 /* in one trial, as a factor */
#define THROWN_LIFETIME 0.1    /* s; errors are measured on the flight as it would go on */

/* Short trials get near. The last is long, since its sampling error stays in the fit. */
static const int trial_attempts[] = {20, 20, 20, 20, 20, 20, 60, 400};

static void set(VrParams *params, const char *key, double value)
{
    const VrParamInfo *info = vr_find_param(key);
    if (isfinite(value)) {
        vr_set_param(params, info, vr_clamp(value, info->min, info->max));
    }
}

static void multiply(VrParams *params, const char *key, double factor)
{
    if (isfinite(factor)) {
        set(params, key,
            vr_get_param(params, vr_find_param(key)) *
                vr_clamp(factor, 1 / LARGEST_CORRECTION, LARGEST_CORRECTION));
    }
}

/* `ratio` is the wanted speed over that of the trial. */
static void correct_speed(VrParams *params, VrPlayerModel kind, double ratio)
{
    switch (kind) {
    case VR_THROWER: /* A throw's speed goes with the root of the comfortable one. */
        multiply(params, "player.speed", ratio * ratio);
        break;
    case VR_ARCHER: /* Damped, as a bow's speed may rise steeply with the draw. */
        multiply(params, "player.draw", sqrt(ratio));
        break;
    case VR_DUELIST:
        multiply(params, "player.swingTime", 1 / ratio);
        break;
    }
}

static void correct_aim(VrParams *params, const VrManner *wanted, const VrManner *seen)
{
    set(params, "player.biasRight",
        params->player_bias_right + vr_mean_of(wanted->right) - vr_mean_of(seen->right));
    set(params, "player.biasUp",
        params->player_bias_up + vr_mean_of(wanted->up) - vr_mean_of(seen->up));
    if (wanted->right.count >= VR_ATTEMPTS_FOR_SPREAD) {
        multiply(params, "player.spreadRight",
                 vr_deviation_of(wanted->right) / vr_deviation_of(seen->right));
        multiply(params, "player.spreadUp",
                 vr_deviation_of(wanted->up) / vr_deviation_of(seen->up));
    }
}

static VrManner try_out(const VrScene *scene, const VrParams *params, VrPlayerModel kind,
                        int attempts)
{
    VrManner seen = {0};
    VrModel model = {.params = *params, .scene = scene, .intended_target = VR_NONE};
    model.params.player_personal_bias = 0;
    model.params.player_interval = vr_find_param("player.interval")->min;
    model.params.bomb_cooldown = 0;
    VrTrack *track = vr_player_track(scene, &model.params, &(VrPlayer){kind, attempts, ""});
    if (track) {
        model.track = track;
        vr_observe(&seen, &model, kind);
        vr_track_free(track);
    }
    return seen;
}

static void fit(const VrScene *scene, VrParams *params, VrPlayerModel kind, const VrManner *manner)
{
    for (size_t trial = 0; trial < VR_COUNT_OF(trial_attempts); trial++) {
        VrManner seen = try_out(scene, params, kind, trial_attempts[trial]);
        correct_speed(params, kind, vr_mean_of(manner->speed) / vr_mean_of(seen.speed));
        correct_aim(params, manner, &seen);
    }
}

/* The scene's own targets may die, leave or be taken for each other, and its props would pile up.
 * So throws and shots are tried on one still target, as far and as high as those in the recording.
 */
static void fit_on_range(const VrScene *scene, VrParams *params, VrPlayerModel kind,
                         const VrManner *manner)
{
    VrItemSpec weapon = *vr_player_weapon(scene, kind);
    weapon.refill = true;
    weapon.lifetime = THROWN_LIFETIME;
    VrTarget target = vr_default_target();
    target.id = "target";
    target.shape = vr_sphere(0.01 * scene->rig.scale);
    Vec3 place = {params->player_x, vr_mean_of(manner->target_height),
                  params->player_z + vr_mean_of(manner->target_distance)};
    target.pose.position = vr_world_point(&scene->rig, place);
    VrSolid ground = vr_default_solid();
    ground.id = "ground";
    ground.pose.position.y = vr_min(scene->rig.position.y, target.pose.position.y);
    VrScene range = vr_default_scene();
    range.solids = &ground;
    range.solid_count = 1;
    range.rig = scene->rig;
    range.items = &weapon;
    range.item_count = 1;
    range.targets = &target;
    range.target_count = manner->target_distance.count > 0;
    fit(&range, params, kind, manner);
}

VrParams vr_imitate(const VrScene *scene, const VrParams *params, VrPlayerModel kind,
                    const VrManner *manner)
{
    VrParams fitted = *params;
    set(&fitted, "player.x", vr_mean_of(manner->x));
    set(&fitted, "player.z", vr_mean_of(manner->z));
    set(&fitted, "player.height", vr_mean_of(manner->eye_height) / VR_EYE_HEIGHT);
    if (kind == VR_THROWER) {
        set(&fitted, "player.maxSpeed", vr_max(params->player_max_speed, manner->top_speed));
    }
    (kind == VR_DUELIST ? fit : fit_on_range)(scene, &fitted, kind, manner);
    return fitted;
}
