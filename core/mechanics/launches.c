#include "core/mechanics/launches.h"

#include "core/model/limits.h"
#include "core/player/attempts.h"
#include "core/player/holding.h"

int vr_launches_due(const VrRun *run)
{
    const VrScene *scene = run->scene;
    int end = run->state->next_launch;
    while (end < scene->launch_count &&
           scene->items[scene->item_count + end].launch_time <= run->state->time + VR_TIME_SLACK) {
        end++;
    }
    return end - run->state->next_launch;
}

static void launch(VrRun *run, int index)
{
    const VrItemSpec *spec = &run->scene->items[index];
    VrItem *item = vr_add_scene_item(run, index, 0, spec->pose, 1);
    vr_set_flying(run, item, spec->velocity);
    if (spec->counts) {
        vr_open_attempt(run, item);
    }
    VrEvent *event = vr_emit(run, VR_EVENT_LAUNCH);
    event->item = item->name;
    event->position = item->pose.position;
    event->velocity = item->velocity.linear;
    event->attempt = item->attempt.result.number;
}

void vr_make_launches(VrRun *run)
{
    for (int due = vr_launches_due(run); due > 0; due--) {
        launch(run, run->scene->item_count + run->state->next_launch++);
    }
}

void vr_expire_items(VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->expiring) {
        VrItem *item = &run->state->items[slot];
        if (item->expiry <= run->state->time + VR_TIME_SLACK) {
            vr_settle_attempt(run, item, vr_missed(run));
            vr_remove_item(run, item);
        }
    }
}
