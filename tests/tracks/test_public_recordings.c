/* Other people's recordings, read through the formats in scenarios/formats. */
#include "sim/base/json_fields.h"
#include "sim/formats/track/edit.h"
#include "sim/formats/track/infer.h"
#include "sim/formats/track/join.h"
#include "sim/formats/track/posture.h"
#include "tests/support/play.h"
#include "tests/support/program.h"
#include "tests/tracks/reading.h"

#define HOLDING(hand) \
    "{'items': [{'id': 'cup', 'kind': 'axe', 'heldBy': '" hand "', 'refill': true}]}"

static const char *format_of(const char *set)
{
    return source_path(formatted("scenarios/formats/%s.format.json", set));
}

static const char *data_path(const char *name)
{
    return shared_path(formatted("data/%s", name));
}

static GPtrArray *tracks_of(const char *set, const char *format_path)
{
    const char *pattern = format_path ? data_path(set) : formatted("%s/*.bsor", data_path(set));
    g_autoptr(TrackFormat) format = format_path ? track_format_load(format_path, NULL) : NULL;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    assert_true(track_find(pattern, format, paths, NULL));
    return paths;
}

static void check_person(const VrTrack *track)
{
    static Glimpses glimpses;
    glimpses_take(&glimpses, track);
    if (vr_track_has(track, VR_HEAD)) {
        assert_between(posture_of(&glimpses).head_height, 1.1, 2.2);
        assert_between(posture_lean_degrees(posture_of(&glimpses)), 0, 40);
    }
}

TEST(every_recording_shows_an_upright_person)
{
    static const struct {
        const char *set;
        guint count;
    } sets[] = {{"archery", 288},  {"cafe", 3},          {"darts", 24},
                {"whackamole", 1}, {"xr-catalogue", 10}, {"beatsaber", 5}};
    for (size_t index = 0; index < G_N_ELEMENTS(sets); index++) {
        const char *format =
            strcmp(sets[index].set, "beatsaber") != 0 ? format_of(sets[index].set) : NULL;
        g_autoptr(GPtrArray) paths = tracks_of(sets[index].set, format);
        assert_int_equal(paths->len, sets[index].count);
        for (guint path = 0; path < paths->len; path++) {
            Attempt attempt = try_reading(paths->pdata[path], format);
            assert_string_equal(attempt.error, "");
            if (!strstr(paths->pdata[path], "_wrong_")) {
                assert_null(strstr(attempt.warnings, "look"));
                assert_non_null(attempt.track);
                check_person(attempt.track);
            }
            vr_track_free(attempt.track);
        }
    }
}

TEST(the_copies_made_wrong_get_their_warnings)
{
    static const char *const cases[][2] = {
        {"units", "unit of length"}, {"time", "unit of time"}, {"axes", "mirrored"}};
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        const char *path =
            data_path(formatted("xr-catalogue/bowling_wrong_%s.csv", cases[index][0]));
        Attempt stated = try_reading(path, format_of("xr-catalogue"));
        Attempt bare = try_reading(path, NULL);
        assert_contains(stated.warnings, cases[index][1]);
        assert_contains(bare.track ? bare.warnings : bare.error, cases[index][1]);
        vr_track_free(stated.track);
        vr_track_free(bare.track);
    }
}

TEST(recognition_agrees_with_the_written_formats)
{
    static const char *const cases[][2] = {
        {"whackamole", "log_2023_01_24_13_27_23_8105_Sample.csv"},
        {"xr-catalogue", "ball_throw.csv"},
        {"xr-catalogue", "beatsaber_liebers.csv"},
        {"xr-catalogue", "tiltbrush.csv"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        const char *path = data_path(formatted("%s/%s", cases[index][0], cases[index][1]));
        assert_true(strcmp(as_native(read_file(path, NULL)),
                           as_native(read_file(path, format_of(cases[index][0])))) == 0);
    }
}

TEST(a_converted_recording_gives_the_same_hash)
{
    static const char *const cases[][2] = {
        {"archery", "Archery_p1_WithoutNormalization_session1_repetition1.csv"},
        {"cafe", "visit_a"},
        {"darts", "p1/wrist_movement_T005.csv"},
        {"xr-catalogue", "beatsaber_boxrr.csv"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        const char *path = data_path(formatted("%s/%s", cases[index][0], cases[index][1]));
        g_autoptr(VrTrack) original = read_file(path, format_of(cases[index][0]));
        g_autoptr(VrTrack) converted = read_text(as_native(track_copy(original)), NULL);
        g_autoptr(Played) before = play(HOLDING("right"), original, NULL);
        g_autoptr(Played) after = play(HOLDING("right"), converted, NULL);
        assert_int_equal(before->hash, after->hash);
    }
}

/* The throws of the cafe set, by the time of the first sample without the grab. */
static const struct {
    const char *visit;
    double time;
    VrDevice hand;
    bool ends_parked;
} cafe_throws[] = {
    {"b", 67.980, VR_LEFT, false},   {"b", 104.040, VR_LEFT, false},
    {"b", 104.930, VR_RIGHT, false}, {"b", 155.511, VR_RIGHT, false},
    {"b", 157.515, VR_RIGHT, true},  {"c", 192.257, VR_LEFT, false},
    {"c", 220.047, VR_LEFT, false},  {"c", 238.982, VR_LEFT, true},
};

/* The second before the release, and the half second after it. */
static VrTrack *cafe_clip(size_t index, size_t *release)
{
    const char *path = data_path(formatted("cafe/visit_%s", cafe_throws[index].visit));
    g_autoptr(VrTrack) visit = read_file(path, format_of("cafe"));
    VrTrack *clip =
        track_cut(visit, cafe_throws[index].time - 1, cafe_throws[index].time + 0.5, NULL);
    *release = vr_track_sample_at(clip, cafe_throws[index].time + 0.002 -
                                            (clip->time_origin - visit->time_origin));
    assert_true(strncmp(trigger_of(clip, cafe_throws[index].hand) + *release - 1, "10", 2) == 0);
    return clip;
}

TEST(a_throw_that_ends_with_a_parked_hand_is_a_throw)
{
    for (size_t index = 0; index < G_N_ELEMENTS(cafe_throws); index++) {
        if (cafe_throws[index].ends_parked) {
            size_t release = 0;
            g_autoptr(VrTrack) clip = cafe_clip(index, &release);
            g_autoptr(Played) played =
                play(cafe_throws[index].hand == VR_LEFT ? HOLDING("left") : HOLDING("right"), clip,
                     NULL);
            assert_true(only_attempt(played)->tracking_lost);
            assert_between(vec3_length(only_attempt(played)->release_velocity), 1, 4);
        }
    }
}

/* The set has no targets, so the direction is that of the hand over the last quarter second. */
TEST(inferred_releases_are_near_the_logged_ones_of_the_cafe)
{
    for (size_t index = 0; index < G_N_ELEMENTS(cafe_throws); index++) {
        VrDevice hand = cafe_throws[index].hand;
        size_t logged = 0;
        g_autoptr(VrTrack) clip = cafe_clip(index, &logged);
        Vec3 swing = vec3_sub(pose_of(clip, hand, logged).position,
                              pose_of(clip, hand, logged - 18).position);
        Inference inference = {vec3_unit_or(vec3_horizontal(swing), VEC3_ZERO), .min_speed = 0.5,
                               .count = 1};
        track_set_button(clip, hand, VR_TRIGGER, 0, clip->count, false);
        assert_int_equal(infer_throws(clip, hand, &inference), 1);
        double error = clip->times[strspn(trigger_of(clip, hand), "1")] - clip->times[logged];
        print_message("cafe throw %zu: %+.0f ms\n", index + 1, 1000 * error);
        assert_between(error, -0.4, 0.03);
    }
}

TEST(every_dart_leaves_toward_the_target)
{
    g_autoptr(GPtrArray) paths = tracks_of("darts", format_of("darts"));
    for (guint path = 0; path < paths->len; path++) {
        g_autoptr(VrTrack) track = read_file(paths->pdata[path], format_of("darts"));
        g_autoptr(Played) played = play(HOLDING("right"), track, NULL);
        assert_true(track->releases_inferred);
        assert_between(vr_degrees(vec3_angle(only_attempt(played)->release_velocity, VEC3_FORWARD)),
                       0, 35);
        assert_between(vr_track_duration(track) - only_attempt(played)->time, 0.2, 0.7);
    }
}

TEST(one_command_takes_the_darts_to_a_table_by_participant_and_block)
{
    Outcome outcome =
        run_vrsim("batch", source_path("scenarios/throwing-range.json"), "--format",
                  format_of("darts"), "--trials", data_path("darts/p1/trial_results.csv"),
                  "--trials", data_path("darts/p2/trial_results.csv"), "--column",
                  "track=wrist_movement_filename", "--by", "ppid,block_num", "--json");
    assert_status(outcome, 0);
    g_autoptr(cJSON) json = cJSON_Parse(outcome.out);
    assert_int_equal(cJSON_GetArraySize(json_member(json, "groups")), 2 * 4);
    const cJSON *group = NULL;
    cJSON_ArrayForEach (group, json_member(json, "groups")) {
        assert_near(json_figure(group, "attempts"), 3, 0);
        assert_true(json_flag(group, "releasesInferred"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recording_shows_an_upright_person),
        cmocka_unit_test(the_copies_made_wrong_get_their_warnings),
        cmocka_unit_test(recognition_agrees_with_the_written_formats),
        cmocka_unit_test(a_converted_recording_gives_the_same_hash),
        cmocka_unit_test(a_throw_that_ends_with_a_parked_hand_is_a_throw),
        cmocka_unit_test(inferred_releases_are_near_the_logged_ones_of_the_cafe),
        cmocka_unit_test(every_dart_leaves_toward_the_target),
        cmocka_unit_test(one_command_takes_the_darts_to_a_table_by_participant_and_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
