#include "core/player/breaking.h"

#include "core/player/attempts.h"
#include "core/player/holding.h"

void vr_break_if_fragile(VrRun *run, VrItem *body, double speed, double time)
{
    if (body->motion == VR_UNUSED || body->spec == VR_NONE ||
        speed <= run->scene->items[body->spec].break_speed * body->scale) {
        return;
    }
    VrItem *item = vr_is_follower(body) ? vr_held_item(run, body->name.index) : body;
    vr_measure(run, VR_MEASURE_BREAKS, 1);
    VrEvent *event = vr_emit(run, VR_EVENT_BREAK);
    event->time = time;
    event->item = item->name;
    event->hand = item->holder;
    event->position = body->pose.position;
    event->numbers[0] = speed;

    vr_settle_attempt(run, item, (VrOutcome){.time = time, .hit_target = VR_NONE});
    vr_remove_item(run, item);
    if (body != item) {
        vr_remove_item(run, body);
    }
}
