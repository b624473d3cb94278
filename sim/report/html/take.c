#include "sim/report/html/take.h"

#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/formats/replay/playback.h"
#include "sim/report/html/film.h"
#include "sim/report/html/page.h"
#include "sim/report/html/scenery.h"
#include "sim/report/outcome.h"
#include "sim/study/single/recorder.h"

#include <string.h>

enum { MAX_EVENTS_OF_A_TYPE = 5000, MAX_SPEED_CURVES = 500 };

/* The stretch of the hand's speed that is shown, in seconds. */
#define BEFORE_RELEASE 0.4
#define AFTER_RELEASE 0.2

/* A type of event that is too frequent to list is thinned evenly over the run. */
typedef struct {
    cJSON *list;
    const cJSON *counts; /* by type, in the whole run */
    GHashTable *seen;    /* the same so far, by the member of `counts` */
} EventList;

static void add_event(EventList *events, cJSON *event)
{
    const char *type = json_text(event, "type");
    const cJSON *count = type ? json_member(events->counts, type) : NULL;
    guint seen = GPOINTER_TO_UINT(g_hash_table_lookup(events->seen, count));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to keep a number
    g_hash_table_insert(events->seen, (void *)count, GUINT_TO_POINTER(seen + 1));
    if (count && fmod(seen, ceil(count->valuedouble / MAX_EVENTS_OF_A_TYPE)) == 0) {
        page_round_numbers(event);
        cJSON_AddItemToArray(events->list, event);
    } else {
        cJSON_Delete(event);
    }
}

static void add_lines(EventList *events, const char *lines)
{
    for (const char *end = NULL; lines && (end = strchr(lines, '\n')); lines = end + 1) {
        add_event(events, json_parse(lines, (size_t)(end - lines), "", NULL));
    }
}

static bool add_events(cJSON *take, const Replay *replay, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    EventList events = {cJSON_AddArrayToObject(take, "events"),
                        json_member(replay->summary, "events"), seen};
    cJSON_AddItemToObject(take, "eventCounts", cJSON_Duplicate(events.counts, true));
    g_autoptr(Playback) playback = playback_new(replay);
    while (playback_step(playback, error)) {
        if (playback->ended) {
            return true;
        }
        add_lines(&events, playback->events);
    }
    return false;
}

static double sample_rate(const VrTrack *track)
{
    return (double)(track->count - 1) / vr_track_duration(track);
}

/* Without the attempts. */
static cJSON *start_take(const Replay *replay, const Scenario *scenario, GError **error)
{
    cJSON *film = film_json(replay, error);
    if (!film) {
        return NULL;
    }
    g_autoptr(cJSON) take = cJSON_CreateObject();
    json_add_figure(take, "rate", replay->rate);
    json_add_figure(take, "ticks", json_figure(replay->summary, "ticks"));
    json_add_figure(take, "sampleRate",
                    replay->track->count > 1 ? sample_rate(replay->track) : NAN);
    scenery_add_json(take, scenario_scene(scenario), scenario_params(scenario));
    cJSON_AddItemToObject(take, "film", film);
    return add_events(take, replay, error) ? g_steal_pointer(&take) : NULL;
}

cJSON *attempts_with_outcomes(const cJSON *attempts)
{
    cJSON *copy = cJSON_Duplicate(attempts, true);
    cJSON *attempt = NULL;
    cJSON_ArrayForEach (attempt, copy) {
        g_autofree char *outcome = outcome_text(attempt);
        json_add_text(attempt, "outcome", outcome);
    }
    return copy;
}

cJSON *take_of_replay(const Replay *replay, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Scenario) scenario = replay_scenario(replay, warnings, error);
    cJSON *take = scenario ? start_take(replay, scenario, error) : NULL;
    if (take) {
        cJSON_AddItemToObject(take, "attempts",
                              attempts_with_outcomes(json_member(replay->summary, "attempts")));
    }
    return take;
}

/* Pairs of the time from the release and the speed in the room, between neighbouring samples. */
static cJSON *hand_speeds(const VrModel *model, const VrAttempt *attempt)
{
    const VrTrack *track = model->track;
    const Pose *poses = track->devices[attempt->hand].poses;
    cJSON *points = cJSON_CreateArray();
    size_t last = vr_track_sample_at(track, attempt->time + AFTER_RELEASE);
    for (size_t at = vr_track_sample_at(track, attempt->time - BEFORE_RELEASE) + 1; at <= last;
         at++) {
        double step = track->times[at] - track->times[at - 1];
        if (step > 0 &&
            vr_track_is_continuous(track, attempt->hand, at, model->params.track_max_speed)) {
            const double point[] = {track->times[at] - attempt->time,
                                    vec3_distance(poses[at].position, poses[at - 1].position) /
                                        step};
            cJSON_AddItemToArray(points, cJSON_CreateDoubleArray(point, 2));
        }
    }
    page_round_numbers(points);
    return points;
}

static cJSON *full_attempts(const VrModel *model, const RunResult *result)
{
    g_autoptr(cJSON) plain = attempts_json(model, result->attempts.at, result->attempts.count);
    cJSON *attempts = attempts_with_outcomes(plain);
    size_t stride = result->attempts.count / MAX_SPEED_CURVES + 1;
    cJSON *json = attempts->child;
    for (size_t index = 0; index < result->attempts.count; index++, json = json->next) {
        const VrAttempt *attempt = &result->attempts.at[index];
        if (attempt->hand != VR_NO_HAND && index % stride == 0) {
            cJSON_AddItemToObject(json, "handSpeeds", hand_speeds(model, attempt));
        }
    }
    return attempts;
}

cJSON *take_of_run(const ChosenTrack *chosen, GError **error)
{
    VrModel model = chosen_model(chosen);
    g_autoptr(RunResult) result = NULL;
    g_autoptr(Replay) replay = record_run(chosen, &result, error);
    cJSON *take = replay ? start_take(replay, chosen->scenario, error) : NULL;
    if (take) {
        cJSON_AddItemToObject(take, "attempts", full_attempts(&model, result));
    }
    return take;
}
