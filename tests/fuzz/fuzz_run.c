/* A scenario, and then a track. Whatever the readers accept must run without a NaN or an abort. */
#include "core/vrsim.h"
#include "tests/fuzz/harness.h"

enum { MAX_TICKS = 200 };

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

static void play(const VrModel *model)
{
    static bool is_initialized = false;
    if (!is_initialized) {
        vr_initialize();
        is_initialized = true;
    }
    VrRun *run = vr_run_new(model);
    do {
        check_frame(vr_run_frame(run));
        check_events(vr_run_events(run));
    } while (vr_run_tick(run) < MAX_TICKS && vr_run_step(run));
    vr_run_free(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(Scenario) scenario = fuzzed_scenario(take_first_file(&input));
    if (scenario) {
        g_autoptr(VrTrack) track =
            fuzzed_track(input, "track.csv", scenario_track_format(scenario));
        track = track ? track : vr_track_new(0);
        VrModel model = scenario_model(scenario, track);
        play(&model);
    }
    return 0;
}
