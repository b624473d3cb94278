#include "sim/study/explain/rerun.h"

#include "core/model/limits.h"
#include "sim/base/json_fields.h"
#include "sim/base/start.h"
#include "sim/formats/attempts.h"

#include <stdlib.h>

enum { MAX_ARC_POINTS = 60 };

typedef struct {
    const Sought *sought;
    int number; /* 0 until it is released */
    VrThing item;
    Rerun result;
    VR_LIST(Vec3) way;
} Watch;

Sought sought_like(const VrAttempt *attempt)
{
    return (Sought){.hand = attempt->hand, .time = attempt->time, .item = attempt->item};
}

static bool is_sought(const Sought *sought, const VrEvent *event)
{
    if (sought->number > 0) {
        return event->attempt == sought->number;
    }
    if (sought->hand == VR_NO_HAND) {
        return vr_same_thing(event->item, sought->item);
    }
    return event->hand == sought->hand &&
           fabs(event->time - sought->time) <= sought->slack + VR_TIME_SLACK;
}

static void see_event(Watch *watch, const VrEvent *event)
{
    bool starts = event->type == VR_EVENT_RELEASE || event->type == VR_EVENT_LAUNCH;
    if (starts && event->attempt > 0 && watch->number == 0 && is_sought(watch->sought, event)) {
        watch->number = event->attempt;
        watch->item = event->item;
    } else if (event->type == VR_EVENT_LOCK && vr_same_thing(event->item, watch->item) &&
               watch->result.locked_target == VR_NONE) {
        watch->result.locked_target = event->other.index;
        watch->result.lock_time = event->time;
    }
}

/* Returns whether the answer is still open. */
static bool see_tick(Watch *watch, const VrRun *run)
{
    const VrEvents *events = vr_run_events(run);
    for (size_t index = 0; index < events->list.count; index++) {
        see_event(watch, &events->list.at[index]);
    }
    size_t count = 0;
    const VrAttempt *settled = vr_run_settled(run, &count);
    for (size_t index = 0; index < count; index++) {
        if (settled[index].number == watch->number) {
            watch->result.made = true;
            watch->result.attempt = settled[index];
            return false;
        }
    }
    return watch->number > 0 || watch->sought->number > 0 ||
           vr_run_time(run) <= watch->sought->time + watch->sought->slack + VR_TIME_SLACK;
}

static void follow_item(Watch *watch, VrRun *run)
{
    const VrFrame *frame = vr_run_frame(run);
    for (size_t index = 0; index < frame->count; index++) {
        const double *values = frame->at[index].values;
        if (vr_same_thing(frame->at[index].thing, watch->item)) {
            *VR_APPEND(watch->way) =
                (Vec3){values[VR_FIELD_X], values[VR_FIELD_Y], values[VR_FIELD_Z]};
        }
    }
}

static void add_arc(cJSON *arc, const Watch *watch)
{
    size_t stride = watch->way.count / MAX_ARC_POINTS + 1;
    cJSON_AddItemToArray(arc, json_vector(watch->result.attempt.release_position));
    for (size_t index = stride; index < watch->way.count; index += stride) {
        cJSON_AddItemToArray(arc, json_vector(watch->way.at[index]));
    }
    cJSON_AddItemToArray(arc, json_vector(watch->result.attempt.end_position));
}

Rerun rerun(const VrModel *model, const VrState *snapshot, const Sought *sought, cJSON *arc)
{
    start_simulator();
    Watch watch = {.sought = sought, .result.locked_target = VR_NONE};
    VrRun *run = snapshot ? vr_run_resume(model, snapshot) : vr_run_new(model);
    while (see_tick(&watch, run)) {
        if (arc && watch.number > 0) {
            follow_item(&watch, run);
        }
        if (!vr_run_step(run)) {
            break;
        }
    }
    if (arc && watch.result.made) {
        add_arc(arc, &watch);
    }
    vr_run_free(run);
    free(watch.way.at);
    return watch.result;
}

void rerun_add_json(cJSON *object, const VrModel *model, const Rerun *again)
{
    static const char *const keys[] = {"hitTarget",    "scored",       "missDistance",
                                       "errorRight",   "errorUp",      "errorLong",
                                       "releaseSpeed", "releaseAngle", "struck"};
    cJSON_AddBoolToObject(object, "made", again->made);
    cJSON_AddBoolToObject(object, "hit", rerun_has_hit(again));
    g_autoptr(cJSON) whole = again->made ? attempt_json(model, &again->attempt) : NULL;
    for (size_t index = 0; index < VR_COUNT_OF(keys); index++) {
        json_add_part(object, keys[index],
                      cJSON_DetachItemFromObjectCaseSensitive(whole, keys[index]));
    }
}

VrState *snapshot_before(const VrModel *model, double time)
{
    int64_t tick = (int64_t)floor(time * model->params.physics_rate) - 1;
    if (tick < 0) {
        return NULL;
    }
    VrRun *run = vr_run_new(model);
    while (vr_run_tick(run) < tick && vr_run_step(run)) {
    }
    VrState *snapshot = vr_run_snapshot(run);
    vr_run_free(run);
    return snapshot;
}
