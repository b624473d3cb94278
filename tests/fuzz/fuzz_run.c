/* A scenario, a track, and bytes that set parameters. Whatever the readers accept must run without
 * a NaN or an abort. Without a track the scenario plays its recording, so that each of scenarios/
 * is a seed and takes the fuzzer deep into its mechanics. */
#include "core/vrsim.h"
#include "sim/base/number.h"
#include "tests/fuzz/harness.h"

enum { OWN_TRACK_TICKS = 200, RECORDING_TICKS = 1500 };

static void check_frame(const VrFrame *frame)
{
    for (const VrRow *row = frame->at; row && row < frame->at + frame->count; row++) {
        for (int field = 0; field < VR_FIELD_COUNT; field++) {
            g_assert(!vr_row_has(row, field) || isfinite(row->values[field]));
        }
    }
}

static void check_events(const VrEvents *events)
{
    for (size_t index = 0; index < events->list.count; index++) {
        const VrEvent *event = &events->list.at[index];
        g_assert(isfinite(event->time));
        for (const VrEventField *field = vr_event_table[event->type].fields; field->key; field++) {
            VrValue value = vr_event_value(events, event, field->slot);
            g_assert(isfinite(value.number + value.vector.x + value.vector.y + value.vector.z));
        }
    }
}

static void play(const VrModel *model, int64_t ticks)
{
    VrRun *run = vr_run_new(model);
    do {
        check_frame(vr_run_frame(run));
        check_events(vr_run_events(run));
    } while (vr_run_tick(run) < ticks && vr_run_step(run));
    vr_run_free(run);
}

/* Each three bytes pick a parameter, and a value at or near an end of its range or its default. */
static void set_params(Scenario *scenario, Input input)
{
    const uint8_t *end = (const uint8_t *)input.data + input.size;
    for (const uint8_t *at = (const uint8_t *)input.data; end - at >= 3; at += 3) {
        const VrParamInfo *info = &vr_param_table[(256U * at[0] + at[1]) % vr_param_count];
        const double values[] = {info->min,
                                 info->max,
                                 0,
                                 1,
                                 1e-300,
                                 info->default_value / 1000,
                                 info->default_value * 1000};
        char number[NUMBER_TEXT_SIZE];
        number_format(number, values[at[2] % G_N_ELEMENTS(values)]);
        const char *value = info->type == VR_PARAM_CHOICE
                                ? info->words[at[2] % g_strv_length((char **)info->words)]
                                : number;
        const char *flag = at[2] % 2 ? "true" : "false";
        scenario_set(scenario, info->key, info->type == VR_PARAM_FLAG ? flag : value, NULL);
    }
}

/* NULL unless the scenario names one of recordings/. Each is read once. */
static const VrTrack *recording_of(const Scenario *scenario)
{
    static GHashTable *tracks = NULL;
    tracks = tracks ? tracks : g_hash_table_new(g_str_hash, g_str_equal);
    const char *pattern = scenario_track_patterns(scenario)[0];
    g_autofree char *name = g_path_get_basename(pattern ? pattern : "");
    g_autofree char *path = g_build_filename(RECORDINGS_FOLDER, name, NULL);
    VrTrack *track = g_hash_table_lookup(tracks, path);
    if (!track && g_str_has_suffix(path, ".csv") && (track = track_read(path, NULL, NULL, NULL))) {
        g_hash_table_insert(tracks, g_steal_pointer(&path), track);
    }
    return track;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(Scenario) scenario = fuzzed_scenario(take_first_file(&input));
    if (scenario) {
        g_autoptr(VrTrack) track =
            fuzzed_track(take_first_file(&input), "track.csv", scenario_track_format(scenario));
        const VrTrack *recording = track ? NULL : recording_of(scenario);
        track = track ? track : vr_track_new(0);
        set_params(scenario, input);
        VrModel model = scenario_model(scenario, recording ? recording : track);
        play(&model, recording ? RECORDING_TICKS : OWN_TRACK_TICKS);
    }
    return 0;
}
