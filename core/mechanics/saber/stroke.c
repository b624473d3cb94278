#include "core/mechanics/saber/stroke.h"

static Pose frame_at(const VrRun *run, const VrStroke *stroke, size_t sample)
{
    const VrTrack *track = run->track;
    Pose hand = track->count > 0 && vr_track_has(track, stroke->hand)
                    ? track->devices[stroke->hand].poses[sample]
                    : POSE_IDENTITY;
    Pose scaled = {vec3_scale(hand.position, stroke->rig.scale),
                   quat_multiply(hand.rotation, stroke->grip)};
    return pose_compose((Pose){stroke->rig.position, stroke->rig_rotation}, scaled);
}

static VrEdge edge_of(Pose frame, double length)
{
    return (VrEdge){frame.position, pose_point(frame, (Vec3){0, length, 0})};
}

static double length_of(const VrSwing *swing)
{
    return 2 * swing->sweep.offset.y;
}

static double fraction_at(const VrSwing *swing, double time)
{
    return vr_ramp(time - swing->start, 0, swing->duration);
}

VrSwing vr_swing(const VrRun *run, const VrStroke *stroke)
{
    double length = stroke->length * stroke->rig.scale;
    double radius = run->params->saber_radius * stroke->rig.scale;
    Pose from = frame_at(run, stroke, stroke->sample);
    VrSwing swing = {.sweep = {.shape = vr_capsule(radius, length + 2 * radius),
                               .from = from,
                               .to = from,
                               .offset = {0, length / 2, 0}},
                     .start = stroke->start,
                     .duration = stroke->end - stroke->start};
    if (stroke->swings) {
        swing.sweep.to = frame_at(run, stroke, stroke->sample + 1);
        swing.start = run->track->times[stroke->sample];
        swing.duration = run->track->times[stroke->sample + 1] - swing.start;
    }
    swing.bounds = vr_sweep_bounds(&swing.sweep);
    return swing;
}

VrSweep vr_swing_part(const VrSwing *swing, double from, double to)
{
    return vr_sweep_part(&swing->sweep, fraction_at(swing, from), fraction_at(swing, to));
}

VrEdge vr_swing_edge(const VrSwing *swing, double time)
{
    return edge_of(vr_sweep_pose(&swing->sweep, fraction_at(swing, time)), length_of(swing));
}

Vec3 vr_tip_velocity(const VrSwing *swing)
{
    Vec3 step = vec3_sub(edge_of(swing->sweep.to, length_of(swing)).tip,
                         edge_of(swing->sweep.from, length_of(swing)).tip);
    return vec3_scale(step, 1 / swing->duration);
}

Vec3 vr_swing_velocity(const VrSwing *swing, double time, Vec3 point)
{
    const Pose *from = &swing->sweep.from;
    const Pose *to = &swing->sweep.to;
    Velocity change = {vec3_sub(to->position, from->position),
                       quat_log(quat_between(from->rotation, to->rotation))};
    Vec3 base = vec3_lerp(from->position, to->position, fraction_at(swing, time));
    return vec3_scale(velocity_at(change, vec3_sub(point, base)), 1 / swing->duration);
}

VrEdge vr_earlier_edge(const VrRun *run, const VrStroke *stroke, size_t sample)
{
    return edge_of(frame_at(run, stroke, sample), stroke->length * stroke->rig.scale);
}
