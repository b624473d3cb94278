#include "core/player/cooldown.h"

#include "core/model/limits.h"

void vr_start_cooldown(VrRun *run, VrKind kind)
{
    if (kind == VR_KIND_BOMB) {
        run->state->weapons.bomb_ready_time = run->state->time + run->params->bomb_cooldown;
    }
}

bool vr_refuse_if_cooling(VrRun *run, VrDevice hand, VrKind kind, VrThing name)
{
    double wait = run->state->weapons.bomb_ready_time - run->state->time;
    if (kind != VR_KIND_BOMB || wait <= VR_TIME_SLACK) {
        return false;
    }
    vr_measure(run, VR_MEASURE_BOMBS_REFUSED, 1);
    VrEvent *event = vr_emit(run, VR_EVENT_REFUSE);
    event->hand = hand;
    event->item = name;
    event->numbers[0] = wait;
    return true;
}
