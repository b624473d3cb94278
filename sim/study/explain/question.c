#include "sim/study/explain/question.h"

#include "sim/base/json_fields.h"

cJSON *part_that_applies(void)
{
    cJSON *part = cJSON_CreateObject();
    cJSON_AddTrueToObject(part, "applies");
    return part;
}

cJSON *part_that_does_not_apply(const char *reason)
{
    cJSON *part = cJSON_CreateObject();
    cJSON_AddFalseToObject(part, "applies");
    json_add_text(part, "reason", reason);
    return part;
}

bool player_adapts_to(const Question *question, const char *key)
{
    return question->player.name && vr_player_heeds(&question->model.params, vr_find_param(key));
}

/* The player's turn may fall a little otherwise, but never halfway to the next. */
static Rerun rerun_with_new_track(VrModel model, const VrPlayer *player, Sought sought, cJSON *arc)
{
    VrTrack *track = vr_player_track(model.scene, &model.params, player);
    if (!track) {
        return (Rerun){.locked_target = VR_NONE};
    }
    model.track = track;
    sought.slack = model.params.player_interval / 2;
    Rerun again = rerun(&model, NULL, &sought, arc);
    vr_track_free(track);
    return again;
}

Rerun rerun_with(const Question *question, Change change, const VrState *snapshot, cJSON *arc)
{
    VrModel model = question->model;
    vr_set_param(&model.params, vr_find_param(change.key), change.value);
    Sought sought = sought_like(&question->actual.attempt);
    return player_adapts_to(question, change.key)
               ? rerun_with_new_track(model, &question->player, sought, arc)
               : rerun(&model, snapshot, &sought, arc);
}

void add_trial(cJSON *trial, const Question *question, Change change, const VrState *snapshot)
{
    Rerun again = rerun_with(question, change, snapshot, add_arc_if_wanted(trial, question));
    rerun_add_json(trial, &question->model, &again);
}

cJSON *add_arc_if_wanted(cJSON *trial, const Question *question)
{
    return question->plan.with_arcs ? cJSON_AddArrayToObject(trial, "arc") : NULL;
}

/* Returns the first trial after it. */
static const cJSON *add_window(cJSON *window, const cJSON *trial, const char *key)
{
    json_add_figure(window, "from", json_figure(trial, key));
    cJSON *targets = cJSON_CreateArray();
    double last = NAN;
    for (; json_flag(trial, "hit"); trial = trial->next) {
        last = json_figure(trial, key);
        const char *target = json_text(trial, "hitTarget");
        if (!json_lists_text(targets, target)) {
            json_append_text(targets, "%s", target);
        }
    }
    json_add_figure(window, "to", last);
    cJSON_AddItemToObject(window, "targets", targets);
    return trial;
}

cJSON *add_windows(cJSON *part, const char *key)
{
    cJSON *windows = cJSON_AddArrayToObject(part, "windows");
    const cJSON *trial = json_member(part, "trials")->child;
    while (trial) {
        trial = json_flag(trial, "hit") ? add_window(json_append_object(windows), trial, key)
                                        : trial->next;
    }
    return windows;
}
