#include "core/model/limits.h"
#include "sim/formats/scenario/reader.h"
#include "tests/scenario/loading.h"

TEST(only_the_version_is_required)
{
    g_autoptr(Scenario) scenario = scenario_at(scratch_json("bare.json", "{'version': 1}"));
    const VrScene *scene = scenario_scene(scenario);
    assert_int_equal(scene->solid_count + scene->item_count + scene->target_count, 0);
    assert_true(isnan(scene->duration));
    assert_near(scene->rig.scale, 1, 0);
    assert_near(scenario_params(scenario)->physics_rate, 90, 0);
    assert_null(scenario_track_patterns(scenario)[0]);
    assert_null(scenario_track_format(scenario));
}

TEST(shapes_are_given_by_their_full_size)
{
    g_autoptr(Scenario) scenario = load_members(
        "'world': [{'id': 'wall', 'size': [4, 3, 0.5], 'rotation': [30, 60, 90], 'surface': "
        "'Glass'},"
        " {'id': 'post', 'radius': 0.25, 'height': 2}, {'id': 'ball', 'radius': 2, 'rotation': [0, "
        "0, 0, 5]},"
        " {'id': 'ground', 'shape': 'plane', 'rotation': [0, 33, 0], 'note': 'level'}]");
    const VrSolid *solids = scenario_scene(scenario)->solids;
    assert_int_equal(solids[0].shape.kind, VR_BOX);
    assert_vec3_near(solids[0].shape.half_extents, (Vec3){2, 1.5, 0.25}, 0);
    assert_vec3_near(quat_forward(solids[0].pose.rotation), (Vec3){0.75, -0.5, sqrt(3) / 4}, 1e-12);
    assert_int_equal(solids[0].surface, VR_GLASS);
    assert_int_equal(solids[1].shape.kind, VR_CAPSULE);
    assert_near(solids[1].shape.half_extents.y, 0.75, 0);
    assert_int_equal(solids[2].shape.kind, VR_SPHERE);
    assert_near(solids[2].pose.rotation.w, 1, 1e-15);
    assert_int_equal(solids[3].shape.kind, VR_PLANE);
}

TEST(an_item_takes_what_it_lacks_from_its_kind)
{
    g_autoptr(Scenario) scenario = load_members(
        "'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}, {'id': 'rod', 'kind': 'shield', "
        "'counts': true,"
        " 'radius': 1, 'mass': 5, 'heldBy': 'right', 'refill': true, 'gripOffset': [0, 0, 0.5]}]");
    const VrItemSpec *items = scenario_scene(scenario)->items;
    assert_true(!items[0].has_shape && !items[0].counts && items[0].mass == 0);
    assert_int_equal(items[0].held_by, VR_LEFT);
    assert_true(items[1].has_shape && items[1].counts && items[1].refill && items[1].mass == 5);
    assert_vec3_near(items[1].grip.position, (Vec3){0, 0, 0.5}, 0);
}

TEST(launches_follow_the_items_in_stable_order_of_time)
{
    g_autoptr(Scenario) scenario =
        load_members("'launches': [{'kind': 'arrow', 'time': 2}, {'id': 'z', 'kind': 'arrow', "
                     "'time': 1, 'velocity': [3, 4, 0]},"
                     " {'kind': 'bolt', 'time': 1}], 'items': [{'id': 'axe', 'kind': 'axe'}],"
                     " 'targets': [{'id': 'late', 'spawn': 3}, {'id': 'b'}, {'id': 'a'}]");
    const VrScene *scene = scenario_scene(scenario);
    const char *const ids[] = {"axe", "z", "launch3", "launch1"};
    assert_int_equal(scene->launch_count, 3);
    for (int i = 0; i < 4; i++) {
        assert_string_equal(scene->items[i].id, ids[i]);
    }
    assert_vec3_near(quat_forward(scene->items[1].pose.rotation), (Vec3){0.6, 0.8, 0}, 1e-15);
    assert_int_equal(vr_find_target(scene, "b"), 0);
    assert_int_equal(vr_find_target(scene, "late"), 2);
}

#define ITEM(keys) "'items': [{'id': 'a', 'kind': 'prop', " keys "}]"
#define TARGET(keys) "'targets': [{'id': 'a', " keys "}]"
#define AT(time, z) "{'time': " #time ", 'position': [0, 0, " #z "]}"

static const char *const faults[][2] = {
    {"'target': []", "target: unknown key 'target'; did you mean 'targets'?"},
    {"'params': {'throw.forceMultipler': 1}", "did you mean 'throw.forceMultiplier'?"},
    {"'params': {'physics.rate': 0}",
     "params.physics.rate: expected a number in the range 1 to 10000 Hz, not 0"},
    {"'params': {'items.maxSpent': 1.5}", "whole number"},
    {"'params': {'physics.gravity': '9,81'}", "decimal point"},
    {"'params': {'throw.leverArm': 'True'}", "expected true or false, not the text 'True'"},
    {"'params': {'bow.aim': 'haed'}", "did you mean 'head'?"},
    {"'params': {'throw': {'minSpeed': 1}}", "write 'throw.minSpeed'"},
    {"'duration': -1", "duration: expected a number in the range 0 to 86400 s"},
    {"'rig': {'scale': 0}", "rig.scale: expected"},
    {"'track': [1]", "track[0]: expected a path"},
    {"'trackFormat': 'absent.json'", "absent.json"},
    {"'expect': {'hitRate': [1, 0]}", "expect.hitRate: expected two numbers, [low, high]"},
    {"'items': {}", "items: expected a list"},
    {"'items': [3]", "items[0]: expected an object"},
    {"'items': [{'kind': 'axe'}]", "items[0]: 'id' is missing"},
    {"'items': [{'id': 'a'}]", "items[a]: 'kind' is missing"},
    {ITEM("'mass': 0"), "items[a].mass: expected a number in the range 1e-06 to 1000000 kg, not 0"},
    {ITEM("'mass': 1e999"), "too large"},
    {ITEM("'mass': null"), "not null"},
    {ITEM("'position': [0, 1e300, 0]"), "items[a].position[1]: expected"},
    {ITEM("'position': [0, 1, 5, 2]"), "three numbers"},
    {ITEM("'rotation': [0, 0, 0, 0]"), "items[a].rotation: a quaternion cannot be zero"},
    {ITEM("'angularVelocity': [1e9, 0, 0]"), "angularVelocity[0]"},
    {ITEM("'shape': 'plane'"), "expected sphere, capsule or box"},
    {ITEM("'shape': 'box'"), "a box needs a 'size'"},
    {ITEM("'shape': 'sphere', 'radius': 1, 'height': 3"),
     "items[a].height: a sphere has no height"},
    {ITEM("'radius': 1, 'height': 1.9"), "less than twice the radius"},
    {ITEM("'refill': true"), "items[a].refill: needs 'heldBy'"},
    {ITEM("'lit': true"), "only a saber"},
    {ITEM("'heldBy': 'left'}, {'id': 'b', 'kind': 'axe', 'heldBy': 'Left'"),
     "items[b].heldBy: the left hand already holds 'a'"},
    {"'launches': [{'kind': 'axe', 'heldBy': 'left'}]", "launches[launch1].heldBy: unknown key"},
    {"'world': [{'id': 'a'}]", "'shape' is missing"},
    {"'world': [{'id': 'a', 'shape': 'plane', 'rotation': [1, 0, 0]}]", "always level"},
    {TARGET("'raduis': 1"), "targets[a].raduis: unknown key 'raduis'; did you mean 'radius'?"},
    {TARGET("'spawn': 2, 'despawn': 1"), "targets[a].despawn: 1 s is before its spawn"},
    {TARGET("'path': []"), "at least one keyframe"},
    {TARGET("'path': [{'time': 0}]"), "path[0]: 'position' is missing"},
    {TARGET("'path': [" AT(0, 0) ", " AT(1, 0) ", " AT(1, 2) "]"),
     "targets[a].path[2].time: times must rise"},
    {TARGET("'path': [" AT(0, 0) ", " AT(1, 2e5) "]"), "limit of 100000 m/s"},
    {ITEM("'mass': 1") ", " TARGET("'loop': true"), "'a' is already used in items"},
    {"'targets': [{'id': 'head'}]", "reserved"},
    {"'targets': [{'id': 'a#2'}]", "cannot hold #"},
    {"'targets': [{'id': ''}]", "targets[0].id: an id cannot be empty"},
};

TEST(each_fault_is_named_with_its_file_and_place)
{
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        const char *path = scenario_file("fault.json", faults[i][0]);
        const char *message = refusal_of(path);
        assert_true(g_str_has_prefix(message, formatted("%s: ", path)));
        assert_contains(message, double_quoted(faults[i][1]));
    }
}

TEST(the_version_is_checked_before_the_keys)
{
    assert_contains(refusal_of(scratch_json("newer.json", "{'novelty': 1, 'version': 2}")),
                    "newer vrsim");
    assert_contains(refusal_of(scratch_json("unversioned.json", "{}")), "\"version\" is missing");
    assert_contains(refusal_of(scratch_json("list.json", "[]")), "expected a scenario");
}

TEST(a_byte_order_mark_and_crlf_change_nothing)
{
    g_autoptr(Scenario) scenario = scenario_at(
        scratch_json("bom.json", "\xEF\xBB\xBF{'version': 1,\r\n'duration': 3\r\n}\r\n"));
    assert_near(scenario_scene(scenario)->duration, 3, 0);
}

static const char *file_of_targets(int count)
{
    g_autoptr(GString) text = g_string_new("'targets': [");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "{'id': 't%d'}%c", i, i + 1 < count ? ',' : ']');
    }
    return scenario_file("many.json", text->str);
}

TEST(the_limit_on_things_is_exact)
{
    g_autoptr(Scenario) scenario = scenario_at(file_of_targets(VR_MAX_THINGS));
    assert_int_equal(scenario_scene(scenario)->target_count, VR_MAX_THINGS);
    assert_contains(refusal_of(file_of_targets(VR_MAX_THINGS + 1)), "limited to 100000 things");
}

typedef struct {
    VrScene scene;
    int favourite;
} Referrer;

static GError *read_referrer(const char *id, Referrer *draft)
{
    const Key keys[] = {
        *find_key(&scenario_table, "targets"),
        {"favourite", KEY_REFERENCE, offsetof(Referrer, favourite), .list = "targets"},
    };
    const char *text = formatted(
        "{'favourite': '%s', 'targets': [{'id': 'late', 'spawn': 1}, {'id': 'early'}]}", id);
    g_autoptr(cJSON) json = cJSON_Parse(double_quoted(text));
    GError *error = NULL;
    Reader reader = reader_new();
    read_object(&reader, &(Place){.origins = &(Origins){0}, .json = json},
                &(KeyTable){TABLE_KEYS(keys)}, draft, &error);
    reader_clear(&reader);
    return error;
}

TEST(a_reference_is_an_index_into_the_sorted_list)
{
    Referrer draft = {0};
    assert_no_error(read_referrer("late", &draft));
    assert_int_equal(draft.favourite, 1);
    assert_contains(message_of(read_referrer("erly", &draft)), "did you mean \"early\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_version_is_required),
        cmocka_unit_test(shapes_are_given_by_their_full_size),
        cmocka_unit_test(an_item_takes_what_it_lacks_from_its_kind),
        cmocka_unit_test(launches_follow_the_items_in_stable_order_of_time),
        cmocka_unit_test(each_fault_is_named_with_its_file_and_place),
        cmocka_unit_test(the_version_is_checked_before_the_keys),
        cmocka_unit_test(a_byte_order_mark_and_crlf_change_nothing),
        cmocka_unit_test(the_limit_on_things_is_exact),
        cmocka_unit_test(a_reference_is_an_index_into_the_sorted_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
