/* The synthetic duelist, beside plays of Beat Saber that the MetaGuard project published. */
#include "core/model/path.h"
#include "sim/study/figures/moments.h"
#include "tests/real/people.h"

typedef struct {
    Values speeds, durations;
    Moments lateness;
} Swings;

static Stroke add_swing(Swings *swings, const VrTrack *track, double time)
{
    Stroke stroke = fastest_stroke(track, time - 0.15, time + 0.15, 1, NULL);
    *VR_APPEND(swings->speeds) = vec3_length(stroke.velocity);
    *VR_APPEND(swings->durations) = stroke.duration;
    return stroke;
}

/* Each target is a note, and is where the game cut it halfway along its path. A note is at the
 * player on its beat, so its distance then tells how early the cut was. */
static void add_cuts(Swings *swings, const char *name)
{
    const char *stem = formatted("%s/%s", shared_path("data/beatsaber"), name);
    g_autoptr(VrTrack) track = read_real(formatted("%s.bsor", stem), NULL);
    g_autoptr(Scenario) scenario = scenario_load(formatted("%s.scenario.json", stem), NULL);
    const VrScene *scene = scenario_scene(scenario);
    const char *cuts = file_text(formatted("%s.cuts.csv", stem));
    for (const VrTarget *note = scene->targets; note < scene->targets + scene->target_count;
         note++) {
        if (strstr(cuts, formatted("\n%s,right,", note->id))) {
            double time = (note->spawn + note->despawn) / 2;
            VrLeg leg = vr_target_leg(note, time);
            double head = track->devices[VR_HEAD].poses[vr_track_sample_at(track, time)].position.z;
            moments_add(&swings->lateness, (vr_leg_position(&leg, time).z - head) / leg.velocity.z);
            add_swing(swings, track, time);
        }
    }
}

TEST(a_duelist_swings_more_calmly_than_a_beat_saber_player)
{
    Swings real = {0};
    add_cuts(&real, "play1");
    add_cuts(&real, "play2");
    g_autoptr(VrTrack) track =
        track_of("{'players': [{'model': 'duelist', 'attempts': 60}],"
                 " 'items': [{'id': 'saber', 'kind': 'saber', 'heldBy': 'right'}],"
                 " 'turrets': [{'id': 't', 'position': [0, 1.4, 12.65], 'jitter': 0}]}",
                 "");
    Swings synthetic = {0};
    for (int arrival = 2; arrival < 62; arrival++) {
        moments_add(&synthetic.lateness,
                    add_swing(&synthetic, track, arrival - 0.03).time - arrival);
    }
    compare("sabers: top speed of the tip, m/s", median_of(&real.speeds),
            median_of(&synthetic.speeds), 4);
    compare("sabers: time above half of it, s", median_of(&real.durations),
            median_of(&synthetic.durations), 2);
    compare("sabers: spread of timing, s", moments_deviation(&real.lateness),
            moments_deviation(&synthetic.lateness), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duelist_swings_more_calmly_than_a_beat_saber_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
