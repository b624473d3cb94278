/* A scenario, and then KEY=VALUE lines as for --set. The last is also given to --vary, --goal and
 * --shard. */
#include "sim/study/results/shard.h"
#include "sim/study/tune/goal.h"
#include "tests/fuzz/harness.h"

static void vary(const Scenario *scenario, const char *assignment)
{
    GError *error = NULL;
    g_auto(Grid) grid = {0};
    bool is_read = grid_parse(&grid, (const char *[]){assignment, NULL}, scenario, &error);
    check_outcome(is_read ? &grid : NULL, error);
    g_assert(!is_read || grid_point_count(&grid) <= GRID_MAX_POINTS);
}

static void take_as_goal_and_shard(const char *text)
{
    g_auto(Design) design = design_new();
    g_ptr_array_add(design.trials, g_strsplit("throws.csv ann", " ", -1));
    Goals goals = {0};
    Shard shard = {0};
    goals_add(&goals, text, &design, NULL);
    goals_add_objective(&goals, text, true, &design, NULL);
    goals_clear(&goals);
    g_assert(!shard_parse(&shard, text, &design, NULL) || shard.index < shard.count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(Scenario) scenario = fuzzed_scenario(take_first_file(&input));
    g_autofree char *text = g_strndup(input.size ? input.data : "", input.size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; scenario && *line; line++) {
        g_auto(GStrv) setting = g_strsplit(*line, "=", 2);
        if (g_strv_length(setting) == 2) {
            GError *error = NULL;
            bool is_set = scenario_set(scenario, setting[0], setting[1], &error);
            check_outcome(is_set ? scenario : NULL, error);
        }
        if (!line[1]) { /* Only the last, as a grid may hold 100,000 values. */
            vary(scenario, *line);
            take_as_goal_and_shard(*line);
        }
    }
    return 0;
}
