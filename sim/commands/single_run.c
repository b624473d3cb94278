#include "sim/commands/single_run.h"

#include "core/model/limits.h"
#include "sim/base/csv_table.h"
#include "sim/base/csv_writer.h"
#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/formats/events.h"
#include "sim/formats/frames.h"
#include "sim/formats/track/edit.h"
#include "sim/report/html/pages.h"
#include "sim/report/run/report.h"
#include "sim/study/single/recorder.h"

const Option option_events = {
    .name = "events",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write every event as a line of JSON",
};

const Option option_frames = {
    .name = "frames",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write a CSV row for each thing at each tick",
};

const Option option_record = {
    .name = "record",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write a replay that holds the whole run",
};

const Option option_idle_jobs = {
    .name = "jobs",
    .kind = OPTION_INTEGER,
    .value_name = "N",
    .meaning = "Taken as by other commands, though a single run needs one thread",
    .min = 1,
    .max = MAX_JOBS,
};

/* The outputs that are written as the run goes. Each may be NULL. */
typedef struct {
    const SingleRun *single;
    Output *events;
    FrameWriter *frames;
    Recorder *recorder;
} Streams;

typedef struct {
    const VrAttempt *at;
    size_t count;
} AttemptSpan;

static bool is_listed(const SingleRun *single, double time)
{
    return time >= single->from - VR_TIME_SLACK && time <= single->to + VR_TIME_SLACK;
}

static AttemptSpan listed_attempts(const SingleRun *single, const RunResult *result)
{
    AttemptSpan span = {result->attempts.at, result->attempts.count};
    while (span.count > 0 && !is_listed(single, span.at[0].time)) {
        span = (AttemptSpan){span.at + 1, span.count - 1};
    }
    while (span.count > 0 && !is_listed(single, span.at[span.count - 1].time)) {
        span.count--;
    }
    return span;
}

static bool stream_tick(void *context, VrRun *run)
{
    const Streams *streams = context;
    bool listed = is_listed(streams->single, vr_run_time(run));
    if (listed && streams->events) {
        events_write(output_text(streams->events),
                     scenario_scene(streams->single->chosen->scenario), vr_run_events(run));
        output_drain(streams->events);
    }
    if (listed && streams->frames) {
        frame_writer_add(streams->frames, vr_run_tick(run), vr_run_time(run), vr_run_frame(run));
    }
    if (streams->recorder) {
        recorder_see_tick(streams->recorder, run);
    }
    return !outputs_are_futile(streams->single->command->outputs);
}

static void write_attempts(Output *output, const SingleRun *single, const RunResult *result)
{
    VrModel model = chosen_model(single->chosen);
    GString *csv = output_text(output);
    csv_add_texts(csv, (const char *[]){"track", "player", NULL});
    attempt_write_header(csv);
    AttemptSpan span = listed_attempts(single, result);
    for (size_t index = 0; index < span.count; index++) {
        csv_add_text(csv, single->chosen->path);
        csv_add_text(csv, single->chosen->player);
        attempt_write_row(csv, &model, &span.at[index]);
        output_drain(output);
    }
}

static void write_summary(Output *output, const SingleRun *single, const RunResult *result)
{
    g_autoptr(cJSON) rows = cJSON_CreateArray();
    cJSON *row = json_append_object(rows);
    json_add_text(row, "track", single->chosen->path);
    json_add_text(row, "player", single->chosen->player);
    run_result_add_json(row, result);
    csv_add_table(output_text(output), rows);
}

static RunResult *simulate_into_streams(const SingleRun *single, const Observer *observer)
{
    VrModel model = chosen_model(single->chosen);
    Output *frames = command_output(single->command, &option_frames);
    Output *record = command_output(single->command, &option_record);
    g_autoptr(FrameWriter) frame_writer = frames ? frame_writer_new(frames, model.scene) : NULL;
    g_autoptr(Recorder) recorder = record ? recorder_new(record, single->chosen) : NULL;
    Streams streams = {single, command_output(single->command, &option_events), frame_writer,
                       recorder};
    const Observer observers[] = {{&streams, stream_tick}, observer ? *observer : (Observer){0}};
    RunResult *result = simulate(&model, observers, observer ? 2 : 1);
    if (recorder) {
        recorder_finish(recorder, result);
    }
    return result;
}

RunResult *single_run_perform(const SingleRun *single, const Observer *observer)
{
    const Command *command = single->command;
    RunResult *result = simulate_into_streams(single, observer);
    if (command_has(command, &option_attempts)) {
        write_attempts(command_output(command, &option_attempts), single, result);
    }
    if (command_has(command, &option_csv)) {
        write_summary(command_output(command, &option_csv), single, result);
    }
    return result;
}

static void describe_moved_releases(const SingleRun *single, int samples, cJSON *json,
                                    Terminal *report)
{
    g_autoptr(VrTrack) track =
        track_with_releases_moved(single->chosen->track, VR_NO_HAND, samples);
    VrModel model = scenario_model(single->chosen->scenario, track);
    g_autoptr(RunResult) result = simulate(&model, NULL, 0);
    run_result_add_json(
        cJSON_AddObjectToObject(json, samples < 0 ? "oneSampleEarlier" : "oneSampleLater"), result);
    report_variant(report, samples < 0 ? "One sample earlier" : "One sample later", &model, result);
}

/* One sample can turn a throw by 20 degrees, so an inferred release is shown with its neighbours.
 */
static void describe_inference(const SingleRun *single, cJSON *json, Terminal *report)
{
    bool inferred = single->chosen->track->releases_inferred;
    cJSON_AddBoolToObject(json, "releasesInferred", inferred);
    if (inferred) {
        terminal_newline(report);
        terminal_line(report, STYLE_WARNING,
                      "The releases were inferred from the motion, and may be off by a sample.");
        describe_moved_releases(single, -1, json, report);
        describe_moved_releases(single, 1, json, report);
    }
}

cJSON *single_run_describe(const SingleRun *single, const RunResult *result, Terminal *report)
{
    VrModel model = chosen_model(single->chosen);
    AttemptSpan span = listed_attempts(single, result);
    if (single->chosen->player) {
        terminal_line(report, STYLE_FAINT, "Played by the synthetic player %s",
                      single->chosen->player);
    }
    report_attempts(report, &model, span.at, span.count);
    report_totals(report, &model, result);
    cJSON *json = cJSON_CreateObject();
    run_result_add_json(json, result);
    describe_inference(single, json, report);
    return json;
}

bool single_run_publish(const SingleRun *single, const cJSON *json, GError **error)
{
    const Command *command = single->command;
    command_print_json(command, json);
    Output *page = command_output(command, &option_html);
    return !page ||
           page_of_run(page, command->arguments[0], single->chosen, single->from, json, error);
}
