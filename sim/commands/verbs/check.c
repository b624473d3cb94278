#include "sim/base/csv_table.h"
#include "sim/base/parallel.h"
#include "sim/commands/load.h"
#include "sim/commands/verbs.h"
#include "sim/formats/golden.h"
#include "sim/report/diff/checks.h"
#include "sim/report/html/pages.h"
#include "sim/study/check/find.h"

static const Option option_update = {
    .name = "update",
    .kind = OPTION_FLAG,
    .meaning = "Write the goldens that are missing or differ",
};

static const Option option_junit = {
    .name = "junit",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write a JUnit XML report for a CI system",
};

typedef struct {
    CheckPlan plan;
    const GPtrArray *files;
    GPtrArray *checks;
} Checking;

static bool adjust(const void *command, Scenario *scenario, GError **error)
{
    return load_settings(command, scenario, error);
}

static void *check_one(void *context, size_t index)
{
    const Checking *checking = context;
    return check_file(checking->files->pdata[index], &checking->plan);
}

static bool keep_check(void *context, size_t index, void *check)
{
    (void)index;
    if (check) {
        g_ptr_array_add(((Checking *)context)->checks, check);
    }
    return true;
}

static bool refuse_settings_in_update(const Command *command, GError **error)
{
    const Option *const settings[] = {SCENARIO_OPTIONS};
    for (size_t index = 0; index < G_N_ELEMENTS(settings); index++) {
        if (command_has(command, &option_update) && command_has(command, settings[index])) {
            return fail(error,
                        "--update cannot be used with --%s: a golden must follow from its "
                        "scenario alone",
                        settings[index]->name);
        }
    }
    return true;
}

static bool check_usage(const Command *command, const Check *check, GError **error)
{
    if (check->usage_error) {
        return fail(error, "%s: %s", check->path, check->usage_error->message);
    }
    g_autofree char *golden = golden_path_of(check->path);
    return outputs_protect(command->outputs, golden, error) &&
           protect_inputs(command, check->inputs, error);
}

static bool save_if_updated(const Check *check, GError **error)
{
    g_autofree char *golden = golden_path_of(check->path);
    return check->status != CHECK_UPDATED || golden_save(golden, check->summary, error);
}

/* No golden is written until the whole command is known to be sound. */
static bool settle(const Command *command, const GPtrArray *checks, GError **error)
{
    bool done = true;
    for (size_t index = 0; done && index < checks->len; index++) {
        done = check_usage(command, checks->pdata[index], error);
    }
    for (size_t index = 0; done && index < checks->len; index++) {
        terminal_warn_all(((const Check *)checks->pdata[index])->warnings);
        done = save_if_updated(checks->pdata[index], error);
    }
    return done;
}

static void present(Command *command, const GPtrArray *checks, const CheckPlan *plan)
{
    report_checks(&command->report, checks);
    g_autoptr(cJSON) json = checks_json(checks);
    command_print_json(command, json);
    if (command_has(command, &option_csv)) {
        csv_add_table(output_text(command_output(command, &option_csv)), json_member(json, "rows"));
    }
    if (command_has(command, &option_html)) {
        page_of_checks(command_output(command, &option_html), checks, plan, json);
    }
    if (command_has(command, &option_junit)) {
        checks_write_junit(output_text(command_output(command, &option_junit)), checks);
    }
}

static ExitStatus check(Command *command, GError **error)
{
    g_autoptr(TrackFormat) format = NULL;
    if (!refuse_settings_in_update(command, error) || !load_track_format(command, &format, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GPtrArray) files = check_find((const char *const *)command->arguments, error);
    if (!files) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(GPtrArray) checks = g_ptr_array_new_with_free_func((GDestroyNotify)check_free);
    const CheckPlan plan = {command_has(command, &option_update),
                            command_number(command, &option_tolerance, NAN), format, adjust,
                            command};
    parallel_map(&(ParallelMap){.count = files->len,
                                .threads = command_jobs(command),
                                .context = &(Checking){plan, files, checks},
                                .work = check_one,
                                .take = keep_check});
    if (!settle(command, checks, error)) {
        return STATUS_BAD_INPUT;
    }
    present(command, checks, &plan);
    return checks_have_passed(checks) ? STATUS_DONE : STATUS_FAILED;
}

const Verb verb_check = {
    .name = "check",
    .place = 90,
    .usage = "PATH...",
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .summary = "Compare scenarios with their golden files, as a CI job does",
    .description = "Finds the scenarios and replays under each PATH. Runs each scenario X.json, "
                   "enforces its \"expect\" and compares it with X.golden.json, and verifies each "
                   "replay. Exits with 1 if any fails, or if there is nothing to check.",
    .options = OPTIONS(&option_update, &option_tolerance, &option_junit, &option_json, &option_html,
                       &option_csv, &option_jobs, SCENARIO_OPTIONS),
    .examples = EXAMPLES({"scenarios --update", "Accept how the scenarios behave now"},
                         {"scenarios --junit report.xml", "Gate a change in CI"},
                         {"scenarios --tolerance 0.001", "Let positions move by a millimetre"}),
    .run = check,
};
