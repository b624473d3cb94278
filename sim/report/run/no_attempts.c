#include "sim/report/run/no_attempts.h"

static bool is_ever_down(const VrTrack *track, VrButton button)
{
    for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
        for (size_t sample = 0; vr_track_has(track, hand) && sample < track->count; sample++) {
            if (vr_track_is_down(track, hand, sample, button)) {
                return true;
            }
        }
    }
    return false;
}

static bool starts_with_item_in_hand(const VrScene *scene)
{
    for (int item = 0; item < scene->item_count; item++) {
        if (scene->items[item].held_by != VR_NO_HAND) {
            return true;
        }
    }
    return false;
}

/* Toolkits differ in the button that holds. NULL unless the track has only presses of another. */
static char *reason_in_buttons(const VrModel *model)
{
    VrButton holding = model->params.grab_button;
    if (model->scene->item_count == 0 || is_ever_down(model->track, holding)) {
        return NULL;
    }
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        if (is_ever_down(model->track, button)) {
            return g_strdup_printf("the track has no %s presses; if your game holds with the %s, "
                                   "set grab.button=%s",
                                   vr_button_names[holding], vr_button_names[button],
                                   vr_button_names[button]);
        }
    }
    return NULL;
}

/* NULL if the events give no reason. */
static const char *reason_in_events(const RunResult *result)
{
    if (result->totals.measures[VR_MEASURE_DROPS].sum > 0) {
        return "every release was slower than throw.minSpeed";
    }
    if (result->event_counts[VR_EVENT_LATCH] > 0 && result->event_counts[VR_EVENT_RELEASE] == 0) {
        return "a press latched the item in the hand; set grab.latch=false if your game has no "
               "latch";
    }
    if (result->event_counts[VR_EVENT_UNNOCK] > 0) {
        return "the string was never drawn as far as bow.minDraw";
    }
    if (result->event_counts[VR_EVENT_NOCK] > 0) {
        return "an arrow was nocked, but the string was never let go";
    }
    if (result->event_counts[VR_EVENT_RELEASE] > 0) {
        return "what was thrown does not count; \"counts\": true on the item changes that";
    }
    return NULL;
}

static char *reason_in_inputs(const VrModel *model, const RunResult *result)
{
    if (model->track->count == 0) {
        return g_strdup("there is no track; name one after the scenario, or in its \"track\"");
    }
    if (model->scene->item_count == 0) {
        return g_strdup("the scenario has no items to throw");
    }
    if (!is_ever_down(model->track, model->params.grab_button)) {
        return g_strdup_printf("the track has no %s presses, so nothing was let go",
                               vr_button_names[model->params.grab_button]);
    }
    if (result->event_counts[VR_EVENT_GRAB] == 0 && !starts_with_item_in_hand(model->scene)) {
        return g_strdup("no press came within grab.radius of an item; \"heldBy\" starts one in "
                        "a hand");
    }
    return g_strdup("no hand let go of what it held");
}

/* False if nothing came at the player. */
static bool report_defence(Terminal *terminal, const RunResult *result)
{
    const int64_t *counts = result->event_counts;
    if (counts[VR_EVENT_DEFLECT] + counts[VR_EVENT_BLOCK] + counts[VR_EVENT_HIT_TAKEN] == 0) {
        return false;
    }
    terminal_line(terminal, STYLE_STRONG, "Incoming fire: %.0f deflected, %.0f blocked, %.0f taken",
                  (double)counts[VR_EVENT_DEFLECT], (double)counts[VR_EVENT_BLOCK],
                  (double)counts[VR_EVENT_HIT_TAKEN]);
    return true;
}

void report_no_attempts(Terminal *terminal, const VrModel *model, const RunResult *result)
{
    const VrParams *params = &model->params;
    if ((params->table_enabled || params->telekinesis_enabled) && model->scene->target_count == 0) {
        return; /* Such a scene is not about throwing. */
    }
    const char *seen = reason_in_events(result);
    g_autofree char *reason = reason_in_buttons(model);
    if (!reason) {
        reason = seen ? g_strdup(seen) : reason_in_inputs(model, result);
    }
    bool defended = report_defence(terminal, result);
    if (!seen && result->event_counts[VR_EVENT_HIT] > 0) {
        terminal_line(terminal, STYLE_STRONG, "Hits on targets: %.0f, with no throw or shot",
                      (double)result->event_counts[VR_EVENT_HIT]);
    } else if (seen || !defended) {
        terminal_text(terminal, STYLE_STRONG, "No throws or shots:");
        terminal_line(terminal, STYLE_PLAIN, " %s", reason);
    }
    terminal_newline(terminal);
}
