#include "tests/support/invariants.h"

#include "core/math/random.h"
#include "core/model/limits.h"
#include "sim/formats/roster.h"

#include <inttypes.h>
#include <stdlib.h>

/* A run is resumed about this often at any ticks, and as often at ticks with events. */
enum { RESUMPTIONS = 8 };

static void check_row(const Played *played, const VrRow *row, int64_t tick)
{
    for (int field = 0; field < VR_FIELD_COUNT; field++) {
        if (vr_row_has(row, field) && !isfinite(row->values[field])) {
            fail_test("tick %" PRId64 ": %s of %s is %g", tick, vr_field_names[field],
                      id_of(played, row->thing), row->values[field]);
        }
    }
}

static void check_frames(const Played *played)
{
    assert_int_equal(played->ticks.count, played->last_tick + 1);
    for (int64_t tick = 0; tick <= played->last_tick; tick++) {
        const PlayedTick *frame = &played->ticks.at[tick];
        for (size_t row = 0; row < frame->row_count; row++) {
            check_row(played, &played->rows.at[frame->first_row + row], tick);
        }
    }
}

static void check_event_values(const Played *played, const VrEvent *event)
{
    const VrEventInfo *info = &vr_event_table[event->type];
    for (const VrEventField *field = info->fields; field->key; field++) {
        VrValue value = vr_event_value(&played->events, event, field->slot);
        if (!isfinite(value.number) || !isfinite(vec3_length(value.vector))) {
            fail_test("tick %" PRId64 ": %s of %s is not finite", event->tick, field->key,
                      info->type);
        }
    }
}

static void check_events(const Played *played, double rate)
{
    double latest = 0;
    for (size_t index = 0; index < played->events.list.count; index++) {
        const VrEvent *event = &played->events.list.at[index];
        double earliest = vr_max(latest, (double)(event->tick - 1) / rate - VR_TIME_SLACK);
        if (!(event->time >= earliest &&
              event->time <= (double)event->tick / rate + VR_TIME_SLACK)) {
            print_events(played);
            fail_test("event %zu, at %.17g s, is out of order or not in its tick", index,
                      event->time);
        }
        latest = event->time;
        check_event_values(played, event);
    }
}

static void check_attempt_numbers(const Played *played)
{
    for (size_t number = 1; number <= played->attempts.count; number++) {
        const VrAttempt *attempt = attempt_numbered(played, (int)number);
        assert_true(isfinite(attempt->flight_time + attempt->range));
    }
}

static bool same_figure(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

/* An attempt's figures are not part of the hash. */
static void check_same_attempts(const Played *played, const VrRun *run)
{
    size_t count = 0;
    const VrAttempt *settled = vr_run_settled(run, &count);
    for (size_t index = 0; index < count; index++) {
        const VrAttempt *again = &settled[index];
        const VrAttempt *first = attempt_numbered(played, again->number);
        assert_int_equal(again->hit_target, first->hit_target);
        assert_int_equal(again->intended_target, first->intended_target);
        assert_true(same_figure(again->miss_distance, first->miss_distance));
        assert_true(same_figure(again->radial_error, first->radial_error));
        assert_true(same_figure(again->flight_time, first->flight_time));
    }
}

static bool is_time_to_resume(const Played *played, const VrRun *run, VrRandom *random)
{
    bool eventful = vr_run_events(run)->list.count > 0;
    size_t chances = eventful ? played->events.list.count : played->ticks.count;
    return vr_random_uniform(random, 0, (double)chances) < RESUMPTIONS;
}

static VrRun *resume(VrRun *run, const VrModel *model)
{
    VrState *snapshot = vr_run_snapshot(run);
    vr_run_free(run);
    VrRun *fresh = vr_run_resume(model, snapshot);
    free(snapshot);
    return fresh;
}

/* This run asks for no frames, which also shows that reading them changed nothing. */
static void check_resuming(const Played *played, const VrModel *model)
{
    VrRandom random = vr_random_stream(played->hash, 0, 0);
    VrRun *run = vr_run_new(model);
    int64_t resumed_at = -1;
    do {
        int64_t tick = vr_run_tick(run);
        if (tick > played->last_tick || vr_run_hash(run) != played->ticks.at[tick].hash) {
            fail_test("a second run, last resumed at tick %" PRId64 ", parts at tick %" PRId64,
                      resumed_at, tick);
        }
        check_same_attempts(played, run);
        if (is_time_to_resume(played, run, &random)) {
            run = resume(run, model);
            resumed_at = tick;
        }
    } while (vr_run_step(run));
    assert_int_equal(vr_run_tick(run), played->last_tick);
    assert_memory_equal(vr_run_totals(run), &played->totals, sizeof played->totals);
    vr_run_free(run);
}

static void check_change_is_listed(const Roster *active, const Member *member, int64_t tick)
{
    const Member *twin = g_hash_table_lookup(active->by_thing, &member->row.thing);
    if (member_has_changed(member) && (!twin || twin->last_seen != active->frame_count)) {
        fail_test("tick %" PRId64 ": %s changed without vr_item_changed", tick, member->id);
    }
}

/* Replays and the hash see an item only in the ticks in which it is marked as changed. */
static void check_active_frames(const VrModel *model)
{
    Roster whole = roster_new(model->scene, g_free);
    Roster active = roster_new(model->scene, g_free);
    VrRun *run = vr_run_new(model);
    do {
        roster_update(&whole, vr_run_frame(run));
        roster_follow(&active, run);
        for (size_t index = 0; index < whole.present.count; index++) {
            check_change_is_listed(&active, whole.present.at[index], vr_run_tick(run));
        }
        assert_int_equal(g_hash_table_size(active.by_thing), whole.present.count);
    } while (vr_run_step(run));
    vr_run_free(run);
    roster_clear(&whole);
    roster_clear(&active);
}

void check_invariants(const Played *played, const VrModel *model)
{
    check_frames(played);
    check_events(played, model->params.physics_rate);
    check_attempt_numbers(played);
    check_resuming(played, model);
    check_active_frames(model);
}
