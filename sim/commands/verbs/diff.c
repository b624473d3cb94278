#include "sim/base/json_fields.h"
#include "sim/commands/verbs.h"
#include "sim/report/diff/comparison.h"
#include "sim/report/html/pages.h"
#include "sim/study/diff/replays.h"

static void report_verdict(Terminal *terminal, const cJSON *comparison)
{
    if (!json_flag(comparison, "same")) {
        terminal_line(terminal, STYLE_BAD, "The replays differ.");
    } else if (isnan(json_figure(comparison, "tolerance"))) {
        terminal_line(terminal, STYLE_GOOD, "The replays are identical at every tick.");
    } else {
        terminal_line(terminal, STYLE_GOOD, "The replays agree within the tolerance.");
    }
}

static ExitStatus diff(Command *command, GError **error)
{
    g_autoptr(Replay) a = replay_load(command->arguments[0], error);
    g_autoptr(Replay) b = a ? replay_load(command->arguments[1], error) : NULL;
    double tolerance = command_number(command, &option_tolerance, EXACTLY);
    g_autoptr(cJSON) comparison = b ? diff_replays(a, b, tolerance, error) : NULL;
    if (!comparison) {
        return STATUS_BAD_INPUT;
    }
    Output *page = command_output(command, &option_html);
    if (page && !page_of_diff(page, a, b, comparison, error)) {
        return STATUS_BAD_INPUT;
    }
    report_verdict(&command->report, comparison);
    report_comparison(&command->report, "", comparison);
    command_print_json(command, comparison);
    return json_flag(comparison, "same") ? STATUS_DONE : STATUS_FAILED;
}

const Verb verb_diff = {
    .name = "diff",
    .place = 80,
    .usage = "A B",
    .min_arguments = 2,
    .max_arguments = 2,
    .summary = "Find where two replays part, and what came out differently",
    .description = "Compares two replays as they were recorded, without simulating. Gives the "
                   "first tick, thing and field that differ, the largest deviation, the changed "
                   "parameters and the changed outcomes. Exits with 1 if they differ.",
    .options = OPTIONS(&option_tolerance, &option_json, &option_html),
    .examples = EXAMPLES(
        {"before.replay after.replay", "See what a change did"},
        {"before.replay after.replay --tolerance 0.001", "Overlook anything below a millimetre"}),
    .run = diff,
};
