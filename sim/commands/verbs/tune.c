#include "sim/commands/choose_runs.h"
#include "sim/commands/objective.h"
#include "sim/commands/verbs.h"
#include "sim/report/html/study_pages.h"
#include "sim/report/study/notes.h"
#include "sim/report/tune/files.h"
#include "sim/report/tune/report.h"

static const Option option_vary = {
    .name = "vary",
    .kind = OPTION_TEXT,
    .value_name = "KEY=LOW:HIGH",
    .meaning = "Look for a key of --set between two bounds; repeatable",
};

static const Option option_goal = {
    .name = "goal",
    .kind = OPTION_TEXT,
    .value_name = "GOAL",
    .meaning = "[GROUP:]METRIC=VALUE, or in quotes with >= or <=; repeatable",
};

static const Option option_save = {
    .name = "save",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write the values as a file for --params",
};

static bool read_goals_of(const Command *command, const Design *design, Goals *goals,
                          GError **error)
{
    for (const char *const *text = command_values(command, &option_goal); *text; text++) {
        if (!goals_add(goals, *text, design, error)) {
            return false;
        }
    }
    const char *metric = NULL;
    bool lowest_is_best = false;
    if (!read_objective(command, &metric, &lowest_is_best, error)) {
        return false;
    }
    if (metric) {
        return goals_add_objective(goals, metric, lowest_is_best, design, error);
    }
    /* Unlike the highest hit rate, the least miss does not hang on a lucky attempt or two. */
    return goals->count > 0 || goals_add_objective(goals, "missDistance", true, design, error);
}

static void write_outputs(Command *command, const Tuning *tuning)
{
    if (command_has(command, &option_save)) {
        g_autoptr(cJSON) params = tuning_params_json(tuning);
        if (tuning->is_partial) {
            cJSON_AddStringToObject(params, "note", "The best so far of an interrupted search.");
        }
        json_print(output_text(command_output(command, &option_save)), params);
    }
    if (command_has(command, &option_csv)) {
        tuning_write_csv(output_text(command_output(command, &option_csv)), tuning);
    }
    g_autoptr(cJSON) json = tuning_json(tuning);
    command_print_json(command, json);
    if (command_has(command, &option_html)) {
        page_of_tuning(command_output(command, &option_html), command->arguments[0], tuning, json);
    }
    report_tuning(&command->report, tuning);
}

static ExitStatus answer(Command *command, const TuneRequest *request, GError **error)
{
    g_auto(Tuning) tuning = {0};
    if (!tune(&tuning, request, error)) {
        return STATUS_BAD_INPUT;
    }
    warn_of_tracks(tuning.best.runs);
    warn_of_failures(tuning.failed);
    write_outputs(command, &tuning);
    if (tuning.is_partial) {
        return STATUS_INTERRUPTED;
    }
    return tuning.is_met && tuning.failed->len == 0 ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(Command *command, GError **error)
{
    if (!command_has(command, &option_vary)) {
        return status_of(
            fail(error, "tune needs --vary, as in --vary throw.forceMultiplier=0.5:3"));
    }
    g_auto(ChosenRuns) chosen = {0};
    Plan *plan = &chosen.plan;
    TuneRequest request = {.plan = plan, .threads = command_jobs(command)};
    bool is_planned =
        choose_runs(&chosen, command, error) &&
        knobs_parse(&request.knobs, command_values(command, &option_vary), plan, error) &&
        check_study(plan, error) && read_goals_of(command, &plan->design, &request.goals, error);
    ExitStatus status = is_planned ? answer(command, &request, error) : STATUS_BAD_INPUT;
    goals_clear(&request.goals);
    return status;
}

const Verb verb_tune = {
    .name = "tune",
    .place = 21,
    .usage = "SCENARIO [TRACK...] --vary KEY=LOW:HIGH...",
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .summary = "Find the values that meet your goals",
    .description = "Searches between the bounds, and gives round values with the range that does "
                   "about as well. A metric is any number of run --json. Without a goal, it looks "
                   "for the least missDistance. If the goals cannot all be met, it gives the best "
                   "compromise and exits with 1. --csv lists every point that was tried.",
    .options = OPTIONS(&option_vary, &option_goal, &option_maximize, &option_minimize,
                       RUN_CHOICE_OPTIONS, &option_save, &option_json, &option_csv, &option_html),
    .examples = EXAMPLES({"scenarios/throwing-range.json --vary throw.forceMultiplier=0.5:3",
                          "Find the multiplier that suits these throws"},
                         {"scenarios/spear-assist.json --vary aimAssist.radius=0:4 --goal "
                          "novice:hitRate=0.6",
                          "Find the assist with which novices hit 60% of the time"}),
    .run = run,
};
