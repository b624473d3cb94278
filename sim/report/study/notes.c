#include "sim/report/study/notes.h"

#include "sim/base/json_fields.h"

enum { MAX_MESSAGES = 10 };

/* One for which a person would change how they throw or aim. */
static bool is_launch_key(const char *key)
{
    static const char *const patterns[] = {"throw.*",        "bow.*Speed",     "bow.*Draw",
                                           "bow.aim",        "*.throwScale",   "*.drag",
                                           "bow.faceOffset", "physics.gravity"};
    for (size_t index = 0; index < G_N_ELEMENTS(patterns); index++) {
        if (g_pattern_match_simple(patterns[index], key)) {
            return true;
        }
    }
    return false;
}

static void add_launch_note(cJSON *notes, const Grid *grid)
{
    for (size_t axis = 0; axis < grid->count; axis++) {
        if (is_launch_key(grid->at[axis].key)) {
            json_append_text(
                notes,
                "People aimed for the %s that they played with, so on hit rate alone that value "
                "tends to win. To see how they would do with practice, fit synthetic players to "
                "their recordings with \"like\" (docs/tuning.md).",
                grid->at[axis].key);
            return;
        }
    }
}

static void add_player_notes(cJSON *notes, const Design *design, const Tally *tally)
{
    if (tally->recorded_runs > 0) {
        json_append_text(notes,
                         "Recorded players do not adapt: this is what the same motions would do.");
        add_launch_note(notes, &design->grid);
    }
    if (tally->adapting_runs > 0) {
        json_append_text(notes,
                         "These synthetic players adapt: this is how they do once they are used to "
                         "the settings.");
    }
    if (tally->synthetic_runs > tally->adapting_runs) {
        json_append_text(notes,
                         "With player.adapt off, synthetic players do not adapt: this is what the "
                         "same motions would do.");
    }
}

cJSON *study_notes(const Design *design, const Tally *tally)
{
    cJSON *notes = cJSON_CreateArray();
    add_player_notes(notes, design, tally);
    if (tally->inferred_runs > 0) {
        json_append_text(notes,
                         "Releases were inferred from the motion. Trust only what also holds one "
                         "sample earlier and later.");
    }
    return notes;
}

void report_notes(Terminal *terminal, const Design *design, const Tally *tally)
{
    g_autoptr(cJSON) notes = study_notes(design, tally);
    const cJSON *note = NULL;
    cJSON_ArrayForEach (note, notes) {
        terminal_paragraph(terminal, 0, note->valuestring);
    }
}

void report_failures(Terminal *terminal, const Design *design, const GPtrArray *failed)
{
    for (guint index = 0; index < MIN(failed->len, MAX_MESSAGES); index++) {
        const StudyRun *run = failed->pdata[index];
        const char *track = design_cell(design, run->trial, COLUMN_TRACK);
        terminal_line(terminal, STYLE_BAD, "Failed, and left out: %s", track ? track : "a run");
    }
    if (failed->len > MAX_MESSAGES) {
        terminal_line(terminal, STYLE_BAD, "and %u more", failed->len - MAX_MESSAGES);
    }
}

static void warn_once(GHashTable *seen, const char *message)
{
    if (g_hash_table_add(seen, (char *)message) && g_hash_table_size(seen) <= MAX_MESSAGES) {
        terminal_warn("%s", message);
    }
}

static void warn_of_rest(GHashTable *seen, const char *where)
{
    if (g_hash_table_size(seen) > MAX_MESSAGES) {
        terminal_warn("and %u more; %s", g_hash_table_size(seen) - MAX_MESSAGES, where);
    }
}

void warn_of_tracks(const GPtrArray *runs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint index = 0; index < runs->len; index++) {
        const GPtrArray *warnings = ((const StudyRun *)runs->pdata[index])->warnings;
        for (guint each = 0; warnings && each < warnings->len; each++) {
            warn_once(seen, warnings->pdata[each]);
        }
    }
    warn_of_rest(seen, "batch --json has each track's warnings");
}

void warn_of_failures(const GPtrArray *failed)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint index = 0; index < failed->len; index++) {
        warn_once(seen, ((const StudyRun *)failed->pdata[index])->error);
    }
    warn_of_rest(seen, "--json lists all that failed");
}
