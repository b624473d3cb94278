#include "sim/study/explain/explain.h"
#include "sim/commands/load.h"
#include "sim/commands/verbs.h"
#include "sim/report/explain/report.h"
#include "sim/report/html/pages.h"

static const Option option_attempt = {
    .name = "attempt",
    .kind = OPTION_INTEGER,
    .value_name = "N",
    .meaning = "The throw, shot or launch, as `run` numbers them (default: 1)",
    .min = 1,
    .max = INT_MAX,
};

static ExitStatus explain(Command *command, GError **error)
{
    g_autoptr(Scenario) scenario = load_scenario(command, command->arguments[0], error);
    g_auto(ChosenTrack) chosen = {0};
    if (!scenario || !load_track(command, scenario, command->arguments[1], &chosen, error)) {
        return STATUS_BAD_INPUT;
    }
    Output *page = command_output(command, &option_html);
    ExplainPlan plan = {.attempt = (int)command_number(command, &option_attempt, 1),
                        .threads = command_jobs(command),
                        .with_arcs = page != NULL};
    g_autoptr(cJSON) explanation = explain_attempt(&chosen, &plan, error);
    if (!explanation ||
        (page && !page_of_explanation(page, command->arguments[0], &chosen, explanation, error))) {
        return STATUS_BAD_INPUT;
    }
    explanation_drop_arcs(explanation);
    report_explanation(&command->report, explanation);
    command_print_json(command, explanation);
    return STATUS_DONE;
}

const Verb verb_explain = {
    .name = "explain",
    .place = 15,
    .usage = "SCENARIO [TRACK]",
    .min_arguments = 1,
    .max_arguments = 2,
    .summary = "Say why one throw or shot missed, and what would have made it hit",
    .description = "Describes one attempt, then makes it again and again: let go at other moments, "
                   "with other multipliers, with each toolkit's estimator, and with the aim assist "
                   "changed. Every statement is the result of such a run.",
    .options = OPTIONS(&option_attempt, SCENARIO_OPTIONS, &option_json, &option_html, &option_jobs),
    .examples = EXAMPLES(
        {"scenarios/throwing-range.json --attempt 2", "Ask about the second throw"},
        {"scenarios/spear-range.json --set aimAssist.radius=0.1", "Ask why a spear did not lock"}),
    .run = explain,
};
