#include "core/mechanics/saber/burns.h"

#include "core/physics/rays.h"

static bool first_touch(const VrRun *run, const VrSweep *blade, VrFound solids, VrRayHit *first)
{
    bool found = false;
    for (size_t i = 0; i < solids.count; i++) {
        VrSweep solid = vr_collider_sweep(run, solids.at[i]);
        VrMeeting meeting;
        if (vr_time_of_impact(blade, &solid, &meeting) &&
            (!found || meeting.fraction < first->meeting.fraction)) {
            *first = (VrRayHit){solids.at[i], meeting};
            found = true;
        }
    }
    return found;
}

/* Where the blade's axis goes in or, if it only grazes, where it touches. */
static Vec3 place_of_mark(const VrRun *run, VrEdge edge, const VrRayHit *touch)
{
    const VrSolid *solid = &run->scene->solids[touch->collider];
    VrMeeting entry;
    return vr_cast_ray(edge.base, edge.tip, &solid->shape, &solid->pose, &entry)
               ? entry.separation.point
               : touch->meeting.separation.point;
}

void vr_burn_world(VrRun *run, const VrStroke *stroke, const VrSwing *swing, VrFound solids)
{
    VrSweep blade = vr_swing_part(swing, stroke->start, stroke->end);
    VrRayHit touch = {0};
    if (!first_touch(run, &blade, solids, &touch)) {
        return;
    }
    VrWielding *wielding = &run->state->saber.hands[stroke->hand];
    double time = vr_lerp(stroke->start, stroke->end, touch.meeting.fraction);
    Vec3 mark = place_of_mark(run, vr_swing_edge(swing, time), &touch);
    bool goes_on = vr_lasts_until(wielding->burnt_until, stroke->start);
    wielding->burnt_until = stroke->end;
    if (goes_on && vec3_distance(mark, wielding->last_burn) <
                       run->params->saber_burn_spacing * stroke->rig.scale) {
        return;
    }
    wielding->last_burn = mark;
    VrEvent *event = vr_emit(run, VR_EVENT_BURN);
    event->time = vr_min(time, stroke->end);
    event->hand = stroke->hand;
    event->item = run->state->items[stroke->saber.slot].name;
    event->other = vr_collider_name(run, touch.collider);
    event->position = mark;
}
