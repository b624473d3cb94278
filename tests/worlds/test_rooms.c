/* Lids and blind volumes, and the keys that describe them. */
#include "tests/support/play.h"
#include "tests/support/program.h"

/* The lid's hinge runs along X through (0, 0.3, 0.7). */
#define LID "{'id': 'lid', 'size': [0.4, 0.01, 0.4], 'position': [0, 0.3, 0.5]}"
#define CHEST \
    "{'world': [" GROUND "], 'lids': [" LID \
    "], 'items': [{'id': 'key', 'kind': 'prop', 'position': [0, %g, 0.5]}]}"

static Vec3 lid_edge(double degrees)
{
    return (Vec3){0, 0.3 + 0.4 * sin(vr_radians(degrees)), 0.7 - 0.4 * cos(vr_radians(degrees))};
}

/* The left hand swings the lid's edge by that much; then the right one grabs at `reach`. */
static Played *open_and_grab(double degrees, Vec3 reach, double key_height, const char *settings)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_HEAD, 0, (Vec3){0, 1.6, 0.2}, VR_LINEAR);
    for (int step = 0; step <= 10; step++) {
        vr_key_move(&keys, VR_LEFT, 1 + 0.1 * step, lid_edge(degrees * step / 10), VR_LINEAR);
    }
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 0.9, 2.1);
    vr_key_move(&keys, VR_RIGHT, 0, reach, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 2.9, 3);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(formatted(CHEST, key_height), track, settings);
}

static const Vec3 inside = {0, 0.1, 0.5};

TEST(a_closed_lid_forbids_the_grab_and_an_open_one_allows_it)
{
    g_autoptr(Played) ajar = open_and_grab(10, inside, 0.05, NULL);
    assert_int_equal(count_events(ajar, VR_EVENT_GRAB), 0);
    assert_int_equal(count_events(ajar, VR_EVENT_LID), 0);

    g_autoptr(Played) open = open_and_grab(90, inside, 0.05, NULL);
    assert_near(only_event(open, VR_EVENT_LID)->time, 1 + 1 / 3.0, 0.012);
    assert_near(row_field(last_row(open, "lid"), VR_FIELD_ANGLE), 90, 1e-9);
    assert_vec3_near(row_position(last_row(open, "lid")), (Vec3){0, 0.5, 0.7}, 1e-9);
    only_event_of(open, VR_EVENT_GRAB, "key");
}

TEST(a_lid_stops_at_its_limits)
{
    g_autoptr(Played) wide = open_and_grab(170, inside, 0.05, NULL);
    g_autoptr(Played) pushed = open_and_grab(-40, inside, 0.05, NULL);
    g_autoptr(Played) locked = open_and_grab(90, inside, 0.05, "lids.lid.maxAngle=0");
    assert_near(row_field(last_row(wide, "lid"), VR_FIELD_ANGLE), 110, 0);
    assert_near(row_field(last_row(pushed, "lid"), VR_FIELD_ANGLE), 0, 0);
    assert_int_equal(count_events(locked, VR_EVENT_GRAB), 0);
}

TEST(nothing_is_taken_through_a_closed_lid_from_outside)
{
    const Vec3 above = {0, 0.32, 0.5};
    const char *floating = "physics.gravity=0 lids.lid.angle=%d lids.lid.maxAngle=%d";
    for (int angle = 0; angle <= 90; angle += 90) {
        g_autoptr(Played) played = open_and_grab(0, above, 0.24, formatted(floating, angle, angle));
        assert_int_equal(count_events(played, VR_EVENT_GRAB), angle ? 1 : 0);
    }
}

TEST(a_lid_bears_what_lies_on_it_until_it_is_opened)
{
    g_autoptr(Played) played = open_and_grab(90, (Vec3){1, 1, 1}, 0.355, NULL);
    assert_string_equal(row_at(played, "key", 0.8)->state, "asleep");
    assert_near(row_position(row_at(played, "key", 0.8)).y, 0.355, 1e-3);
    assert_near(row_position(last_row(played, "key")).y, 0.05, 1e-3);
}

/* The head walks along X at 1 m/s, from 0 to 4. */
static Played *walk_through(const char *volumes)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_HEAD, 0, VEC3_ZERO, VR_LINEAR);
    vr_key_move(&keys, VR_HEAD, 4, (Vec3){4, 0, 0}, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(formatted("{'volumes': [%s]}", volumes), track, "blind.fadeTime=0.5");
}

TEST(the_view_fades_inside_a_blind_volume)
{
    g_autoptr(Played) played =
        walk_through("{'id': 'safe', 'kind': 'blind', 'radius': 0.5, 'position': [2, 0, 0]}");
    assert_near(nth_event(played, VR_EVENT_BLIND, 0)->time, 1.5, 0.012);
    assert_near(nth_event(played, VR_EVENT_BLIND, 1)->time, 2.5, 0.012);
    assert_near(row_field(row_at(played, "head", 1.7), VR_FIELD_FADE), 0.4, 0.03);
    assert_near(row_field(row_at(played, "head", 2.2), VR_FIELD_FADE), 1, 0);
    assert_true(!vr_row_has(last_row(played, "head"), VR_FIELD_FADE));
    assert_near(measured(played, VR_MEASURE_BLIND_TIME), 1, 0.023);
}

TEST(inverted_volumes_together_are_where_the_head_may_be)
{
    g_autoptr(Played) played = walk_through(
        "{'id': 'hall', 'kind': 'blind', 'inverted': true, 'radius': 1.5},"
        "{'id': 'den', 'kind': 'blind', 'inverted': true, 'radius': 1, 'position': [2, 0, 0]}");
    assert_near(only_event(played, VR_EVENT_BLIND)->time, 3, 0.012);
}

static Outcome run_with(const char *lists)
{
    return run_vrsim("run", scratch_json("room.json", formatted("{'version': 1, %s}", lists)));
}

TEST(faults_in_the_keys_are_named)
{
    assert_refused(run_with("'volumes': [{'id': 'v', 'radius': 1}]"), "kind", "hidden");
    assert_refused(run_with("'volumes': [{'id': 'v', 'kind': 'site'}]"), "shape");
    assert_refused(
        run_with("'volumes': [{'id': 'v', 'kind': 'hidden', 'radius': 1, 'job': 'cook'}]"), "job",
        "only a site");
    assert_refused(run_with("'lids': [{'id': 'l'}]"), "size");
    assert_refused(run_with("'lids': [{'id': 'l', 'radius': 1, 'axis': [0, 0, 0]}]"), "axis");
    assert_refused(run_with("'lids': [{'id': 'l', 'radius': 1, 'angle': 120}]"), "maxAngle");
    assert_refused(run_with("'items': [{'id': 'i', 'kind': 'axe', 'tool': 'badge'}]"),
                   "only a tool");
    const char *lids = LID;
    for (int lid = 0; lid < VR_MAX_LIDS; lid++) {
        lids = formatted("%s, {'id': 'lid%d', 'radius': 1}", lids, lid);
    }
    assert_refused(run_with(formatted("'lids': [%s]", lids)), "lids", "64");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_lid_forbids_the_grab_and_an_open_one_allows_it),
        cmocka_unit_test(a_lid_stops_at_its_limits),
        cmocka_unit_test(nothing_is_taken_through_a_closed_lid_from_outside),
        cmocka_unit_test(a_lid_bears_what_lies_on_it_until_it_is_opened),
        cmocka_unit_test(the_view_fades_inside_a_blind_volume),
        cmocka_unit_test(inverted_volumes_together_are_where_the_head_may_be),
        cmocka_unit_test(faults_in_the_keys_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
