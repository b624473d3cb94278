/* Synthetic Beat Saber replays, whole and damaged. */
#include "tests/tracks/reading.h"

#include <string.h>

enum { FRAMES = 3 };

static void add_word(GString *bytes, uint32_t word)
{
    word = GUINT32_TO_LE(word);
    g_string_append_len(bytes, (const char *)&word, sizeof word);
}

static void add_float(GString *bytes, float number)
{
    uint32_t word = 0;
    memcpy(&word, &number, sizeof word);
    add_word(bytes, word);
}

static void add_zeroes(GString *bytes, size_t count)
{
    while (count-- > 0) {
        g_string_append_c(bytes, 0);
    }
}

static void start_list(GString *bytes, char section, uint32_t count)
{
    g_string_append_c(bytes, section);
    add_word(bytes, count);
}

/* The player's name, the song and the mapper are `name`, which is said to be `length` long. */
static void add_header(GString *bytes, const char *name, uint32_t length)
{
    add_word(bytes, 0x442D3D69);
    g_string_append_len(bytes, "\1\0", 2);
    for (int index = 0; index < 13; index++) {
        bool is_name = index == 4 || index == 10 || index == 11;
        add_word(bytes, is_name ? length : 2);
        g_string_append(bytes, is_name ? name : "ab");
    }
    add_zeroes(bytes, 4 + 3 * 4 + 21);
}

/* Frame n is at 10 + n / 4 s, with device d at (d, 1, n); the first has no rotations. */
static void add_frame(GString *bytes, int frame)
{
    add_float(bytes, 10 + (float)frame / 4);
    add_word(bytes, 90);
    for (int device = 0; device < 3; device++) {
        const float pose[] = {(float)device, 1, (float)frame, 0, 0, 0, (float)(frame > 0)};
        for (size_t index = 0; index < G_N_ELEMENTS(pose); index++) {
            add_float(bytes, pose[index]);
        }
    }
}

static GBytes *replay(const char *name, uint32_t name_length, uint32_t stated_frames)
{
    GString *bytes = g_string_new(NULL);
    add_header(bytes, name, name_length);
    start_list(bytes, 1, stated_frames);
    for (int frame = 0; frame < FRAMES; frame++) {
        add_frame(bytes, frame);
    }
    start_list(bytes, 2, 1);
    add_zeroes(bytes, 16 + 72);
    start_list(bytes, 3, 0);
    start_list(bytes, 4, 0);
    start_list(bytes, 5, 0);
    return g_string_free_to_bytes(bytes);
}

static Attempt read_start(GBytes *bytes, size_t size)
{
    return try_reading(scratch_bytes("play.bsor", g_bytes_get_data(bytes, NULL), size), NULL);
}

static void check_replay(const char *name, uint32_t name_length)
{
    g_autoptr(GBytes) bytes = replay(name, name_length, FRAMES);
    Attempt attempt = read_start(bytes, g_bytes_get_size(bytes));
    assert_string_equal(attempt.error, "");
    g_autoptr(VrTrack) track = attempt.track;
    assert_near(track->time_origin, 10, 0);
    assert_near(vr_track_duration(track), 0.5, 0);
    assert_string_equal(flags_of(track, VR_LEFT, VR_LOST_FLAG), "100");
    assert_vec3_near(pose_of(track, VR_HEAD, 2).position, (Vec3){0, 1, 2}, 0);
    assert_vec3_near(pose_of(track, VR_LEFT, 2).position, (Vec3){1, 1, 2}, 0);
    assert_vec3_near(pose_of(track, VR_RIGHT, 1).position, (Vec3){2, 1, 1}, 0);
}

TEST(a_replay_gives_the_head_and_both_hilts_in_song_time)
{
    check_replay("player", 6);
    check_replay("", 0);
}

TEST(a_name_may_be_counted_in_utf16_units)
{
    check_replay("Zo\xC3\xAB", 4);
    check_replay("Zo\xC3\xAB", 3);
    check_replay("\xE5\xA4\x9C\xE6\x9B\xB2", 2);
    check_replay("a\xF0\x9F\x8E\xB5z", 4);
}

TEST(a_replay_cut_at_any_byte_is_refused)
{
    g_autoptr(GBytes) bytes = replay("player", 6, FRAMES);
    for (size_t size = 0; size < g_bytes_get_size(bytes); size++) {
        assert_contains(read_start(bytes, size).error, "play.bsor: it is cut short");
    }
}

static Attempt read_with_last_time(float time)
{
    enum { FRAME = 92, AFTER_FRAMES = 4 * 5 + 16 + 72 };
    g_autoptr(GBytes) whole = replay("player", 6, FRAMES);
    g_autoptr(GString) bytes =
        g_string_new_len(g_bytes_get_data(whole, NULL), (gssize)g_bytes_get_size(whole));
    g_autoptr(GString) stamp = g_string_new(NULL);
    add_float(stamp, time);
    g_string_overwrite_len(bytes, bytes->len - AFTER_FRAMES - FRAME, stamp->str,
                           (gssize)stamp->len);
    return try_reading(scratch_bytes("play.bsor", bytes->str, bytes->len), NULL);
}

TEST(time_that_runs_backward_is_never_passed_over)
{
    Attempt slipped = read_with_last_time(10.24F);
    g_autoptr(VrTrack) track = slipped.track;
    assert_contains(slipped.warnings, "backward");
    assert_near(vr_track_duration(track), 0.25, 0);
    assert_contains(read_with_last_time(9).error, "frame 2: its time of 9 s runs backward");
    assert_contains(read_with_last_time(NAN).error, "frame 2");
}

TEST(an_absurd_count_is_refused)
{
    static const uint32_t counts[][2] = {
        {6, 0x7FFFFFFF}, {6, 0xFFFFFFFF}, {0x7FFFFFFF, FRAMES}, {6, FRAMES - 1}};
    for (size_t index = 0; index < G_N_ELEMENTS(counts); index++) {
        g_autoptr(GBytes) bytes = replay("player", counts[index][0], counts[index][1]);
        assert_contains(read_start(bytes, g_bytes_get_size(bytes)).error, "damaged");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_gives_the_head_and_both_hilts_in_song_time),
        cmocka_unit_test(a_name_may_be_counted_in_utf16_units),
        cmocka_unit_test(a_replay_cut_at_any_byte_is_refused),
        cmocka_unit_test(time_that_runs_backward_is_never_passed_over),
        cmocka_unit_test(an_absurd_count_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
