#include "sim/base/json_fields.h"
#include "sim/formats/replay/playback.h"
#include "sim/report/html/page.h"
#include "sim/report/html/pages.h"
#include "sim/report/html/take.h"
#include "sim/study/check/find.h"
#include "sim/study/single/recorder.h"

enum { MAX_DEVIATION_POINTS = 1000, MAX_DRAWN_FAILURES = 8 };

static Vec3 position_in(const Playback *playback, const char *id)
{
    const StoredThing *thing = playback_find(playback, id);
    double axes[] = {NAN, NAN, NAN};
    for (int axis = 0; thing && axis < 3; axis++) {
        axes[axis] = stored_value(thing, replay_find_field(playback->replay, vr_field_names[axis]));
    }
    return (Vec3){axes[0], axes[1], axes[2]};
}

/* Among the things that `mover` changed in this tick. */
static double largest_gap(const Playback *mover, const Playback *other)
{
    double largest = 0;
    for (size_t index = 0; index < mover->touched->len; index++) {
        const char *id = ((const StoredThing *)mover->touched->pdata[index])->id;
        largest = fmax(largest, vec3_distance(position_in(mover, id), position_in(other, id)));
    }
    return largest;
}

/* Pairs of a time and the largest gap since the pair before. Runs at two rates have none. */
static cJSON *deviation_json(const Replay *replay_a, const Replay *replay_b)
{
    cJSON *points = cJSON_CreateArray();
    g_autoptr(Playback) a = playback_new(replay_a);
    g_autoptr(Playback) b = playback_new(replay_b);
    double ticks =
        fmin(json_figure(replay_a->summary, "ticks"), json_figure(replay_b->summary, "ticks"));
    double stride = floor(ticks / MAX_DEVIATION_POINTS) + 1;
    double largest = 0;
    while (replay_a->rate == replay_b->rate && playback_step(a, NULL) && playback_step(b, NULL) &&
           !a->ended && !b->ended) {
        largest = fmax(largest, fmax(largest_gap(a, b), largest_gap(b, a)));
        if (fmod((double)a->tick, stride) == 0 || (double)a->tick == ticks) {
            const double point[] = {playback_time(a), largest};
            cJSON_AddItemToArray(points, cJSON_CreateDoubleArray(point, 2));
            largest = 0;
        }
    }
    return points;
}

bool page_of_diff(Output *output, const Replay *a, const Replay *b, const cJSON *results,
                  GError **error)
{
    g_autofree char *title = g_strdup_printf("%s and %s", a->name, b->name);
    g_autoptr(cJSON) page = page_new("diff", title, results);
    if (!page_add(page, "a", take_of_replay(a, error)) ||
        !page_add(page, "b", take_of_replay(b, error))) {
        return false;
    }
    page_add(page, "names", cJSON_CreateStringArray((const char *[]){a->name, b->name}, 2));
    page_add(page, "deviation", deviation_json(a, b));
    page_add_comparison_text(page, results);
    page_write(output, page);
    return true;
}

/* Each gives NULL if the file cannot be run, which its check has said already. */
static cJSON *take_of_scenario_file(const char *path, const CheckPlan *plan)
{
    g_autoptr(Scenario) scenario = scenario_load(path, NULL);
    g_auto(ChosenTrack) chosen = {0};
    bool is_ready = scenario && plan->adjust(plan->context, scenario, NULL) &&
                    choose_track(&chosen, scenario, NULL, plan->format, NULL);
    return is_ready ? take_of_run(&chosen, NULL) : NULL;
}

static cJSON *take_of_replay_file(const char *path)
{
    g_autoptr(Replay) replay = replay_load(path, NULL);
    g_auto(ChosenTrack) chosen = {0};
    return replay && choose_replayed(&chosen, replay, NULL) ? take_of_run(&chosen, NULL) : NULL;
}

static cJSON *failure_json(const Check *check, const CheckPlan *plan, bool is_drawn)
{
    cJSON *failure = cJSON_CreateObject();
    json_add_text(failure, "path", check->path);
    if (check->comparison) {
        page_add_comparison_text(failure, check->comparison);
    }
    if (is_drawn) {
        page_add(failure, "golden", attempts_with_outcomes(json_member(check->golden, "attempts")));
        page_add(failure, "take",
                 found_kind(check->path) == FOUND_REPLAY
                     ? take_of_replay_file(check->path)
                     : take_of_scenario_file(check->path, plan));
    }
    return failure;
}

void page_of_checks(Output *output, const GPtrArray *checks, const CheckPlan *plan,
                    const cJSON *results)
{
    g_autoptr(cJSON) page = page_new("check", "Golden checks", results);
    cJSON *failures = cJSON_AddArrayToObject(page, "failures");
    int drawn = 0;
    for (size_t index = 0; index < checks->len; index++) {
        const Check *check = checks->pdata[index];
        if (check_has_failed(check)) {
            bool is_drawn = check->summary && drawn++ < MAX_DRAWN_FAILURES;
            cJSON_AddItemToArray(failures, failure_json(check, plan, is_drawn));
        }
    }
    page_write(output, page);
}
