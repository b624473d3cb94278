/* What `explain` promises, `run` must do: hit inside each window, and miss just outside it. */
#include "core/math/random.h"
#include "tests/support/commands.h"

enum { SEED = 1 };

typedef struct {
    const char *scenario;
    const char *track; /* a native one; NULL for the scenario's synthetic player */
    const char *setting;
    int attempt;
} Case;

static int checked_edges;

static const cJSON *explain_case(const Case *asked)
{
    return json_of(run_vrsim("explain", "--json", "--attempt", formatted("%d", asked->attempt),
                             "--set", asked->setting, asked->scenario, asked->track),
                   0);
}

/* Whether the attempt that is released at `time` hits. Its number may have changed. */
static bool run_hits(const Case *asked, const char *setting, const char *track, double time)
{
    Outcome run = run_vrsim("run", "--attempts", "-", "--set", asked->setting, "--set", setting,
                            asked->scenario, track);
    assert_status(run, 0);
    for (size_t row = 0; row + 1 < count_lines(run.out); row++) {
        if (fabs(g_ascii_strtod(csv_cell(run.out, row, "time"), NULL) - time) < 1e-6) {
            return *csv_cell(run.out, row, "hitTarget") != '\0';
        }
    }
    return false;
}

static void check_value(const Case *asked, const cJSON *found, const cJSON *part, double value,
                        bool hits)
{
    const char *setting = formatted("%s=%.6g", json_text(part, "key"), value);
    if (run_hits(asked, setting, asked->track, json_figure(found, "time")) != hits) {
        fail_test("%s, attempt %d: %s should %s", asked->scenario, asked->attempt, setting,
                  hits ? "hit" : "miss");
    }
}

static void check_range(const Case *asked, const cJSON *found, const cJSON *part, VrRandom *random)
{
    double step = json_figure(part, "step");
    const cJSON *window = NULL;
    cJSON_ArrayForEach (window, json_member(part, "windows")) {
        double from = json_figure(window, "from");
        double to = json_figure(window, "to");
        check_value(asked, found, part, from, true);
        check_value(asked, found, part, to, true);
        check_value(asked, found, part, step * round(vr_random_uniform(random, from, to) / step),
                    true);
        if (from > json_figure(part, "from")) {
            check_value(asked, found, part, from - step, false);
            checked_edges++;
        }
        if (to < json_figure(part, "to")) {
            check_value(asked, found, part, to + step, false);
            checked_edges++;
        }
    }
}

static size_t column_named(const char *header, const char *name)
{
    g_auto(GStrv) names = g_strsplit(header, ",", -1);
    size_t column = 0;
    while (names[column] && !g_str_equal(names[column], name)) {
        column++;
    }
    assert_non_null(names[column]);
    return column;
}

/* Edits the file as a user would: the trigger now comes up at `wanted`, not at `actual`. */
static const char *track_let_go_at(const char *path, const char *hand, double actual, double wanted)
{
    g_auto(GStrv) lines = g_strsplit(file_text(path), "\n", -1);
    size_t trigger = column_named(lines[0], formatted("%s_trigger", hand));
    for (char **line = lines + 1; *line && **line; line++) {
        double time = g_ascii_strtod(*line, NULL) + 1e-7;
        if (time > MIN(actual, wanted) && time < MAX(actual, wanted)) {
            g_auto(GStrv) cells = g_strsplit(*line, ",", -1);
            cells[trigger][0] = wanted > actual ? '1' : '0';
            g_free(*line);
            *line = g_strjoinv(",", cells);
        }
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    return scratch_file("edited.csv", text);
}

static bool is_in_a_window(const cJSON *timing, const cJSON *trial)
{
    double offset = json_figure(trial, "offset");
    const cJSON *window = NULL;
    cJSON_ArrayForEach (window, json_member(timing, "windows")) {
        if (offset >= json_figure(window, "from") && offset <= json_figure(window, "to")) {
            return true;
        }
    }
    return false;
}

static void check_release(const Case *asked, const cJSON *found, const cJSON *trial)
{
    double time = json_figure(found, "time") + json_figure(trial, "offset");
    const char *track =
        track_let_go_at(asked->track, json_text(found, "hand"), json_figure(found, "time"), time);
    if (run_hits(asked, asked->setting, track, time) !=
        is_in_a_window(json_member(found, "timing"), trial)) {
        fail_test("%s, attempt %d: wrong about a release at %g s", asked->scenario, asked->attempt,
                  time);
    }
}

static void check_timing(const Case *asked, const cJSON *found)
{
    const cJSON *timing = json_member(found, "timing");
    const cJSON *trial = NULL;
    cJSON_ArrayForEach (trial, json_member(timing, "trials")) {
        if (trial->next && is_in_a_window(timing, trial) != is_in_a_window(timing, trial->next)) {
            check_release(asked, found, trial);
            check_release(asked, found, trial->next);
            checked_edges++;
        }
    }
}

static void check_one_choice(const Case *asked, const cJSON *found, const cJSON *part,
                             VrRandom *random)
{
    const cJSON *trials = json_member(part, "trials");
    const cJSON *trial =
        cJSON_GetArrayItem(trials, (int)vr_random_uniform(random, 0, cJSON_GetArraySize(trials)));
    const char *setting = formatted("%s=%s", json_text(part, "key"), json_text(trial, "value"));
    assert_int_equal(run_hits(asked, setting, asked->track, json_figure(found, "time")),
                     json_flag(trial, "hit"));
}

static void check_case(const Case *asked, VrRandom *random)
{
    const cJSON *found = explain_case(asked);
    const cJSON *part = NULL;
    cJSON_ArrayForEach (part, found) {
        if (json_member(part, "step")) {
            check_range(asked, found, part, random);
        } else if (json_member(part, "key")) {
            check_one_choice(asked, found, part, random);
        }
    }
    if (asked->track) {
        check_timing(asked, found);
    }
}

TEST(with_every_weapon)
{
    static const struct {
        const char *scenario, *track, *key;
        double low, high;
        int attempts;
    } ranges[] = {
        {"throwing-range", "throws", "targets.dummy.z", 5, 9, 10},
        {"spear-range", "spear-throws", "aimAssist.turnRate", 1, 4, 6},
        {"bomb-range", "bomb-throws", "bomb.radius", 1, 4, 2},
        {"archery-range", "bow-shots", "bow.maxSpeed", 38, 44, 8},
    };
    checked_edges = 0;
    for (size_t index = 0; index < G_N_ELEMENTS(ranges); index++) {
        VrRandom random = vr_random_stream(SEED, index, 0);
        double value = vr_random_uniform(&random, ranges[index].low, ranges[index].high);
        Case asked = {source_path(formatted("scenarios/%s.json", ranges[index].scenario)),
                      source_path(formatted("recordings/%s.csv", ranges[index].track)),
                      formatted("%s=%.3f", ranges[index].key, value),
                      1 + (int)vr_random_uniform(&random, 0, ranges[index].attempts)};
        check_case(&asked, &random);
    }
    assert_true(checked_edges >= 10);
}

TEST(with_a_synthetic_player_who_adapts_or_does_not)
{
    VrRandom random = vr_random_stream(SEED, 0, 1);
    scratch_json("few.json", formatted("{'version': 1, 'extends': '%s',"
                                       " 'players': [{'id': 'novice', 'attempts': 10}]}",
                                       source_path("scenarios/spear-assist.json")));
    checked_edges = 0;
    check_case(&(Case){"few.json", NULL, "player.adapt=true", 2}, &random);
    check_case(&(Case){"few.json", NULL, "player.adapt=false", 2}, &random);
    assert_true(checked_edges >= 4);
}

TEST(with_a_real_archer)
{
    const char *scenario = shared_path("data/archery/archery.scenario.json");
    const char *shot =
        shared_path("data/archery/Archery_p1_WithoutNormalization_session1_repetition3.csv");
    assert_status(run_vrsim("convert", shot, "--format",
                            source_path("scenarios/formats/archery.format.json"), "--out",
                            "shot.csv"),
                  0);
    scratch_json("native.json",
                 formatted("{'version': 1, 'extends': '%s', 'trackFormat': null}", scenario));
    VrRandom random = vr_random_stream(SEED, 0, 2);
    checked_edges = 0;
    check_case(&(Case){"native.json", "shot.csv", "targets.target.radius=0.11", 1}, &random);
    assert_true(checked_edges >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_weapon),
        cmocka_unit_test(with_a_synthetic_player_who_adapts_or_does_not),
        cmocka_unit_test(with_a_real_archer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
