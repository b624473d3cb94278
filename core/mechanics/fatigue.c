#include "core/mechanics/fatigue.h"

#include "core/player/devices.h"
#include "core/player/holding.h"

/* The player stands on Earth, whatever the game's gravity. */
#define REAL_GRAVITY 9.81

/* The arm's centre of mass, as a share of the way from the shoulder to the hand. */
#define ARM_CENTRE 0.45

static int weapon_of(const VrRun *run, VrDevice hand)
{
    if (run->state->strings[hand].nocked) {
        return VR_KIND_BOW;
    }
    const VrItem *item = vr_held_item(run, hand);
    return item ? (int)item->kind : VR_BARE_HAND;
}

static Vec3 shoulder_of(const VrParams *params, const Pose *head, VrDevice hand)
{
    Vec3 right = vec3_unit_or(vec3_horizontal(quat_axes(head->rotation).right), VEC3_RIGHT);
    Vec3 shoulder = vec3_add_scaled(head->position, right,
                                    params->body_shoulder_width * (hand == VR_LEFT ? -0.5 : 0.5));
    shoulder.y -= params->body_shoulder_drop;
    return shoulder;
}

void vr_tire_arm(VrRun *run, VrDevice hand)
{
    const VrTrack *track = run->track;
    size_t sample = vr_current_sample(run);
    if (!vr_track_is_continuous(track, hand, sample, run->params->track_max_speed)) {
        return;
    }
    VrArmUse *arm = &run->state->totals.arms[weapon_of(run, hand)][hand];
    const Pose *poses = track->devices[hand].poses;
    arm->path_length += vec3_distance(poses[sample].position, poses[sample - 1].position);
    if (!vr_track_has(track, VR_HEAD) || vr_track_is_lost(track, VR_HEAD, sample)) {
        return;
    }
    double duration = track->times[sample] - track->times[sample - 1];
    Vec3 reach = vec3_sub(poses[sample].position,
                          shoulder_of(run->params, &track->devices[VR_HEAD].poses[sample], hand));
    arm->time_raised += reach.y > 0 ? duration : 0;
    arm->effort += run->params->body_arm_mass * REAL_GRAVITY * ARM_CENTRE *
                   vec3_length(vec3_horizontal(reach)) * duration;
}
