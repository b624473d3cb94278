/* The synthetic archer, beside twelve people recorded by Liebers and colleagues (CHI 2021). */
#include "sim/base/json.h"
#include "sim/study/figures/moments.h"
#include "tests/real/people.h"
#include "tests/support/program.h"

static void add_draw_times(Values *times, const VrTrack *track)
{
    double nocked = 0;
    for (size_t i = 1; i < track->count; i++) {
        bool is_down = vr_track_is_down(track, VR_RIGHT, i, VR_TRIGGER);
        if (is_down && !vr_track_is_down(track, VR_RIGHT, i - 1, VR_TRIGGER)) {
            nocked = track->times[i];
        } else if (!is_down && vr_track_is_down(track, VR_RIGHT, i - 1, VR_TRIGGER)) {
            *VR_APPEND(*times) = track->times[i] - nocked;
        }
    }
}

TEST(an_archer_draws_for_as_long_as_real_ones)
{
    Values real = {0};
    Values synthetic = {0};
    for (int person = 1; person <= 12; person++) {
        for (int shot = 1; shot <= 12; shot += 3) {
            g_autoptr(VrTrack) track = read_real(
                formatted("%s/Archery_p%d_WithoutNormalization_session2_repetition%d.csv%s",
                          shared_path("data/archery"), person, shot, person > 1 ? ".zst" : ""),
                "archery");
            add_draw_times(&real, track);
        }
    }
    g_autoptr(VrTrack) track = track_of(range_of("archer", 5, BOW, "'position': [0, 1.4, 4]"), "");
    add_draw_times(&synthetic, track);
    compare("archery: from nocking to release, s", median_of(&real), median_of(&synthetic), 1.5);
}

/* Of arrows, where they cross the target's plane. */
typedef struct {
    double speed, right, up;
} Shooting;

/* From the launches that the study's game logged, by the closed form of its flight. */
static Shooting logged_shooting(int person)
{
    enum { NAME, DX, DY, DZ, SPEED, X, Y, Z, COLUMNS };
    g_auto(GStrv) lines = g_strsplit(file_text(shared_path("data/archery/launches.csv")), "\n", -1);
    Moments speed = {0};
    Moments right = {0};
    Moments up = {0};
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, formatted("Archery_p%d_", person))) {
            continue;
        }
        g_auto(GStrv) cells = g_strsplit(*line, ",", COLUMNS);
        double shot[COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            shot[column] = g_ascii_strtod(cells[column], NULL);
        }
        double way = (32 - shot[Z]) / shot[DZ];
        double time = way / shot[SPEED];
        moments_add(&speed, shot[SPEED]);
        moments_add(&right, shot[X] + way * shot[DX]);
        moments_add(&up, shot[Y] + way * shot[DY] - 9.81 / 2 * time * (time + 0.005));
    }
    return (Shooting){moments_mean(&speed), moments_deviation(&right), moments_deviation(&up)};
}

static Shooting synthetic_shooting(const char *group)
{
    const char *path = scratch_json(
        "archers.json", formatted("{'version': 1, 'extends': '%s', 'players': [{'model': 'archer', "
                                  "'attempts': 200, %s}]}",
                                  shared_path("data/archery/archery.scenario.json"), group));
    Outcome outcome = run_vrsim("run", path, "--json");
    assert_status(outcome, 0);
    g_autoptr(cJSON) json = cJSON_Parse(outcome.out);
    return (Shooting){json_member(json, "releaseSpeed")->valuedouble,
                      json_member(json, "spreadRight")->valuedouble,
                      json_member(json, "spreadUp")->valuedouble};
}

TEST(a_middling_archer_shoots_like_the_median_person)
{
    Values speeds = {0};
    Values rights = {0};
    Values ups = {0};
    for (int person = 1; person <= 12; person++) {
        Shooting real = logged_shooting(person);
        *VR_APPEND(speeds) = real.speed;
        *VR_APPEND(rights) = real.right;
        *VR_APPEND(ups) = real.up;
    }
    Shooting middling = synthetic_shooting("'params': {'player.x': 20.3, 'player.z': 28}");
    compare("archery: arrow speed, m/s", median_of(&speeds), middling.speed, 1.1);
    compare("archery: spread sideways, m", median_of(&rights), middling.right, 1.25);
    compare("archery: spread upward, m", median_of(&ups), middling.up, 1.25);
}

TEST(like_gives_an_archer_a_persons_speed_and_spread)
{
    for (int person = 1; person <= 7; person += 3) {
        Shooting real = logged_shooting(person);
        Shooting twin = synthetic_shooting(
            formatted("'like': '%s/Archery_p%d_*'", shared_path("data/archery"), person));
        compare(formatted("like p%d: arrow speed, m/s", person), real.speed, twin.speed, 1.02);
        compare(formatted("like p%d: spread sideways, m", person), real.right, twin.right, 1.2);
        compare(formatted("like p%d: spread upward, m", person), real.up, twin.up, 1.2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archer_draws_for_as_long_as_real_ones),
        cmocka_unit_test(a_middling_archer_shoots_like_the_median_person),
        cmocka_unit_test(like_gives_an_archer_a_persons_speed_and_spread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
