#include "core/mechanics/saber/cuts.h"

#include "core/mechanics/saber/burns.h"
#include "core/model/limits.h"
#include "core/physics/colliders.h"

static double clearance_of(const VrRun *run, const VrStroke *stroke)
{
    return run->params->saber_clearance * stroke->rig.scale + VR_TOUCH_DISTANCE;
}

static bool ends_clear(const VrSweep *blade, const VrSweep *target, double clearance)
{
    Pose pose = {pose_point(blade->to, blade->offset), blade->to.rotation};
    return vr_distance(&blade->shape, &pose, &target->shape, &target->to).distance > clearance;
}

static void add_cut(VrRun *run, const VrStroke *stroke, const VrSwing *swing, int target,
                    double time, Vec3 point)
{
    vr_target_states(run->state)[target].cuts.touched = true;
    *VR_APPEND(run->workspace->strikes) = (VrStrike){.fraction = vr_tick_fraction(run, time),
                                                     .slot = stroke->saber.slot,
                                                     .other = vr_target_collider(run, target),
                                                     .point = point,
                                                     .velocity = vr_tip_velocity(swing),
                                                     .by_blade = true,
                                                     .hand = stroke->hand};
}

/* From `start` to `end` the target keeps to one leg of its path. */
static void sweep_leg(VrRun *run, const VrStroke *stroke, const VrSwing *swing, int target,
                      const VrLeg *leg, double start, double end)
{
    const VrTarget *spec = &run->scene->targets[target];
    VrSweep way = {.shape = spec->shape,
                   .from = {vr_leg_position(leg, start), spec->pose.rotation},
                   .to = {vr_leg_position(leg, end), spec->pose.rotation}};
    VrBounds bounds = vr_bounds_widen(vr_sweep_bounds(&way), clearance_of(run, stroke));
    if (!vr_bounds_overlap(&bounds, &swing->bounds)) {
        return;
    }
    VrSweep blade = vr_swing_part(swing, start, end);
    double *pass_end = &vr_target_states(run->state)[target].cuts.pass_end[stroke->hand];
    if (!vr_lasts_until(*pass_end, start)) {
        VrMeeting meeting;
        if (!vr_time_of_impact(&blade, &way, &meeting)) {
            return;
        }
        add_cut(run, stroke, swing, target, vr_lerp(start, end, meeting.fraction),
                meeting.separation.point);
    }
    *pass_end = ends_clear(&blade, &way, clearance_of(run, stroke)) ? 0 : end;
}

static void sweep_target(VrRun *run, const VrStroke *stroke, const VrSwing *swing, int target)
{
    const VrTarget *spec = &run->scene->targets[target];
    double start = vr_max(stroke->start, spec->spawn);
    double end = vr_min(stroke->end, spec->despawn);
    while (start < end) {
        VrLeg leg = vr_target_leg(spec, start + VR_TIME_SLACK);
        double leg_end = vr_clamp(leg.end_time, vr_min(start + VR_TIME_SLACK, end), end);
        sweep_leg(run, stroke, swing, target, &leg, start, leg_end);
        start = leg_end;
    }
}

static void sweep_stroke(VrRun *run, const VrStroke *stroke)
{
    VrSwing swing = vr_swing(run, stroke);
    VrFound nearby = vr_nearby(run, vr_bounds_widen(swing.bounds, clearance_of(run, stroke)));
    size_t solids = 0;
    for (size_t i = 0; i < nearby.count; i++) {
        int target = vr_collider_target(run, nearby.at[i]);
        if (target != VR_NONE) {
            sweep_target(run, stroke, &swing, target);
        }
        solids += vr_collider_is_world(run, nearby.at[i]);
    }
    if (solids > 0) {
        vr_burn_world(run, stroke, &swing, (VrFound){nearby.at, solids});
    }
}

void vr_sweep_blades(VrRun *run)
{
    if (run->workspace->living.count == 0 && run->scene->solid_count == 0) {
        return;
    }
    for (size_t i = 0; i < run->strokes.count; i++) {
        sweep_stroke(run, &run->strokes.at[i]);
    }
}
