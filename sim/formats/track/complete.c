#include "sim/formats/track/complete.h"

#include "core/model/limits.h"
#include "sim/base/warn.h"
#include "sim/formats/track/join.h"
#include "sim/formats/track/samples.h"

static bool move_into_room(VrTrack *track, VrDevice index)
{
    VrDeviceTrack *device = &track->devices[index];
    for (size_t sample = 0; sample < track->count; sample++) {
        if (vr_track_is_lost(track, index, sample)) {
            continue;
        }
        VrRig rig = track->rigs[sample];
        Pose room = {rig.position, quat_from_yaw(vr_radians(rig.yaw_degrees))};
        Pose pose = pose_relative(room, device->poses[sample]);
        pose.position = vec3_scale(pose.position, 1 / rig.scale);
        pose.rotation = device->has_rotation ? pose.rotation : QUAT_IDENTITY;
        if (!sample_store_pose(device, sample, pose)) {
            return false;
        }
        if (device->velocities) {
            Velocity *velocity = &device->velocities[sample];
            velocity->linear = vec3_limit(
                vec3_scale(quat_unrotate(room.rotation, velocity->linear), 1 / rig.scale),
                VR_MAX_SPEED);
            velocity->angular = quat_unrotate(room.rotation, velocity->angular);
        }
    }
    return true;
}

static Velocity velocity_of_step(const VrTrack *track, VrDevice index, size_t sample)
{
    const Pose *poses = track->devices[index].poses;
    if (!vr_track_is_continuous(track, index, sample, TRACK_JUMP_SPEED)) {
        return VELOCITY_ZERO;
    }
    double step = track->times[sample] - track->times[sample - 1];
    if (step <= VR_TIME_SLACK) {
        return track->devices[index].velocities[sample - 1];
    }
    Vec3 move = vec3_sub(poses[sample].position, poses[sample - 1].position);
    Vec3 turn = quat_log(quat_between(poses[sample - 1].rotation, poses[sample].rotation));
    return (Velocity){vec3_scale(move, 1 / step),
                      vec3_limit(vec3_scale(turn, 1 / step), VR_MAX_SPIN / 2)};
}

static void fill_in_velocities(VrTrack *track, VrDevice index)
{
    Velocity *velocities = track->devices[index].velocities;
    for (size_t sample = 0; velocities && sample < track->count; sample++) {
        if (isnan(vec3_length_squared(velocities[sample].linear))) {
            velocities[sample].linear = velocity_of_step(track, index, sample).linear;
        }
        if (isnan(vec3_length_squared(velocities[sample].angular))) {
            velocities[sample].angular = velocity_of_step(track, index, sample).angular;
        }
    }
}

Losses track_losses(const VrTrack *track, VrDevice device)
{
    Losses losses = {0};
    for (size_t sample = 0; sample < track->count; sample++) {
        if (vr_track_is_lost(track, device, sample)) {
            losses.first_time = losses.samples++ ? losses.first_time : track->times[sample];
            losses.stretches += sample == 0 || !vr_track_is_lost(track, device, sample - 1);
        }
    }
    return losses;
}

static void report_losses(const VrTrack *track, VrDevice device, const char *path,
                          GPtrArray *warnings)
{
    Losses losses = track_losses(track, device);
    if (losses.samples > 0) {
        warn(warnings, "%s: %s: tracking is lost in %zu of %zu samples (%zu %s, first at %.3f s)",
             path, vr_device_names[device], losses.samples, track->count, losses.stretches,
             losses.stretches == 1 ? "gap" : "gaps", losses.first_time);
    }
}

/* Of the rows that share a time, only the last keeps its pose. */
static void report_coarse_clock(const VrTrack *track, const char *path, GPtrArray *warnings)
{
    enum { HARMLESS_ROWS = 16 };
    const Pose *poses = track->devices[vr_track_has(track, VR_RIGHT) ? VR_RIGHT : VR_LEFT].poses;
    size_t hidden = 0;
    for (size_t sample = 1; poses && sample < track->count; sample++) {
        hidden += track->times[sample] == track->times[sample - 1] &&
                  vec3_distance(poses[sample].position, poses[sample - 1].position) > 0;
    }
    warn(hidden > HARMLESS_ROWS && hidden > track->count / 10 ? warnings : NULL,
         "%s: the hand moves in %zu of %zu rows while the time stands still, so those poses are "
         "lost: the clock has too few digits",
         path, hidden, track->count);
}

bool track_complete(VrTrack *track, bool is_world_space, const char *path, GPtrArray *warnings,
                    GError **error)
{
    for (int device = 0; is_world_space && track->rigs && device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device) && !move_into_room(track, device)) {
            return fail(error, "%s: %s: it is further from the rig than the limit of %g m", path,
                        vr_device_names[device], VR_MAX_COORDINATE);
        }
    }
    report_coarse_clock(track, path, warnings);
    vr_track_finish(track);
    if (vr_track_duration(track) > VR_MAX_DURATION) {
        return fail(error, "%s: it lasts longer than the limit of %g hours", path,
                    VR_MAX_DURATION / 3600);
    }
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            fill_in_velocities(track, device);
            report_losses(track, device, path, warnings);
        }
    }
    return true;
}
