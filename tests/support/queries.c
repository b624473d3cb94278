/* The questions that a test asks of a played run. */
#include "tests/support/play.h"

#include "core/model/limits.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_EVENTS_PRINTED = 60 };

const char *id_of(const Played *played, VrThing thing)
{
    if (thing.class == VR_NOTHING) {
        return "";
    }
    const char *stem = vr_thing_stem(scenario_scene(played->scenario), thing);
    return thing.copy > 0 ? formatted("%s#%d", stem, thing.copy) : stem;
}

void print_events(const Played *played)
{
    for (size_t index = 0; index < MIN(played->events.list.count, MOST_EVENTS_PRINTED); index++) {
        const VrEvent *event = &played->events.list.at[index];
        print_error("  tick %" PRId64 ", %.6f s: %s %s %s\n", event->tick, event->time,
                    vr_event_table[event->type].type, id_of(played, event->item),
                    id_of(played, event->other));
    }
}

static bool is_event_of(const Played *played, const VrEvent *event, VrEventType type,
                        const char *id)
{
    return event->type == type && (!id || strcmp(id_of(played, event->item), id) == 0 ||
                                   strcmp(id_of(played, event->other), id) == 0);
}

size_t count_events_of(const Played *played, VrEventType type, const char *id)
{
    size_t count = 0;
    for (size_t index = 0; index < played->events.list.count; index++) {
        count += is_event_of(played, &played->events.list.at[index], type, id);
    }
    return count;
}

static _Noreturn void fail_on_count(const Played *played, VrEventType type, const char *id)
{
    print_events(played);
    fail_test("there are %zu %s events of %s", count_events_of(played, type, id),
              vr_event_table[type].type, id ? id : "anything");
}

const VrEvent *nth_event_of(const Played *played, VrEventType type, const char *id, size_t index)
{
    size_t seen = 0;
    for (size_t place = 0; place < played->events.list.count; place++) {
        const VrEvent *event = &played->events.list.at[place];
        if (is_event_of(played, event, type, id) && seen++ == index) {
            return event;
        }
    }
    fail_on_count(played, type, id);
}

const VrEvent *only_event_of(const Played *played, VrEventType type, const char *id)
{
    if (count_events_of(played, type, id) != 1) {
        fail_on_count(played, type, id);
    }
    return nth_event_of(played, type, id, 0);
}

size_t count_events(const Played *played, VrEventType type)
{
    return count_events_of(played, type, NULL);
}

const VrEvent *nth_event(const Played *played, VrEventType type, size_t index)
{
    return nth_event_of(played, type, NULL, index);
}

const VrEvent *only_event(const Played *played, VrEventType type)
{
    return only_event_of(played, type, NULL);
}

const VrAttempt *attempt_numbered(const Played *played, int number)
{
    for (size_t index = 0; index < played->attempts.count; index++) {
        if (played->attempts.at[index].number == number) {
            return &played->attempts.at[index];
        }
    }
    print_events(played);
    fail_test("there is no attempt %d among %zu", number, played->attempts.count);
}

const VrAttempt *only_attempt(const Played *played)
{
    if (played->attempts.count > 1) {
        print_events(played);
        fail_test("there are %zu attempts", played->attempts.count);
    }
    return attempt_numbered(played, 1);
}

size_t count_hits(const Played *played)
{
    size_t hits = 0;
    for (size_t index = 0; index < played->attempts.count; index++) {
        hits += played->attempts.at[index].hit;
    }
    return hits;
}

double measured(const Played *played, VrMeasure measure)
{
    return vr_tally_summary(&played->totals.measures[measure], vr_measure_table[measure].summary);
}

int64_t tick_at(const Played *played, double time)
{
    return (int64_t)ceil((time - VR_TIME_SLACK) * scenario_params(played->scenario)->physics_rate);
}

const VrRow *find_row(const Played *played, const char *id, int64_t tick)
{
    if (tick < 0 || tick > played->last_tick) {
        fail_test("there is no tick %" PRId64 "; the last is %" PRId64, tick, played->last_tick);
    }
    const PlayedTick *frame = &played->ticks.at[tick];
    for (size_t index = 0; index < frame->row_count; index++) {
        const VrRow *row = &played->rows.at[frame->first_row + index];
        if (strcmp(id_of(played, row->thing), id) == 0) {
            return row;
        }
    }
    return NULL;
}

const VrRow *row_at_tick(const Played *played, const char *id, int64_t tick)
{
    const VrRow *row = find_row(played, id, tick);
    if (!row) {
        print_events(played);
        fail_test("there is no %s at tick %" PRId64, id, tick);
    }
    return row;
}

const VrRow *row_at(const Played *played, const char *id, double time)
{
    return row_at_tick(played, id, tick_at(played, time));
}

const VrRow *last_row(const Played *played, const char *id)
{
    return row_at_tick(played, id, played->last_tick);
}

double row_field(const VrRow *row, VrField field)
{
    if (!vr_row_has(row, field)) {
        fail_test("a thing that is %s has no %s", row->state, vr_field_names[field]);
    }
    return row->values[field];
}

/* Of three fields in a row. */
static Vec3 row_vector(const VrRow *row, VrField first)
{
    return (Vec3){row_field(row, first), row_field(row, first + 1), row_field(row, first + 2)};
}

Vec3 row_position(const VrRow *row)
{
    return row_vector(row, VR_FIELD_X);
}

Quat row_rotation(const VrRow *row)
{
    Vec3 axis = row_vector(row, VR_FIELD_QX);
    return (Quat){axis.x, axis.y, axis.z, row_field(row, VR_FIELD_QW)};
}

Vec3 row_velocity(const VrRow *row)
{
    return row_vector(row, VR_FIELD_VX);
}

Vec3 row_spin(const VrRow *row)
{
    return row_vector(row, VR_FIELD_WX);
}
