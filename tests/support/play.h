/* Plays a scenario through the library and keeps all that happened:
 *
 *     g_autoptr(Played) played = play("{'items': [{'id': 'axe', 'kind': 'axe', 'heldBy':
 * 'right'}]}", track, "throw.forceMultiplier=2 physics.flight=exact");
 *     assert_near(only_event(played, VR_EVENT_RELEASE)->velocity.z, 10, 1e-9);
 *
 * Every play also fails its test unless all numbers are finite, events come in order of time, and
 * a second run, resumed from snapshots at seeded ticks, agrees with the first at every tick. */
#pragma once

#include "core/synth/keyframes.h"
#include "core/vrsim.h"
#include "sim/formats/scenario/scenario.h"
#include "tests/support/files.h"

/* For a scenario's `world`. */
#define GROUND "{'id': 'ground', 'shape': 'plane'}"

typedef struct {
    uint64_t hash;
    size_t first_row, row_count; /* a stretch of Played.rows */
} PlayedTick;

typedef struct {
    Scenario *scenario;
    int64_t last_tick;
    uint64_t hash;
    VrTotals totals;
    VrEvents events;             /* of the whole run */
    VR_LIST(VrAttempt) attempts; /* in the order in which they were settled */
    VR_LIST(PlayedTick) ticks;
    VrFrame rows;
} Played;

/* `json` is a scenario with ' for ", and needs no `version`; formatted() puts numbers into it.
 * `track` stays the caller's. `settings` are KEY=VALUE words as for --set. Both may be NULL. */
Played *play(const char *json, const VrTrack *track, const char *settings);

/* The same for a scenario file. Without `track`, it takes the file's first, if there is one. */
Played *play_file(const char *path, const VrTrack *track, const char *settings);

/* The scenarios that those two start from. */
Scenario *scenario_of(const char *json, const char *settings);
Scenario *scenario_at(const char *path);

void played_free(Played *played);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Played, played_free)

/* Such as "spear#2"; "" for no thing. */
const char *id_of(const Played *played, VrThing thing);

/* A query for something that is not there fails the test and lists the events, unless its name
 * starts with find_ or count_. An event is "of" an id that is its `item` or its `other`; NULL
 * stands for any. */
size_t count_events(const Played *played, VrEventType type);
size_t count_events_of(const Played *played, VrEventType type, const char *id);
const VrEvent *nth_event(const Played *played, VrEventType type, size_t index); /* from 0 */
const VrEvent *nth_event_of(const Played *played, VrEventType type, const char *id, size_t index);

/* Each also asserts that there is no other. */
const VrEvent *only_event(const Played *played, VrEventType type);
const VrEvent *only_event_of(const Played *played, VrEventType type, const char *id);
const VrAttempt *only_attempt(const Played *played);

const VrAttempt *attempt_numbered(const Played *played, int number); /* from 1 */
size_t count_hits(const Played *played);                             /* among the attempts */

/* Its sum, mean or peak, as its table says. */
double measured(const Played *played, VrMeasure measure);

/* The first tick that ends at or after `time`. */
int64_t tick_at(const Played *played, double time);

const VrRow *find_row(const Played *played, const char *id, int64_t tick); /* may be NULL */
const VrRow *row_at_tick(const Played *played, const char *id, int64_t tick);
const VrRow *row_at(const Played *played, const char *id, double time);
const VrRow *last_row(const Played *played, const char *id); /* at the run's last tick */

Vec3 row_position(const VrRow *row);
Quat row_rotation(const VrRow *row);
Vec3 row_velocity(const VrRow *row);
Vec3 row_spin(const VrRow *row);
double row_field(const VrRow *row, VrField field);

void print_events(const Played *played);
