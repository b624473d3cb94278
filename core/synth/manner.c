#include "core/synth/manner.h"

#include "core/vrsim.h"

/* A swing lasts while the tip of a blade one metre long is faster than this, in m/s. */
#define SWING_SPEED 5.0

static void add(VrMoments *moments, double value)
{
    if (isfinite(value)) {
        *moments =
            (VrMoments){moments->count + 1, moments->sum + value, moments->squares + value * value};
    }
}

double vr_mean_of(VrMoments moments)
{
    return moments.count > 0 ? moments.sum / moments.count : NAN;
}

double vr_deviation_of(VrMoments moments)
{
    double scatter = vr_max(moments.squares - moments.sum * vr_mean_of(moments), 0);
    return moments.count > 1 ? sqrt(scatter / (moments.count - 1)) : NAN;
}

/* Without a head, the player is taken to stand under the hand. */
static void observe_effort(VrManner *manner, const VrTrack *track, VrDevice hand, size_t sample,
                           double speed)
{
    bool has_head = vr_track_has(track, VR_HEAD);
    Vec3 place = track->devices[has_head ? VR_HEAD : hand].poses[sample].position;
    add(&manner->x, place.x);
    add(&manner->z, place.z);
    add(&manner->eye_height, has_head ? place.y : NAN);
    add(&manner->speed, speed);
    manner->top_speed = vr_max(speed, manner->top_speed);
}

static void observe_attempt(VrManner *manner, const VrModel *model, const VrAttempt *attempt)
{
    double speed = attempt->weapon == VR_KIND_BOW
                       ? vec3_length(attempt->release_velocity) / model->scene->rig.scale
                       : attempt->hand_speed;
    observe_effort(manner, model->track, attempt->hand,
                   vr_track_sample_at(model->track, attempt->time), speed);
    if (attempt->radial_error > 0) {
        double degrees_per_metre = attempt->angular_error / attempt->radial_error;
        add(&manner->right, attempt->error_right * degrees_per_metre);
        add(&manner->up, attempt->error_up * degrees_per_metre);
    }
}

static void observe_attempts(VrManner *manner, VrModel model, bool shots)
{
    VrScene scene = *model.scene;
    scene.duration = NAN;
    model.scene = &scene;
    model.params.aim_assist_enabled = model.params.xri_gaze_assist = false;
    VrRun *run = vr_run_new(&model);
    do {
        size_t count = 0;
        const VrAttempt *attempts = vr_run_settled(run, &count);
        for (size_t i = 0; i < count; i++) {
            const VrAttempt *attempt = &attempts[i];
            if (attempt->hand != VR_NO_HAND && !attempt->tracking_lost &&
                (attempt->weapon == VR_KIND_BOW) == shots) {
                observe_attempt(manner, &model, attempt);
            }
        }
    } while (vr_run_step(run));
    vr_run_free(run);
}

static double tip_speed(const VrModel *model, VrDevice hand, size_t sample)
{
    const VrTrack *track = model->track;
    if (!vr_track_is_continuous(track, hand, sample, model->params.track_max_speed)) {
        return 0;
    }
    const Pose *poses = track->devices[hand].poses;
    return vec3_distance(pose_point(poses[sample], VEC3_FORWARD),
                         pose_point(poses[sample - 1], VEC3_FORWARD)) /
           (track->times[sample] - track->times[sample - 1]);
}

static void observe_swings(VrManner *manner, const VrModel *model, VrDevice hand)
{
    const VrTrack *track = model->track;
    double peak = 0;
    for (size_t sample = 1; sample < track->count; sample++) {
        if (track->times[sample] == track->times[sample - 1]) {
            continue;
        }
        double speed = tip_speed(model, hand, sample);
        if (speed <= SWING_SPEED && peak > 0) {
            observe_effort(manner, track, hand, sample, peak);
        }
        peak = speed > SWING_SPEED ? vr_max(peak, speed) : 0;
    }
}

void vr_observe(VrManner *manner, const VrModel *model, VrPlayerModel kind)
{
    if (kind != VR_DUELIST) {
        observe_attempts(manner, *model, kind == VR_ARCHER);
        return;
    }
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        if (vr_track_has(model->track, hand)) {
            observe_swings(manner, model, hand);
        }
    }
}
