#include "sim/report/tune/notes.h"

#include "sim/base/json_fields.h"
#include "sim/report/study/notes.h"

static void add_knob_note(cJSON *notes, const char *key, KnobFate fate)
{
    if (fate == KNOB_AT_BOUND) {
        json_append_text(notes, "%s is at a bound of --vary, and may do better beyond it.", key);
    } else if (knob_is_left(fate)) {
        json_append_text(notes, "The goals do not determine %s, so it is left as it was: %s.", key,
                         fate == KNOB_NO_EFFECT ? "every value within its bounds does as well"
                                                : "the other keys can make up for it");
    }
}

static void add_assist_note(cJSON *notes, const Knobs *knobs, const Statistics *statistics)
{
    for (size_t knob = 0; knob < knobs->count; knob++) {
        if (g_str_has_prefix(knobs->at[knob].key, "aimAssist.") &&
            statistics->weapons[VR_KIND_SPEAR].attempts == 0) {
            json_append_text(notes, "aimAssist steers only spears, and none was thrown. For other "
                                    "throws, see throw.xri.gazeAssist in docs/tuning.md.");
            return;
        }
    }
}

/* A rate or a mean can be bettered by losing the attempts that spoil it. */
static void add_lost_attempts_note(cJSON *notes, const Tuning *tuning)
{
    double before = pool_figures(&tuning->before.block.total).tally.statistics.total.scored;
    double after = pool_figures(&tuning->best.block.total).tally.statistics.total.scored;
    if (after < before) {
        json_append_text(
            notes,
            "Only %.0f attempts are scored with these values, against %.0f before. To keep "
            "them, add a goal on `attempts` or `unscored`.",
            after, before);
    }
}

cJSON *tuning_notes(const Tuning *tuning)
{
    const TuneRequest *request = tuning->request;
    cJSON *notes = cJSON_CreateArray();
    for (size_t knob = 0; knob < request->knobs.count; knob++) {
        add_knob_note(notes, request->knobs.at[knob].key, tuning->choice.fates[knob]);
    }
    Figures figures = pool_figures(&tuning->best.block.total);
    add_assist_note(notes, &request->knobs, &figures.tally.statistics);
    add_lost_attempts_note(notes, tuning);
    if (tuning->left_out.runs) {
        const char *unit = tuning->leaves_out_players ? "player" : "track";
        json_append_text(
            notes,
            "Left out: each %s at the values that were best for other %ss. Expect this of "
            "new ones.",
            unit, unit);
    }
    g_autoptr(cJSON) general = study_notes(&request->plan->design, &figures.tally);
    while (general->child) {
        cJSON_AddItemToArray(notes, cJSON_DetachItemViaPointer(general, general->child));
    }
    return notes;
}
