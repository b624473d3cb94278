#include "sim/commands/study.h"

#include "sim/base/interrupt.h"
#include "sim/base/parallel.h"
#include "sim/base/progress.h"
#include "sim/report/html/sketches.h"
#include "sim/report/html/study_pages.h"
#include "sim/report/study/files.h"
#include "sim/report/study/notes.h"
#include "sim/report/study/tables.h"
#include "sim/study/results/shard.h"
#include "sim/study/runs/play.h"

const Option option_group_csv = {
    .name = "group-csv",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write the results by group as CSV",
};

const Option option_shard = {
    .name = "shard",
    .kind = OPTION_TEXT,
    .value_name = "I/N",
    .meaning = "Play only part I of N, from 0; vrsim merge joins the parts' --json",
};

typedef struct {
    Command *command;
    Titles titles;
    Results results;

    /* While runs are played here. */
    Playing playing;
    Shard shard;
    Progress progress;
    cJSON *shard_header; /* both NULL unless a shard's JSON is written */
    GPtrArray *shard_runs;
} Gathering;

static Gathering gathering_new(Command *command, const Design *design)
{
    Gathering gathering = {command, titles_of(design), results_new(design), .shard = WHOLE_STUDY};
    if (command_has(command, &option_attempts)) {
        write_attempts_header(command_output(command, &option_attempts), &gathering.titles);
    }
    return gathering;
}

static void gathering_clear(Gathering *gathering)
{
    titles_clear(&gathering->titles);
    results_clear(&gathering->results);
    cJSON_Delete(gathering->shard_header);
    g_clear_pointer(&gathering->shard_runs, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gathering, gathering_clear)

static void gather(Gathering *gathering, StudyRun *run)
{
    Output *attempts = command_output(gathering->command, &option_attempts);
    if (attempts) {
        write_attempts_of_run(attempts, gathering->results.design, run);
    }
    if (gathering->shard_runs) {
        g_ptr_array_add(gathering->shard_runs, study_run_acquire(run));
    } else {
        g_clear_pointer(&run->attempts, g_strfreev);
    }
    results_add(&gathering->results, run);
}

static void write_files(const Gathering *gathering)
{
    const Titles *titles = &gathering->titles;
    const Results *results = &gathering->results;
    Output *json = command_output(gathering->command, &option_json);
    if (gathering->shard_runs) {
        write_shard_json(json, titles, results, gathering->shard_header, gathering->shard_runs);
    } else if (json) {
        write_study_json(json, titles, results);
    }
    if (command_has(gathering->command, &option_csv)) {
        Rows rows = main_rows(titles, results, false);
        write_rows_csv(command_output(gathering->command, &option_csv), &rows);
    }
    if (command_has(gathering->command, &option_html)) {
        page_of_study(command_output(gathering->command, &option_html),
                      gathering->command->arguments[0], titles, results, gathering->playing.plan);
    }
    if (command_has(gathering->command, &option_group_csv)) {
        Rows rows = group_rows(titles, results);
        write_rows_csv(command_output(gathering->command, &option_group_csv), &rows);
    }
}

static void report(Terminal *terminal, const Results *results, Shard shard)
{
    if (design_is_sweep(results->design)) {
        report_sweep(terminal, results);
    } else {
        report_batch(terminal, results);
    }
    Tally tally = results_tally(results);
    report_notes(terminal, results->design, &tally);
    report_failures(terminal, results->design, results->failed);
    if (shard.count > 1) {
        terminal_line(terminal, STYLE_WARNING,
                      "This is only shard %zu/%zu; vrsim merge joins the shards' --json.",
                      shard.index, shard.count);
    }
    if (results->is_partial) {
        terminal_line(terminal, STYLE_WARNING, "These results are partial.");
    }
}

/* With nothing to show for a sweep, or for a batch of one, the failure is the command's. */
static bool check_any_played(const Gathering *gathering, GError **error)
{
    const Results *results = &gathering->results;
    bool lists_failures = command_has(gathering->command, &option_shard) ||
                          (!design_is_sweep(results->design) && results->design->trials->len > 1);
    return results->first_runs->len > 0 || results->failed->len == 0 || lists_failures ||
           fail(error, "%s", ((const StudyRun *)results->failed->pdata[0])->error);
}

static ExitStatus conclude(Gathering *gathering, size_t missing, GError **error)
{
    Results *results = &gathering->results;
    results_finish(results, missing);
    if (!check_any_played(gathering, error)) {
        return STATUS_BAD_INPUT;
    }
    warn_of_tracks(results->first_runs);
    warn_of_failures(results->failed);
    write_files(gathering);
    if (!outputs_use_stdout(gathering->command->outputs)) {
        report(&gathering->command->report, results, gathering->shard);
    }
    if (interrupt_requested() && results->is_partial) {
        terminal_warn("interrupted; the results are partial");
        return STATUS_INTERRUPTED;
    }
    return results->failed->len > 0 ? STATUS_FAILED : STATUS_DONE;
}

static bool check_groups(const Command *command, const Design *design, GError **error)
{
    return design->by.count > 0 || !command_has(command, &option_group_csv) ||
           fail(error, "--group-csv: there are no groups; make some with --group or --by");
}

ExitStatus study_gather(Command *command, const Design *design, const GPtrArray *runs,
                        GError **error)
{
    if (!check_groups(command, design, error)) {
        return STATUS_BAD_INPUT;
    }
    g_auto(Gathering) gathering = gathering_new(command, design);
    for (guint index = 0; index < runs->len; index++) {
        gather(&gathering, runs->pdata[index]);
    }
    return conclude(&gathering, SIZE_MAX, error);
}

static void *play_one(void *context, size_t place)
{
    const Gathering *gathering = context;
    const Design *design = &gathering->playing.plan->design;
    size_t run = shard_run(design, gathering->shard, place);
    return play_run(&gathering->playing, &design->grid, run / design->trials->len,
                    run % design->trials->len);
}

static bool take_one(void *context, size_t place G_GNUC_UNUSED, void *run)
{
    Gathering *gathering = context;
    if (run) {
        gather(gathering, run);
        progress_advance(&gathering->progress);
    }
    return run && !outputs_are_futile(gathering->command->outputs);
}

/* Returns the first run that is missing, or SIZE_MAX. */
static size_t play_all(Gathering *gathering, const Plan *plan)
{
    const Design *design = &plan->design;
    g_autoptr(TrackStore) store =
        track_store_new(plan, gathering->shard, grid_point_count(&design->grid) > 1);
    gathering->playing =
        (Playing){.plan = plan,
                  .store = store,
                  .with_shifts = true,
                  .with_marks = design_is_sweep(design),
                  .with_attempts = command_has(gathering->command, &option_attempts),
                  .with_digest = gathering->shard_runs != NULL};
    if (command_has(gathering->command, &option_html) && !design_is_sweep(design)) {
        gathering->playing.sketch = sketch_landings;
    }
    size_t count = shard_run_count(design, gathering->shard);
    gathering->progress = progress_start(count);
    interrupt_catch();
    parallel_map(&(ParallelMap){count, command_jobs(gathering->command), gathering, play_one,
                                take_one, (GDestroyNotify)study_run_release});
    progress_end(&gathering->progress);
    size_t done = gathering->progress.done;
    return done < count ? shard_run(design, gathering->shard, done) : SIZE_MAX;
}

ExitStatus study_play(Command *command, const Plan *plan, GError **error)
{
    const char *shard_text = command_text(command, &option_shard);
    Shard shard = WHOLE_STUDY;
    if (!check_study(plan, error) || !check_groups(command, &plan->design, error) ||
        (shard_text && !shard_parse(&shard, shard_text, &plan->design, error))) {
        return STATUS_BAD_INPUT;
    }
    g_auto(Gathering) gathering = gathering_new(command, &plan->design);
    gathering.shard = shard;
    if (shard_text && command_has(command, &option_json)) {
        gathering.shard_header = shard_json(plan, shard);
        gathering.shard_runs = study_run_list();
    }
    return conclude(&gathering, play_all(&gathering, plan), error);
}
