/* Compares what a replay stores with the whole frames of a fresh run. */
#pragma once

#include "sim/formats/names.h"
#include "sim/formats/replay/playback.h"
#include "sim/study/single/simulate.h"
#include "tests/support/check.h"

typedef struct {
    Playback *playback;
    const VrScene *scene;
} Comparer;

static inline bool assert_tick_is_stored(void *context, VrRun *run)
{
    const Comparer *comparer = context;
    assert_true(playback_step(comparer->playback, NULL));
    const VrFrame *frame = vr_run_frame(run);
    assert_int_equal(g_hash_table_size(comparer->playback->by_id), frame->count);
    for (const VrRow *row = frame->at; row < frame->at + frame->count; row++) {
        g_autofree char *id = thing_id(comparer->scene, row->thing);
        const StoredThing *thing = playback_find(comparer->playback, id);
        assert_non_null(thing);
        assert_string_equal(thing->state, row->state);
        for (int field = 0; field < VR_FIELD_COUNT; field++) {
            double value = vr_row_has(row, field) ? row->values[field] : NAN;
            if (bits_of(stored_value(thing, field)) != bits_of(value)) {
                fail_test("at %g s, %s %s is %.17g but stored as %.17g", vr_run_time(run), id,
                          vr_field_names[field], value, stored_value(thing, field));
            }
        }
    }
    return true;
}

static inline void assert_frames_are_stored(const Replay *replay, const VrModel *model)
{
    g_autoptr(Playback) playback = playback_new(replay);
    Comparer comparer = {playback, model->scene};
    run_result_free(simulate(model, &(Observer){&comparer, assert_tick_is_stored}, 1));
    assert_true(playback_step(playback, NULL) && playback->ended);
}
