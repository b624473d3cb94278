#include "core/synth/manner.h"

#include "core/model/path.h"
#include "core/synth/person.h"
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

/* Of a point in the hand's frame. */
static double speed_of(const VrModel *model, VrDevice hand, size_t sample, Vec3 point)
{
    const VrTrack *track = model->track;
    if (!vr_track_is_continuous(track, hand, sample, model->params.track_max_speed)) {
        return 0;
    }
    const Pose *poses = track->devices[hand].poses;
    return vec3_distance(pose_point(poses[sample], point), pose_point(poses[sample - 1], point)) /
           (track->times[sample] - track->times[sample - 1]);
}

/* Without a head, the player is taken to stand under the hand. */
static Vec3 place_at(const VrTrack *track, VrDevice hand, size_t sample)
{
    return track->devices[vr_track_has(track, VR_HEAD) ? VR_HEAD : hand].poses[sample].position;
}

static void observe_effort(VrManner *manner, const VrTrack *track, VrDevice hand, size_t sample,
                           double speed)
{
    Vec3 place = place_at(track, hand, sample);
    add(&manner->x, place.x);
    add(&manner->z, place.z);
    add(&manner->eye_height, vr_track_has(track, VR_HEAD) ? place.y : NAN);
    add(&manner->speed, speed);
}

static void observe_aim(VrManner *manner, const VrScene *scene, const VrAttempt *attempt,
                        Vec3 place)
{
    double degrees_per_metre = attempt->angular_error / attempt->radial_error;
    add(&manner->right, attempt->error_right * degrees_per_metre);
    add(&manner->up, attempt->error_up * degrees_per_metre);
    Pose centre = vr_target_pose(&scene->targets[attempt->intended_target],
                                 attempt->time + attempt->flight_time);
    Vec3 target = vr_room_point(&scene->rig, centre.position);
    add(&manner->target_distance, vec3_length(vec3_horizontal(vec3_sub(target, place))));
    add(&manner->target_height, target.y);
}

static void observe_attempt(VrManner *manner, const VrModel *model, const VrAttempt *attempt)
{
    double speed = attempt->weapon == VR_KIND_BOW
                       ? vec3_length(attempt->release_velocity) / model->scene->rig.scale
                       : attempt->hand_speed;
    size_t sample = vr_track_sample_at(model->track, attempt->time);
    observe_effort(manner, model->track, attempt->hand, sample, speed);
    manner->top_speed =
        vr_max(speed_of(model, attempt->hand, sample, VEC3_ZERO), manner->top_speed);
    if (attempt->radial_error > 0) {
        observe_aim(manner, model->scene, attempt, place_at(model->track, attempt->hand, sample));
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

static void observe_swings(VrManner *manner, const VrModel *model, VrDevice hand)
{
    const VrTrack *track = model->track;
    double peak = 0;
    for (size_t sample = 1; sample < track->count; sample++) {
        if (track->times[sample] == track->times[sample - 1]) {
            continue;
        }
        double speed = speed_of(model, hand, sample, VEC3_FORWARD);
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
