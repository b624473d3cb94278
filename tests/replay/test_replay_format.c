/* A replay loses nothing, refuses damage, and outlives the version that wrote it. */
#include "core/synth/keyframes.h"
#include "sim/formats/names.h"
#include "sim/formats/replay/columns.h"
#include "sim/formats/replay/container.h"
#include "sim/formats/replay/playback.h"
#include "sim/formats/summary.h"
#include "sim/study/single/recorder.h"
#include "tests/replay/stored_frames.h"
#include "tests/support/commands.h"

#include <zstd.h>

static GString *recorded_throw(void)
{
    assert_status(run_vrsim("run", write_throw("made", ""), "--record", "made.replay"), 0);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(scratch_path("made.replay"), &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static void append_packed(GString *file, const char *content, size_t size)
{
    g_autofree char *packed = g_malloc(ZSTD_compressBound(size));
    g_string_append_len(file, packed,
                        (gssize)ZSTD_compress(packed, ZSTD_compressBound(size), content, size, 1));
}

static void replace_bytes(GString *content, const char *old_text, const char *new_text)
{
    for (size_t at = 0; at + strlen(old_text) <= content->len; at++) {
        if (memcmp(content->str + at, old_text, strlen(old_text)) == 0) {
            g_string_erase(content, (gssize)at, (gssize)strlen(old_text));
            g_string_insert(content, (gssize)at, new_text);
        }
    }
}

/* A sound file as another version might have written it, with a text replaced in every part. */
static const char *rewritten(const char *old_text, const char *new_text)
{
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(recorded_throw());
    g_autoptr(GPtrArray) parts = container_split(bytes);
    g_autoptr(GString) file = g_string_new(NULL);
    for (size_t index = 0; index < parts->len; index++) {
        g_autoptr(GBytes) part = part_unpack(parts->pdata[index]);
        g_autoptr(GString) content =
            g_string_new_len(g_bytes_get_data(part, NULL), (gssize)g_bytes_get_size(part));
        replace_bytes(content, double_quoted(old_text), double_quoted(new_text));
        append_packed(file, content->str, content->len);
    }
    container_seal(file);
    return scratch_bytes("other.replay", file->str, file->len);
}

static void assert_damage_is_seen(const char *bytes, size_t size)
{
    g_autoptr(GBytes) damaged = g_bytes_new_static(bytes, size);
    g_autoptr(GError) error = NULL;
    assert_null(replay_from_bytes(damaged, "x.replay", &error));
    assert_contains(error->message, "x.replay: the replay is damaged or cut short");
}

TEST(every_flipped_byte_and_every_cut_is_seen)
{
    g_autoptr(GString) file = recorded_throw();
    for (size_t at = 0; at < file->len; at++) {
        assert_damage_is_seen(file->str, at);
        uint8_t *byte = (uint8_t *)&file->str[at];
        *byte ^= 1U << at % 8;
        assert_damage_is_seen(file->str, file->len);
        *byte ^= 1U << at % 8;
    }
}

TEST(what_is_no_sound_replay_is_told_apart)
{
    g_autoptr(GString) file = recorded_throw();
    assert_refused(run_vrsim("replay", scratch_bytes("cut.replay", file->str, file->len / 2)),
                   "cut.replay", "cut short");
    assert_refused(run_vrsim("replay", "made/throw.json"), "no replay");
    assert_refused(run_vrsim("replay", scratch_file("empty.replay", "")), "empty.replay");
    assert_refused(run_vrsim("replay", "absent.replay"), "absent.replay", "No such file");
    assert_refused(run_vrsim("replay", rewritten("replay','version':1", "replay','version':2")),
                   "version 2", "update vrsim");
    g_autoptr(GString) twice = g_string_new(NULL);
    append_packed(twice, file->str, file->len);
    assert_status(run_vrsim("replay", scratch_bytes("made.replay.zst", twice->str, twice->len)), 0);
}

TEST(names_that_only_one_version_knows_are_passed_over)
{
    assert_status(run_vrsim("replay", rewritten("'wx'", "'later'")), 0);
    assert_status(run_vrsim("replay", rewritten("'impact'", "'crunch'")), 0);
    assert_status(run_vrsim("replay", rewritten("'heavyVolume'", "'heavyLevel1'")), 0);
    assert_status(run_vrsim("replay", rewritten("'errorLong'", "'later'")), 0);
    Outcome outcome = run_vrsim("replay", rewritten("'bow.aim'", "'bow.gone'"));
    assert_status(outcome, 0);
    assert_contains(outcome.err, "no parameter bow.gone");
}

TEST(a_run_that_no_longer_matches_fails)
{
    const char *replay = rewritten("'physics.gravity':9.81", "'physics.gravity':9.82");
    Outcome outcome = run_vrsim("replay", replay);
    assert_status(outcome, 1);
    assert_contains(outcome.out, "tick 51 (0.510 s), ball y");
    assert_status(run_vrsim("check", replay), 1);
}

/* This file must never be made anew: it proves that version 1 still reads as it was written. */
TEST(a_stored_replay_of_version_1_gives_its_arc)
{
    GError *error = NULL;
    g_autoptr(Replay) replay = replay_load(source_path("tests/replay/version1.bin"), &error);
    assert_no_error(error);
    g_autoptr(Playback) playback = playback_new(replay);
    while (playback->tick < 80) {
        assert_true(playback_step(playback, NULL));
    }
    const StoredThing *ball = playback_find(playback, "ball");
    assert_near(stored_value(ball, replay_find_field(replay, "y")), 1.5 - 9.81 / 2 * 0.09, 1e-12);
    assert_near(stored_value(ball, replay_find_field(replay, "z")), 4, 1e-12);
    assert_string_equal(hash_text(track_digest(replay->track)).digits,
                        json_text(replay->summary, "track"));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Scenario) scenario = replay_scenario(replay, warnings, &error);
    assert_no_error(error);
    assert_string_equal(hash_text(scene_digest(scenario_json(scenario))).digits,
                        json_text(replay->summary, "scene"));
}

static VrTrack *wild_track(uint64_t seed)
{
    VrKeyframes keys = vr_keyframes(72);
    keys.seed = seed;
    keys.jitter = 0.3;
    keys.tremor = 0.002;
    keys.tremor_degrees = 1;
    for (int second = 0; second < 20; second++) {
        vr_key_move(&keys, VR_RIGHT, second, (Vec3){0, 1.5, 3 * (second % 2)}, VR_SMOOTH);
        vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, second, second + 0.5);
    }
    vr_key_lose(&keys, VR_RIGHT, 3.2, 3.3);
    vr_key_move(&keys, VR_HEAD, 0, (Vec3){0, 1.7, 0}, VR_LINEAR);
    vr_key_rig(&keys, 9, (VrRig){.scale = 1}, VR_SUDDEN);
    vr_key_rig(&keys, 10, (VrRig){{1, 0, 2}, 30, 2}, VR_SMOOTH);
    return vr_keyframes_finish(&keys);
}

TEST(every_bit_of_the_track_and_of_each_frame_is_kept)
{
    g_auto(ChosenTrack) chosen = chosen_track_new();
    chosen.track = wild_track(7);
    chosen.scenario = scenario_load(
        scratch_json("wild.json",
                     "{'version': 1, 'world': [{'id': 'ground', 'shape': 'plane'}],"
                     " 'items': [{'id': 'die', 'kind': 'prop', 'shape': 'box', 'size': [0.1, 0.1, "
                     "0.1], 'heldBy': 'right', 'refill': true, 'lifetime': 4}]}"),
        NULL);
    g_autoptr(RunResult) result = NULL;
    g_autoptr(Replay) replay = record_run(&chosen, &result, NULL);
    assert_true(replay->parts->len > replay->first_tick_part + 3); /* more than one chunk */
    size_t count = chosen.track->count;
    const VrDeviceTrack *hand = &chosen.track->devices[VR_RIGHT];
    assert_memory_equal(replay->track->times, chosen.track->times, count * sizeof(double));
    assert_memory_equal(replay->track->rigs, chosen.track->rigs, count * sizeof(VrRig));
    assert_memory_equal(replay->track->devices[VR_RIGHT].poses, hand->poses, count * sizeof(Pose));
    assert_memory_equal(replay->track->devices[VR_RIGHT].flags, hand->flags, count);
    VrModel model = chosen_model(&chosen);
    assert_frames_are_stored(replay, &model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_flipped_byte_and_every_cut_is_seen),
        cmocka_unit_test(what_is_no_sound_replay_is_told_apart),
        cmocka_unit_test(names_that_only_one_version_knows_are_passed_over),
        cmocka_unit_test(a_run_that_no_longer_matches_fails),
        cmocka_unit_test(a_stored_replay_of_version_1_gives_its_arc),
        cmocka_unit_test(every_bit_of_the_track_and_of_each_frame_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
