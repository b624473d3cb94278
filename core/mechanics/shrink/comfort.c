/* How a change of size looks to the player, whose own size is their only yardstick. */
#include "core/mechanics/shrink/change.h"
#include "core/mechanics/shrink/shrink.h"
#include "core/player/rig.h"

void vr_begin_ride(VrRun *run)
{
    const VrState *state = run->state;
    const VrDeviceState *head = &state->devices[VR_HEAD];
    run->state->shrink.ride = (VrRide){.moving = true,
                                       .room_position = head->room_pose.position,
                                       .position = head->pose.position,
                                       .scale = state->rig.scale};
}

/* It goes on for a tick after the change, since a sudden stop is an acceleration too. */
void vr_measure_comfort(VrRun *run)
{
    VrRide *ride = &run->state->shrink.ride;
    if (!ride->moving) {
        return;
    }
    const VrRig *rig = &run->state->rig;
    double rate = run->params->physics_rate;
    Vec3 position = vr_rig_point(rig, ride->room_position);
    Vec3 velocity =
        vec3_scale(vec3_sub(position, ride->position), rate / sqrt(ride->scale * rig->scale));
    if (ride->arrived) {
        velocity = VEC3_ZERO;
    }
    vr_measure(run, VR_MEASURE_CHANGE_SPEED, vec3_length(velocity));
    vr_measure(run, VR_MEASURE_CHANGE_ACCELERATION, vec3_distance(velocity, ride->velocity) * rate);
    *ride = (VrRide){.moving = !ride->arrived,
                     .arrived = !vr_is_changing(&run->state->shrink),
                     .room_position = ride->room_position,
                     .position = position,
                     .scale = rig->scale,
                     .velocity = velocity};
}
