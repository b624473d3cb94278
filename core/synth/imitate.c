/* The fit is by trial: a synthetic player plays, is measured as the recording was, and is corrected
 * by the difference. */
#include "core/synth/imitate.h"

#include "core/synth/person.h"
#include "core/vrsim.h"

/* People have more in them than the hardest throw that they happened to record. */
#define SPEED_RESERVE 1.15
#define LARGEST_CORRECTION 3.0 /* in one trial, as a factor */
enum { TRIALS = 8, TRIAL_ATTEMPTS = 60 };

static void add(VrMoments *moments, double value)
{
    if (isfinite(value)) {
        *moments =
            (VrMoments){moments->count + 1, moments->sum + value, moments->squares + value * value};
    }
}

static double mean_of(VrMoments moments)
{
    return moments.sum / moments.count;
}

static double deviation_of(VrMoments moments)
{
    return sqrt(vr_max(moments.squares - moments.sum * mean_of(moments), 0) / (moments.count - 1));
}

static void observe_attempt(VrManner *manner, const VrModel *model, const VrAttempt *attempt)
{
    double speed = attempt->weapon == VR_KIND_BOW
                       ? vec3_length(attempt->release_velocity) / model->scene->rig.scale
                       : attempt->hand_speed;
    add(&manner->speed, speed);
    manner->top_speed = vr_max(speed, manner->top_speed);
    if (attempt->radial_error > 0) {
        double degrees_per_metre = attempt->angular_error / attempt->radial_error;
        add(&manner->right, attempt->error_right * degrees_per_metre);
        add(&manner->up, attempt->error_up * degrees_per_metre);
    }
}

/* Where the player stands at a release: under the head or, without one, the hand. */
static void observe_stance(VrManner *manner, const VrModel *model, const VrAttempt *attempt)
{
    const VrTrack *track = model->track;
    VrDevice device = vr_track_has(track, VR_HEAD) ? VR_HEAD : attempt->hand;
    Vec3 place = track->devices[device].poses[vr_track_sample_at(track, attempt->time)].position;
    manner->head_sum = vec3_add(manner->head_sum, place);
    manner->head_count++;
}

static void set_within_range(VrParams *params, const char *key, double value)
{
    const VrParamInfo *info = vr_find_param(key);
    if (info && isfinite(value)) {
        vr_set_param(params, info, vr_clamp(value, info->min, info->max));
    }
}

void vr_observe(VrManner *manner, const VrModel *model, VrPlayerModel kind)
{
    VrScene scene = *model->scene;
    scene.duration = NAN;
    VrModel unassisted = *model;
    unassisted.scene = &scene;
    set_within_range(&unassisted.params, "aimAssist.enabled", false);
    set_within_range(&unassisted.params, "throw.xri.gazeAssist", false);
    VrRun *run = vr_run_new(&unassisted);
    do {
        size_t count = 0;
        const VrAttempt *attempts = vr_run_settled(run, &count);
        for (size_t i = 0; i < count; i++) {
            const VrAttempt *attempt = &attempts[i];
            if (attempt->hand != VR_NO_HAND && !attempt->tracking_lost &&
                (attempt->weapon == VR_KIND_BOW) == (kind == VR_ARCHER)) {
                observe_attempt(manner, model, attempt);
                observe_stance(manner, model, attempt);
            }
        }
    } while (vr_run_step(run));
    vr_run_free(run);
}

static void take_stance(VrParams *params, const VrManner *manner)
{
    Vec3 head = vec3_scale(manner->head_sum, 1 / manner->head_count);
    set_within_range(params, "player.x", head.x);
    set_within_range(params, "player.z", head.z);
    set_within_range(params, "player.height", head.y / VR_EYE_HEIGHT);
}

static void scale(VrParams *params, const char *key, double factor)
{
    if (isfinite(factor)) {
        set_within_range(params, key,
                         vr_get_param(params, vr_find_param(key)) *
                             vr_clamp(factor, 1 / LARGEST_CORRECTION, LARGEST_CORRECTION));
    }
}

static void correct_speed(VrParams *params, VrPlayerModel kind, const VrManner *wanted,
                          const VrManner *seen)
{
    double ratio = mean_of(wanted->speed) / mean_of(seen->speed);
    if (kind == VR_ARCHER) {
        scale(params, "player.draw", sqrt(ratio));
        return;
    }
    /* A thrower's speed goes with the root of the comfortable one. */
    scale(params, "player.speed", ratio * ratio);
    double reserve = SPEED_RESERVE * wanted->top_speed / mean_of(wanted->speed);
    bool is_held_back = ratio > 1 && params->player_speed > params->player_max_speed;
    bool is_straining = ratio < 1 / reserve;
    if (is_held_back || is_straining) {
        scale(params, "player.maxSpeed", ratio);
    }
}

static void correct_aim(VrParams *params, const VrManner *wanted, const VrManner *seen)
{
    set_within_range(params, "player.biasRight",
                     params->player_bias_right + mean_of(wanted->right) - mean_of(seen->right));
    set_within_range(params, "player.biasUp",
                     params->player_bias_up + mean_of(wanted->up) - mean_of(seen->up));
    if (wanted->right.count >= VR_ATTEMPTS_FOR_SPREAD) {
        scale(params, "player.spreadRight",
              deviation_of(wanted->right) / deviation_of(seen->right));
        scale(params, "player.spreadUp", deviation_of(wanted->up) / deviation_of(seen->up));
    }
}

static VrManner try_out(const VrScene *scene, const VrParams *params, VrPlayerModel kind)
{
    VrManner seen = {0};
    VrModel model = {*params, scene, NULL, VR_NONE};
    model.params.player_personal_bias = 0;
    VrTrack *track = vr_player_track(scene, &model.params, &(VrPlayer){kind, TRIAL_ATTEMPTS, ""});
    if (track) {
        model.track = track;
        vr_observe(&seen, &model, kind);
        vr_track_free(track);
    }
    return seen;
}

VrParams vr_imitate(const VrScene *scene, const VrParams *params, VrPlayerModel kind,
                    const VrManner *manner)
{
    VrParams fitted = *params;
    take_stance(&fitted, manner);
    if (kind == VR_THROWER) {
        set_within_range(&fitted, "player.maxSpeed", SPEED_RESERVE * manner->top_speed);
    }
    for (int trial = 0; trial < TRIALS; trial++) {
        VrManner seen = try_out(scene, &fitted, kind);
        correct_speed(&fitted, kind, manner, &seen);
        correct_aim(&fitted, manner, &seen);
    }
    return fitted;
}
