#include "tests/support/play.h"

#include "sim/base/json.h"
#include "sim/base/start.h"
#include "sim/study/single/chosen_track.h"
#include "tests/support/invariants.h"

#include <stdlib.h>
#include <string.h>

static void apply_settings(Scenario *scenario, const char *settings)
{
    g_auto(GStrv) words = g_strsplit(settings ? settings : "", " ", -1);
    for (char **word = words; *word; word++) {
        if (**word == '\0') {
            continue;
        }
        g_auto(GStrv) sides = g_strsplit(*word, "=", 2);
        assert_non_null(sides[1]);
        GError *error = NULL;
        scenario_set(scenario, sides[0], sides[1], &error);
        assert_no_error(error);
    }
}

static void keep_events(Played *played, const VrEvents *events)
{
    for (size_t index = 0; index < events->list.count; index++) {
        VrEvent *event = VR_APPEND(played->events.list);
        *event = events->list.at[index];
        event->first_thing += played->events.things.count;
    }
    for (size_t index = 0; index < events->things.count; index++) {
        *VR_APPEND(played->events.things) = events->things.at[index];
    }
}

static void keep_attempts(Played *played, const VrRun *run)
{
    size_t count = 0;
    const VrAttempt *settled = vr_run_settled(run, &count);
    for (size_t index = 0; index < count; index++) {
        *VR_APPEND(played->attempts) = settled[index];
    }
}

static void keep_frame(Played *played, VrRun *run)
{
    const VrFrame *frame = vr_run_frame(run);
    *VR_APPEND(played->ticks) = (PlayedTick){vr_run_hash(run), played->rows.count, frame->count};
    for (size_t index = 0; index < frame->count; index++) {
        *VR_APPEND(played->rows) = frame->at[index];
    }
}

static void keep_run(Played *played, const VrModel *model)
{
    VrRun *run = vr_run_new(model);
    do {
        keep_events(played, vr_run_events(run));
        keep_attempts(played, run);
        keep_frame(played, run);
    } while (vr_run_step(run));
    played->last_tick = vr_run_tick(run);
    played->hash = vr_run_hash(run);
    played->totals = *vr_run_totals(run);
    vr_run_free(run);
}

static Played *play_scenario(Scenario *scenario, const VrTrack *track)
{
    static const VrTrack no_samples;
    start_simulator();
    VrModel model = scenario_model(scenario, track ? track : &no_samples);
    Played *played = g_new0(Played, 1);
    played->scenario = scenario;
    keep_run(played, &model);
    check_invariants(played, &model);
    return played;
}

Scenario *scenario_of(const char *json, const char *settings)
{
    const char *origin = source_path("scenarios/inline.json");
    GError *error = NULL;
    g_autoptr(cJSON) document = json_parse(double_quoted(json), strlen(json), origin, &error);
    assert_no_error(error);
    if (!json_member(document, "version")) {
        cJSON_AddNumberToObject(document, "version", 1);
    }
    Scenario *scenario = scenario_from_json(document, origin, &error);
    assert_no_error(error);
    apply_settings(scenario, settings);
    return scenario;
}

Scenario *scenario_at(const char *path)
{
    GError *error = NULL;
    Scenario *scenario = scenario_load(path, &error);
    assert_no_error(error);
    return scenario;
}

Played *play(const char *json, const VrTrack *track, const char *settings)
{
    return play_scenario(scenario_of(json, settings), track);
}

Played *play_file(const char *path, const VrTrack *track, const char *settings)
{
    Scenario *scenario = scenario_at(path);
    apply_settings(scenario, settings);
    if (track) {
        return play_scenario(scenario, track);
    }
    GError *error = NULL;
    g_auto(ChosenTrack) chosen = {0};
    choose_track(&chosen, scenario, NULL, NULL, &error);
    assert_no_error(error);
    scenario_free(scenario);
    return play_scenario(g_steal_pointer(&chosen.scenario), chosen.track);
}

void played_free(Played *played)
{
    scenario_free(played->scenario);
    free(played->events.list.at);
    free(played->events.things.at);
    free(played->attempts.at);
    free(played->ticks.at);
    free(played->rows.at);
    g_free(played);
}
