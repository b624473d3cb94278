/* Every shipped scenario can be resumed from any tick, and its replay verifies. */
#include "core/math/random.h"
#include "sim/study/check/find.h"
#include "sim/study/single/chosen_track.h"
#include "sim/study/single/simulate.h"
#include "tests/replay/stored_frames.h"
#include "tests/support/commands.h"

#include <stdlib.h>

enum { MEAN_GAP = 40, FOLLOWED_TICKS = 300 };

/* Shadows the run with one that was resumed from a snapshot. */
typedef struct {
    const VrModel *model;
    VrRandom random;
    VrRun *shadow;
    int64_t resumed_at;
    int resumes, resumes_in_collisions;
} Shadower;

static bool has_impact(const VrEvents *events)
{
    for (size_t index = 0; index < events->list.count; index++) {
        if (events->list.at[index].type == VR_EVENT_IMPACT) {
            return true;
        }
    }
    return false;
}

static bool shadow_tick(void *context, VrRun *run)
{
    Shadower *shadower = context;
    if (shadower->shadow) {
        assert_true(vr_run_step(shadower->shadow));
        assert_int_equal(vr_run_hash(shadower->shadow), vr_run_hash(run));
    }
    if (vr_run_tick(run) == shadower->resumed_at + FOLLOWED_TICKS) {
        g_clear_pointer(&shadower->shadow, vr_run_free);
    }
    bool collides = has_impact(vr_run_events(run));
    if (!shadower->shadow && (collides || vr_random_bits(&shadower->random) % MEAN_GAP == 0)) {
        VrState *snapshot = vr_run_snapshot(run);
        shadower->shadow = vr_run_resume(shadower->model, snapshot);
        free(snapshot);
        shadower->resumed_at = vr_run_tick(run);
        shadower->resumes++;
        shadower->resumes_in_collisions += collides;
    }
    return true;
}

static void shadow_scenario(Shadower *shadower, const char *path)
{
    GError *error = NULL;
    g_autoptr(Scenario) scenario = scenario_load(path, &error);
    assert_no_error(error);
    int earlier_resumes = shadower->resumes;
    g_auto(ChosenTrack) chosen = {0};
    choose_track(&chosen, scenario, NULL, NULL, &error);
    assert_no_error(error);
    VrModel model = chosen_model(&chosen);
    shadower->model = &model;
    run_result_free(simulate(&model, &(Observer){shadower, shadow_tick}, 1));
    g_clear_pointer(&shadower->shadow, vr_run_free);
    shadower->model = NULL;
    assert_true(shadower->resumes > earlier_resumes);
    assert_status(run_vrsim("run", path, "--record", "shipped.replay"), 0);
    assert_status(run_vrsim("replay", "shipped.replay"), 0);
    g_autoptr(Replay) replay = replay_load(scratch_path("shipped.replay"), &error);
    assert_no_error(error);
    assert_frames_are_stored(replay, &model);
}

TEST(every_scenario_resumes_and_replays_to_the_same_bits)
{
    g_autoptr(GPtrArray) paths = check_find((const char *[]){source_path("scenarios"), NULL}, NULL);
    Shadower shadower = {.random = vr_random_stream(15, 0, 0)};
    for (size_t index = 0; index < paths->len; index++) {
        g_autoptr(cJSON) json = json_load(paths->pdata[index], NULL);
        if (json_member(json, "version")) { /* The others are presets and track formats. */
            shadow_scenario(&shadower, paths->pdata[index]);
        }
    }
    assert_true(shadower.resumes_in_collisions >= 5);
    assert_true(shadower.resumes - shadower.resumes_in_collisions >= 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scenario_resumes_and_replays_to_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
