#include "sim/study/diff/replays.h"

#include "sim/base/json_fields.h"
#include "sim/formats/replay/playback.h"
#include "sim/study/diff/events.h"

enum { SIDE_A, SIDE_B, SIDES };
enum { AXES = 3 };

typedef struct {
    Playback *playbacks[SIDES];
    double tolerance;
    int field_in_b[MAX_STORED_FIELDS]; /* for each of a's */
    int axes[SIDES][AXES];
    GHashTable *contacts;      /* by id: when an attempt's item began to tumble, as a double */
    const cJSON *next_attempt; /* a's first that has not been released */
    cJSON *first, *largest;
    double largest_distance;
} Differ;

static const char *const axis_names[AXES] = {"x", "y", "z"};

static void match_fields(Differ *differ, const Replay *a, const Replay *b)
{
    for (size_t field = 0; field < a->fields->len; field++) {
        differ->field_in_b[field] = replay_find_field(b, a->fields->pdata[field]);
    }
    for (int axis = 0; axis < AXES; axis++) {
        differ->axes[SIDE_A][axis] = replay_find_field(a, axis_names[axis]);
        differ->axes[SIDE_B][axis] = replay_find_field(b, axis_names[axis]);
    }
}

static cJSON *place_json(const Playback *playback, const char *thing)
{
    cJSON *place = cJSON_CreateObject();
    json_add_figure(place, "tick", (double)playback->tick);
    json_add_figure(place, "time", playback_time(playback));
    json_add_text(place, "thing", thing);
    return place;
}

/* Returns the entry, for the two values to be added. */
static cJSON *note_first(Differ *differ, const char *thing, const char *field)
{
    const Playback *a = differ->playbacks[SIDE_A];
    differ->first = place_json(a->ended ? differ->playbacks[SIDE_B] : a, thing);
    json_add_text(differ->first, "field", field);
    return differ->first;
}

static void add_figures(cJSON *difference, double a, double b)
{
    json_add_figure(difference, "a", a);
    json_add_figure(difference, "b", b);
}

static void compare_fields(Differ *differ, const StoredThing *a, const StoredThing *b)
{
    const GPtrArray *names = differ->playbacks[SIDE_A]->replay->fields;
    for (int field = 0; !differ->first && field < (int)names->len; field++) {
        double in_a = stored_value(a, field);
        double in_b = stored_value(b, differ->field_in_b[field]);
        if (differ->field_in_b[field] != VR_NONE && bits_of(in_a) != bits_of(in_b)) {
            add_figures(note_first(differ, a->id, names->pdata[field]), in_a, in_b);
        }
    }
}

static void compare_exactly(Differ *differ, const char *id, const StoredThing *a,
                            const StoredThing *b)
{
    const char *state_a = a ? a->state : NULL;
    const char *state_b = b ? b->state : NULL;
    if (g_strcmp0(state_a, state_b) != 0) {
        json_add_text(note_first(differ, id, "state"), "a", state_a);
        json_add_text(differ->first, "b", state_b);
    } else if (a && b) {
        compare_fields(differ, a, b);
    }
}

static void compare_positions(Differ *differ, const StoredThing *a, const StoredThing *b)
{
    double places[SIDES][AXES];
    double squares[AXES];
    int worst = 0;
    for (int axis = 0; axis < AXES; axis++) {
        places[SIDE_A][axis] = stored_value(a, differ->axes[SIDE_A][axis]);
        places[SIDE_B][axis] = stored_value(b, differ->axes[SIDE_B][axis]);
        double gap = places[SIDE_A][axis] - places[SIDE_B][axis];
        squares[axis] = gap * gap;
        worst = squares[axis] > squares[worst] ? axis : worst;
    }
    double distance = sqrt(squares[0] + squares[1] + squares[2]);
    if (distance > differ->largest_distance) {
        differ->largest_distance = distance;
        cJSON_Delete(differ->largest);
        differ->largest = place_json(differ->playbacks[SIDE_A], a->id);
        json_add_figure(differ->largest, "distance", distance);
    }
    if (!differ->first && distance > differ->tolerance) {
        add_figures(note_first(differ, a->id, axis_names[worst]), places[SIDE_A][worst],
                    places[SIDE_B][worst]);
    }
}

static bool is_excused(const Differ *differ, const char *id)
{
    const double *contact =
        isnan(differ->tolerance) ? NULL : g_hash_table_lookup(differ->contacts, id);
    return contact && *contact <= playback_time(differ->playbacks[SIDE_A]);
}

static void compare_thing(Differ *differ, const char *id)
{
    const StoredThing *a = playback_find(differ->playbacks[SIDE_A], id);
    const StoredThing *b = playback_find(differ->playbacks[SIDE_B], id);
    if (isnan(differ->tolerance) && !differ->first) {
        compare_exactly(differ, id, a, b);
    }
    if (a && b && !is_excused(differ, id)) {
        compare_positions(differ, a, b);
    }
}

/* The other run's contact may come a tick sooner. */
static void note_released_attempts(Differ *differ)
{
    const Playback *playback = differ->playbacks[SIDE_A];
    const cJSON *attempt = differ->next_attempt;
    for (; attempt && json_figure(attempt, "time") <= playback_time(playback);
         attempt = attempt->next) {
        double contact = json_figure(attempt, "time") + json_figure(attempt, "flightTime") -
                         1 / playback->replay->rate;
        if (json_text(attempt, "item")) {
            g_hash_table_insert(differ->contacts, (void *)json_text(attempt, "item"),
                                g_memdup2(&contact, sizeof contact));
        }
    }
    differ->next_attempt = attempt;
}

static void compare_events(Differ *differ)
{
    g_autoptr(cJSON) difference = diff_events(differ->playbacks[SIDE_A], differ->playbacks[SIDE_B]);
    if (difference) {
        add_both(note_first(differ, json_text(difference, "thing"), json_text(difference, "field")),
                 json_member(difference, "a"), json_member(difference, "b"));
    }
}

/* What neither run touched is as it was. */
static void compare_tick(Differ *differ)
{
    note_released_attempts(differ);
    const Playback *a = differ->playbacks[SIDE_A];
    const Playback *b = differ->playbacks[SIDE_B];
    for (size_t index = 0; index < a->touched->len; index++) {
        compare_thing(differ, ((const StoredThing *)a->touched->pdata[index])->id);
    }
    for (size_t index = 0; index < b->touched->len; index++) {
        const char *id = ((const StoredThing *)b->touched->pdata[index])->id;
        const StoredThing *in_a = playback_find(a, id);
        if (!in_a || in_a->touched_at != a->tick) {
            compare_thing(differ, id);
        }
    }
    if (isnan(differ->tolerance) && !differ->first) {
        compare_events(differ);
    }
}

/* Says why the comparison cannot go on, if that is itself a difference. */
static void note_parting(Differ *differ)
{
    const Playback *a = differ->playbacks[SIDE_A];
    const Playback *b = differ->playbacks[SIDE_B];
    if (differ->first || !isnan(differ->tolerance) || (a->ended && b->ended)) {
        return;
    }
    if (a->ended || b->ended) {
        add_figures(note_first(differ, NULL, "ticks"), json_figure(a->replay->summary, "ticks"),
                    json_figure(b->replay->summary, "ticks"));
    } else {
        add_figures(note_first(differ, NULL, "time"), playback_time(a), playback_time(b));
    }
}

static bool compare_ticks(Differ *differ, GError **error)
{
    Playback *a = differ->playbacks[SIDE_A];
    Playback *b = differ->playbacks[SIDE_B];
    while (playback_step(a, error) && playback_step(b, error)) {
        if (a->ended || b->ended || playback_time(a) != playback_time(b)) {
            note_parting(differ);
            return true;
        }
        compare_tick(differ);
    }
    return false;
}

cJSON *diff_replays(const Replay *a, const Replay *b, double tolerance, GError **error)
{
    g_autoptr(Playback) playback_a = playback_new(a);
    g_autoptr(Playback) playback_b = playback_new(b);
    g_autoptr(GHashTable) contacts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Differ differ = {.playbacks = {playback_a, playback_b},
                     .tolerance = tolerance,
                     .contacts = contacts,
                     .next_attempt = json_member(a->summary, "attempts")->child};
    match_fields(&differ, a, b);
    bool done = compare_ticks(&differ, error);
    g_autoptr(cJSON) comparison = compare_summaries(a->summary, b->summary, tolerance);
    if (differ.first) {
        comparison_fail(comparison);
    }
    json_add_part(comparison, "first", differ.first);
    json_add_part(comparison, "largest", differ.largest);
    return done ? g_steal_pointer(&comparison) : NULL;
}
