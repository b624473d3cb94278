/* Settlers, dinos, tools, palettes and gestures, each at scale 1 and at scale 20. */
#include "tests/support/play.h"

static const double scales[] = {1, 20};
#define AT_EACH_SCALE(scale) \
    for (const double *(scale) = scales; (scale) < scales + G_N_ELEMENTS(scales); (scale)++)

static Played *play_town(const char *lists, double scale, VrKeyframes *keys, const char *settings)
{
    keys->duration += 1.5;
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play(formatted("{'params': {'table.enabled': true, 'grab.select': 'nearestHand'},"
                          "'rig': {'scale': %g}, 'world': [" GROUND "], %s}",
                          scale, lists),
                track, settings);
}

/* The hand rests at a point of the world from `time` for 0.2 s. */
static void visit(VrKeyframes *keys, VrDevice hand, double time, Vec3 point, double scale)
{
    vr_key_rest(keys, hand, time, time + 0.2, vec3_scale(point, 1 / scale));
}

/* Takes what is at `from` over an arc to `to`, within 1.2 s of `time`. */
static void carry(VrKeyframes *keys, VrDevice hand, double time, Vec3 from, Vec3 to, double scale)
{
    visit(keys, hand, time, from, scale);
    Vec3 apex = vec3_add_scaled(vec3_lerp(from, to, 0.5), VEC3_UP, 0.5);
    vr_key_move(keys, hand, time + 0.6, vec3_scale(apex, 1 / scale), VR_SMOOTH);
    visit(keys, hand, time + 1, to, scale);
    vr_key_press(keys, hand, VR_TRIGGER, time + 0.1, time + 1.1);
}

#define SETTLER "{'id': 'ann', 'kind': 'settler', 'position': [0, 0.05, 1]}"
#define DINO "{'id': 'rex', 'kind': 'dino', 'position': [1, 0.06, 1]}"
#define FOREST \
    "'volumes': [{'id': 'forest', 'kind': 'site', 'job': 'lumberjack', 'size': [0.5, 0.01, 0.5], " \
    "'position': [-1, 0, 1]}]"
#define BUTTON \
    "'volumes': [{'id': 'build', 'kind': 'button', 'radius': 0.04, 'position': [-0.5, 1, 0], " \
    "'palette': [{'name': 'bank'}, {'name': 'saloon', 'size': [0.4, 0.3, 0.4]}]}]"

static const Vec3 home = {0, 0.05, 1};

TEST(a_settler_dropped_on_a_site_gets_its_job)
{
    AT_EACH_SCALE(scale)
    {
        VrKeyframes keys = vr_keyframes(90);
        carry(&keys, VR_RIGHT, 0, home, (Vec3){-1, 0.5, 1}, *scale);
        g_autoptr(Played) played =
            play_town("'items': [" SETTLER
                      ", {'id': 'idle', 'kind': 'settler', 'position': [-1.2, 0.05, 1]}]," FOREST,
                      *scale, &keys, NULL);
        const VrEvent *job = only_event(played, VR_EVENT_JOB);
        assert_string_equal(job->word, "lumberjack");
        assert_string_equal(id_of(played, job->item), "ann");
        assert_near(job->time, 1.1 + sqrt(2 * 0.445 / 9.81), 0.02);
        assert_near(row_field(last_row(played, "ann"), VR_FIELD_SITE), 1, 0);
        assert_near(row_field(last_row(played, "ann"), VR_FIELD_SCALE), 1, 0);
    }
}

TEST(a_settler_mounts_rides_along_and_is_pinched_off)
{
    AT_EACH_SCALE(scale)
    {
        VrKeyframes keys = vr_keyframes(90);
        carry(&keys, VR_RIGHT, 0, home, (Vec3){1, 0.3, 1.05}, *scale);
        carry(&keys, VR_LEFT, 2, (Vec3){1, 0.06, 1}, (Vec3){2, 0.07, 1}, *scale);
        carry(&keys, VR_RIGHT, 4, (Vec3){2, 0.17, 1}, home, *scale);
        g_autoptr(Played) played =
            play_town("'items': [" SETTLER "," DINO "]", *scale, &keys, NULL);
        assert_string_equal(id_of(played, only_event(played, VR_EVENT_MOUNT)->other), "rex");
        assert_string_equal(row_at(played, "ann", 2.6)->state, "mounted");
        assert_vec3_near(row_position(row_at(played, "ann", 2.6)), (Vec3){1.5, 0.675, 1}, 1e-9);
        assert_near(only_event(played, VR_EVENT_DISMOUNT)->time, 4.1, 1e-9);
        assert_vec3_near(row_position(last_row(played, "ann")), home, 0.01);
        assert_vec3_near(row_position(last_row(played, "rex")), (Vec3){2, 0.06, 1}, 0.01);
    }
}

TEST(a_dino_takes_one_rider)
{
    VrKeyframes keys = vr_keyframes(90);
    carry(&keys, VR_RIGHT, 0, home, (Vec3){1, 0.3, 1}, 1);
    g_autoptr(Played) played =
        play_town("'items': [" SETTLER "," DINO
                  ", {'id': 'bob', 'kind': 'settler', 'position': [1, 0.17, 1]}]",
                  1, &keys, NULL);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_MOUNT)->item), "bob");
}

/* The left hand takes the palette, and the right one its second building and then the hammer. */
static Played *build_saloon(double scale, const char *settings)
{
    VrKeyframes keys = vr_keyframes(90);
    visit(&keys, VR_LEFT, 0, (Vec3){-0.5, 1, 0}, 1);
    visit(&keys, VR_LEFT, 0.5, (Vec3){-0.1, 1, 0.3}, 1);
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 0.1, 2);
    carry(&keys, VR_RIGHT, 1, vec3_scale((Vec3){-0.04, 1.02, 0.3}, scale), (Vec3){0, 0.2, 1},
          scale);
    carry(&keys, VR_RIGHT, 3, (Vec3){1, 0.02, 1}, (Vec3){0, 0.31, 1}, scale);
    return play_town(
        "'items': [{'id': 'hammer', 'kind': 'tool', 'position': [1, 0.02, 1]}]," BUTTON, scale,
        &keys, settings);
}

TEST(a_building_is_pinched_from_the_palette_and_hammered)
{
    AT_EACH_SCALE(scale)
    {
        g_autoptr(Played) played = build_saloon(*scale, NULL);
        assert_vec3_near(row_position(row_at(played, "build", 0)),
                         vec3_scale((Vec3){-0.5, 1, 0}, *scale), 1e-12);
        assert_string_equal(nth_event(played, VR_EVENT_PALETTE, 0)->word, "open");
        assert_string_equal(nth_event(played, VR_EVENT_PALETTE, 1)->word, "closed");
        assert_string_equal(only_event(played, VR_EVENT_PINCH)->word, "saloon");
        assert_string_equal(nth_event_of(played, VR_EVENT_HOVER, "build", 1)->word, "saloon");
        assert_near(row_field(row_at(played, "building#1", 3), VR_FIELD_BLOWS_LEFT), 1, 0);
        assert_vec3_near(only_event(played, VR_EVENT_BUILT)->position, (Vec3){0, 0.15, 1}, 0.01);
    }
}

TEST(one_touch_is_one_blow)
{
    g_autoptr(Played) played = build_saloon(1, "table.hammerBlows=3");
    assert_near(row_field(last_row(played, "building#1"), VR_FIELD_BLOWS_LEFT), 2, 0);
    assert_int_equal(count_events(played, VR_EVENT_BUILT), 0);
}

/* In one tick the tool goes from one side of the settler to the other. */
static Played *swipe_settler(const char *tool)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 0.1, (Vec3){-0.2, 0.05, 1}, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 0.2, (Vec3){0.2, 0.05, 1}, VR_SUDDEN);
    return play_town(formatted("'items': [" SETTLER
                               ", {'id': 'tool', 'kind': 'tool', 'tool': '%s', 'heldBy': 'right'}]",
                               tool),
                     1, &keys, "grab.collision=off");
}

TEST(each_tool_acts_on_what_it_is_for)
{
    g_autoptr(Played) badge = swipe_settler("badge");
    g_autoptr(Played) can = swipe_settler("wateringCan");
    g_autoptr(Played) hammer = swipe_settler("hammer");
    assert_string_equal(only_event_of(badge, VR_EVENT_JOB, "ann")->word, "sheriff");
    assert_near(row_field(last_row(badge, "ann"), VR_FIELD_SHERIFF), 1, 0);
    assert_string_equal(only_event_of(can, VR_EVENT_USE, "ann")->word, "wateringCan");
    assert_int_equal(count_events(hammer, VR_EVENT_USE), 0);
}

TEST(a_look_at_the_wrist_and_a_palm_turned_up_are_one_event_each)
{
    AT_EACH_SCALE(scale)
    {
        VrKeyframes keys = vr_keyframes(90);
        keys.tremor_degrees = 0.5;
        vr_key_pose(&keys, VR_HEAD, 0, (Pose){{0, 1.6, 0}, QUAT_IDENTITY}, VR_LINEAR);
        vr_key_turn(&keys, VR_HEAD, 1, quat_from_euler_degrees((Vec3){60, 0, 0}), VR_LINEAR);
        vr_key_pose(&keys, VR_LEFT, 2, (Pose){{0, 1.6 - 0.2 * sqrt(3), 0.2}, QUAT_IDENTITY},
                    VR_LINEAR);
        vr_key_turn(&keys, VR_LEFT, 3.7, quat_from_euler_degrees((Vec3){0, 0, 170}), VR_LINEAR);
        g_autoptr(Played) played = play_town("'items': []", *scale, &keys, NULL);
        assert_near(only_event(played, VR_EVENT_WRIST)->time, 0.75, 0.012);
        assert_near(only_event(played, VR_EVENT_PALM)->time, 3.35, 0.03);
    }
}

static Played *bring_to_dino(Vec3 place, double scale)
{
    VrKeyframes keys = vr_keyframes(90);
    visit(&keys, VR_RIGHT, 0, home, scale);
    visit(&keys, VR_RIGHT, 1, place, scale);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, 1.1);
    return play_town("'items': [" SETTLER "," DINO "]", scale, &keys, NULL);
}

TEST(a_settler_mounts_from_the_side_or_over_an_edge_but_not_from_beside_the_dino)
{
    const Vec3 within = {1, 0.08, 1};
    const Vec3 over_edge = {0.94, 0.3, 1};
    const Vec3 beside = {0.915, 0.05, 1};
    const Vec3 places[] = {within, over_edge, beside};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        AT_EACH_SCALE(scale)
        {
            g_autoptr(Played) played = bring_to_dino(places[i], *scale);
            assert_int_equal(count_events(played, VR_EVENT_MOUNT), i < 2);
            assert_vec3_near(row_position(last_row(played, "rex")), (Vec3){1, 0.06, 1}, 1e-3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_settler_dropped_on_a_site_gets_its_job),
        cmocka_unit_test(a_settler_mounts_rides_along_and_is_pinched_off),
        cmocka_unit_test(a_dino_takes_one_rider),
        cmocka_unit_test(a_building_is_pinched_from_the_palette_and_hammered),
        cmocka_unit_test(one_touch_is_one_blow),
        cmocka_unit_test(each_tool_acts_on_what_it_is_for),
        cmocka_unit_test(a_look_at_the_wrist_and_a_palm_turned_up_are_one_event_each),
        cmocka_unit_test(
            a_settler_mounts_from_the_side_or_over_an_edge_but_not_from_beside_the_dino),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
