#include "core/model/limits.h"
#include "sim/base/json_fields.h"
#include "sim/commands/load.h"
#include "sim/commands/single_run.h"
#include "sim/commands/verbs.h"
#include "sim/report/diff/comparison.h"
#include "sim/study/diff/replays.h"
#include "sim/study/single/recorder.h"

static const Option option_from = {
    .name = "from",
    .kind = OPTION_NUMBER,
    .value_name = "SECONDS",
    .meaning = "List frames, events and attempts only from this time",
    .max = VR_MAX_DURATION,
};

static const Option option_to = {
    .name = "to",
    .kind = OPTION_NUMBER,
    .value_name = "SECONDS",
    .meaning = "List them only up to this time",
    .max = VR_MAX_DURATION,
};

static bool is_what_if(const Command *command)
{
    return command_has(command, &option_set) || command_has(command, &option_params);
}

static bool check_window(const SingleRun *single, const Replay *stored, GError **error)
{
    double duration = json_figure(stored->summary, "ticks") / stored->rate;
    if (single->from > single->to) {
        return fail(error, "--from %g is after --to %g", single->from, single->to);
    }
    return single->from <= duration + VR_TIME_SLACK || is_what_if(single->command) ||
           fail(error, "--from %g is after the end of %s, at %g s", single->from, stored->name,
                duration);
}

static void report_verdict(Terminal *terminal, const cJSON *comparison, bool what_if)
{
    bool same = json_flag(comparison, "same");
    terminal_newline(terminal);
    if (what_if) {
        terminal_line(terminal, STYLE_STRONG, "%s",
                      same ? "Nothing would have gone differently." : "What would have differed:");
    } else if (same) {
        terminal_line(terminal, STYLE_GOOD, "Verified: every tick is as it was recorded.");
    } else {
        terminal_line(terminal, STYLE_BAD, "This run differs from the recording.");
    }
    report_comparison(terminal, "  ", comparison);
}

static ExitStatus play_again(Command *command, const SingleRun *single, const Replay *stored,
                             GError **error)
{
    g_autoptr(Recorder) recorder = recorder_new(NULL, single->chosen);
    g_autoptr(RunResult) result =
        single_run_perform(single, &(Observer){recorder, recorder_see_tick});
    if (result->stopped) {
        return STATUS_DONE; /* The outputs say why, if it is a failure. */
    }
    g_autoptr(Replay) fresh = recorder_to_replay(recorder, result, error);
    cJSON *comparison = fresh ? diff_replays(stored, fresh, EXACTLY, error) : NULL;
    if (!comparison) {
        return STATUS_BAD_INPUT;
    }
    bool what_if = is_what_if(command);
    bool same = json_flag(comparison, "same");
    g_autoptr(cJSON) json = single_run_describe(single, result, &command->report);
    json_add_part(json, "verified", what_if ? NULL : cJSON_CreateBool(same));
    cJSON_AddItemToObject(json, "comparison", comparison);
    report_verdict(&command->report, comparison, what_if);
    if (!single_run_publish(single, json, error)) {
        return STATUS_BAD_INPUT;
    }
    return same || what_if ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus replay(Command *command, GError **error)
{
    g_autoptr(Replay) stored = replay_load(command->arguments[0], error);
    if (!stored) {
        return STATUS_BAD_INPUT;
    }
    g_auto(ChosenTrack) chosen = {0};
    const SingleRun single = {command, &chosen, command_number(command, &option_from, 0),
                              command_number(command, &option_to, INFINITY)};
    if (!choose_replayed(&chosen, stored, error) ||
        !load_settings(command, chosen.scenario, error) || !check_window(&single, stored, error)) {
        return STATUS_BAD_INPUT;
    }
    terminal_warn_all(chosen.warnings);
    return play_again(command, &single, stored, error);
}

const Verb verb_replay = {
    .name = "replay",
    .place = 70,
    .usage = "FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "Simulate a recorded run again, to verify it or to ask what if",
    .description = "Simulates a file from run --record again and compares every tick; exits with 1 "
                   "if one differs. With --set or --params it says what would have gone "
                   "differently. The totals are always those of the whole run.",
    .options = OPTIONS(&option_set, &option_params, &option_from, &option_to, SINGLE_RUN_OPTIONS),
    .examples = EXAMPLES(
        {"range.replay", "Verify a recording"},
        {"range.replay --set throw.forceMultiplier=1.1", "See which throws would have changed"},
        {"range.replay --from 2 --to 3 --frames -", "Print one second of its frames"}),
    .run = replay,
};
