/* Nocking, drawing, aiming and shooting. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

#define BOW "'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}], 'duration': 1"

typedef struct {
    Pose bow_hand, string_hand, head;
    double nock_distance;
} Stance;

/* A level draw of half a metre along +Z. */
static Stance level_stance(void)
{
    return (Stance){.bow_hand = {{0, 1.5, 0.5}, QUAT_IDENTITY},
                    .string_hand = {{0, 1.5, 0}, QUAT_IDENTITY},
                    .head = {{-0.1, 1.6, 0}, QUAT_IDENTITY},
                    .nock_distance = 0.1};
}

/* The string hand flies aside as it lets go, which must not reach the arrow. */
static Played *draw_in_rig(Stance stance, const char *rig_keys, const char *settings)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_pose(&keys, VR_HEAD, 0, stance.head, VR_LINEAR);
    vr_key_pose(&keys, VR_LEFT, 0, stance.bow_hand, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 0.1,
                vec3_add_scaled(stance.bow_hand.position, VEC3_FORWARD, -stance.nock_distance),
                VR_LINEAR);
    vr_key_pose(&keys, VR_RIGHT, 0.4, stance.string_hand, VR_SMOOTH);
    vr_key_move(&keys, VR_RIGHT, RELEASE_TIME,
                vec3_add(stance.string_hand.position, (Vec3){0.1, 0.1, 0.1}), VR_SUDDEN);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, RELEASE_TIME);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(formatted("{" BOW ", 'rig': {%s}}", rig_keys), track, settings);
}

static Vec3 arrow_velocity(Stance stance, const char *settings)
{
    g_autoptr(Played) played = draw_in_rig(stance, "", settings);
    return only_event(played, VR_EVENT_RELEASE)->velocity;
}

/* With the default bow, which gains 70 m/s for each metre of draw. */
static Vec3 velocity_for_draw(Vec3 draw)
{
    double length = vec3_length(draw);
    return vec3_scale(draw, (5 + 70 * (length - 0.15)) / length);
}

TEST(the_arrow_leaves_the_bow_hand_as_the_string_was_last_held)
{
    g_autoptr(Played) played = draw_in_rig(level_stance(), "", NULL);
    const VrEvent *release = only_event(played, VR_EVENT_RELEASE);
    assert_near(only_event(played, VR_EVENT_NOCK)->time, 0.1, 1e-9);
    assert_near(row_field(row_at(played, "bow", 0.45), VR_FIELD_DRAW), 0.5, 1e-9);
    assert_vec3_near(release->position, (Vec3){0, 1.5, 0.5}, 1e-12);
    assert_vec3_near(release->velocity, (Vec3){0, 0, 29.5}, 1e-9);
    assert_int_equal(only_attempt(played)->weapon, VR_KIND_BOW);
    assert_string_equal(last_row(played, "bow")->state, "held");
}

TEST(the_wrist_of_the_string_hand_does_not_aim)
{
    Stance stance = level_stance();
    stance.string_hand.rotation = quat_from_yaw(VR_PI / 2);
    assert_vec3_near(arrow_velocity(stance, NULL), arrow_velocity(level_stance(), NULL), 0);
}

TEST(speed_rises_with_the_draw_up_to_its_limit)
{
    const double draws[][2] = {{0.151, 5.07}, {0.4, 22.5}, {0.65, 40}, {0.9, 40}};
    for (size_t index = 0; index < VR_COUNT_OF(draws); index++) {
        Stance stance = level_stance();
        stance.string_hand.position.z = 0.5 - draws[index][0];
        assert_near(arrow_velocity(stance, NULL).z, draws[index][1], 1e-9);
    }
}

TEST(a_short_draw_shoots_nothing)
{
    Stance stance = level_stance();
    stance.string_hand.position.z = 0.5 - 0.149;
    g_autoptr(Played) played = draw_in_rig(stance, "", NULL);
    assert_near(only_event(played, VR_EVENT_UNNOCK)->numbers[0], 0.149, 1e-9);
    assert_int_equal(count_events(played, VR_EVENT_RELEASE), 0);
}

TEST(only_a_press_near_the_bow_hand_nocks)
{
    for (int centimetres = 29; centimetres <= 31; centimetres += 2) {
        Stance stance = level_stance();
        stance.nock_distance = centimetres / 100.0;
        g_autoptr(Played) played = draw_in_rig(stance, "", NULL);
        assert_int_equal(played->attempts.count, centimetres < 30);
    }
}

TEST(aiming_by_the_bow_hand_counts_only_the_draw_along_the_arrow)
{
    Stance stance = level_stance();
    stance.bow_hand.rotation = quat_from_yaw(vr_radians(60));
    assert_vec3_near(arrow_velocity(stance, "bow.aim=bowHand"),
                     velocity_for_draw((Vec3){sqrt(3) / 8, 0, 0.125}), 1e-9);
    assert_vec3_near(arrow_velocity(stance, "bow.aim=hands"), (Vec3){0, 0, 29.5}, 1e-9);
}

TEST(the_head_aims_only_while_it_sights_along_the_arrow)
{
    Stance stance = level_stance();
    stance.head.rotation = quat_from_yaw(vr_radians(8));
    Vec3 gaze = quat_forward(stance.head.rotation);
    assert_vec3_near(arrow_velocity(stance, "bow.aim=head bow.sightAngle=9"),
                     velocity_for_draw(vec3_scale(gaze, 0.5 * gaze.z)), 1e-9);
    assert_vec3_near(arrow_velocity(stance, "bow.aim=head bow.sightAngle=7"), (Vec3){0, 0, 29.5},
                     1e-9);
}

TEST(the_face_offset_draws_a_near_string_hand_toward_the_head)
{
    assert_vec3_near(arrow_velocity(level_stance(), "bow.faceOffset=0.5 bow.faceRadius=0.15"),
                     velocity_for_draw((Vec3){0.05, -0.05, 0.5}), 1e-9);
    assert_vec3_near(arrow_velocity(level_stance(), "bow.faceOffset=0.5 bow.faceRadius=0.14"),
                     (Vec3){0, 0, 29.5}, 1e-9);
}

TEST(a_personal_offset_is_in_the_frame_of_the_head)
{
    Stance stance = level_stance();
    stance.head.rotation = quat_from_yaw(VR_PI / 2);
    assert_vec3_near(arrow_velocity(stance, "bow.offsetX=0.03 bow.offsetY=0.02 bow.offsetZ=0.01"),
                     velocity_for_draw((Vec3){-0.01, -0.02, 0.53}), 1e-9);
}

TEST(draw_and_speed_are_in_room_units)
{
    g_autoptr(Played) played = draw_in_rig(level_stance(), "'scale': 4, 'yaw': 90", NULL);
    assert_vec3_near(only_event(played, VR_EVENT_RELEASE)->position, (Vec3){2, 6, 0}, 1e-9);
    assert_vec3_near(only_event(played, VR_EVENT_RELEASE)->velocity, (Vec3){4 * 29.5, 0, 0}, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrow_leaves_the_bow_hand_as_the_string_was_last_held),
        cmocka_unit_test(the_wrist_of_the_string_hand_does_not_aim),
        cmocka_unit_test(speed_rises_with_the_draw_up_to_its_limit),
        cmocka_unit_test(a_short_draw_shoots_nothing),
        cmocka_unit_test(only_a_press_near_the_bow_hand_nocks),
        cmocka_unit_test(aiming_by_the_bow_hand_counts_only_the_draw_along_the_arrow),
        cmocka_unit_test(the_head_aims_only_while_it_sights_along_the_arrow),
        cmocka_unit_test(the_face_offset_draws_a_near_string_hand_toward_the_head),
        cmocka_unit_test(a_personal_offset_is_in_the_frame_of_the_head),
        cmocka_unit_test(draw_and_speed_are_in_room_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
