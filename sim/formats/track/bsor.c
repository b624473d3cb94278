#include "sim/formats/track/bsor.h"

#include "core/model/limits.h"
#include "sim/base/warn.h"
#include "sim/formats/track/complete.h"
#include "sim/formats/track/samples.h"

#include <string.h>

static const char magic[] = {0x69, 0x3D, 0x2D, 0x44};

typedef enum { INFO, FRAMES, NOTES, WALLS, HEIGHTS, PAUSES } Section;

/* Sizes in bytes. */
enum { WORD = 4, POSE = 28, FRAME = 92, NOTE = 16, CUT = 72, WALL = 16, HEIGHT = 8, PAUSE = 12 };
enum { INFO_TAIL = 21, LONGEST_PLAUSIBLE_STRING = 300 };

/* The header's strings that hold people's text, and so may have a wrong length. */
enum { PLAYER_NAME = 4, SONG_NAME = 10, MAPPER = 11, STRINGS_BEFORE_SCORE = 13, STRINGS = 16 };

/* In seconds. Nobody can mend a replay by hand, so a small slip of its clock only stops time. */
#define LONGEST_STEP_BACK 0.1

typedef struct {
    const uint8_t *start, *at, *end;
    const char *section;
    GError **error;
} Cursor;

static uint32_t word_at(const uint8_t *at)
{
    uint32_t word = 0;
    memcpy(&word, at, sizeof word);
    return GUINT32_FROM_LE(word);
}

static double float_at(const uint8_t *at)
{
    uint32_t word = word_at(at);
    float number = 0;
    memcpy(&number, &word, sizeof number);
    return number;
}

static size_t remaining(const Cursor *cursor)
{
    return (size_t)(cursor->end - cursor->at);
}

static bool skip(Cursor *cursor, size_t size)
{
    if (size > remaining(cursor)) {
        return fail(cursor->error, "it is cut short: it ends at byte %td, within its %s",
                    cursor->end - cursor->start, cursor->section);
    }
    cursor->at += size;
    return true;
}

/* A count that the rest of the file cannot hold is refused here, before anything is allocated. */
static bool read_count(Cursor *cursor, size_t item_size, size_t *count)
{
    if (!skip(cursor, WORD)) {
        return false;
    }
    *count = word_at(cursor->at - WORD);
    return *count <= remaining(cursor) / item_size ||
           fail(cursor->error,
                "it is cut short or damaged: at byte %td, the count of %" G_GINT32_FORMAT
                " in its %s is more than the remaining %zu bytes hold",
                cursor->at - WORD - cursor->start, (int32_t)*count, cursor->section,
                remaining(cursor));
}

static bool enter(Cursor *cursor, Section section)
{
    static const char *const names[] = {"header", "frames", "notes", "walls", "heights", "pauses"};
    cursor->section = names[section];
    return skip(cursor, 1) && (cursor->at[-1] == section ||
                               fail(cursor->error, "it is damaged: its %s should start at byte %td",
                                    cursor->section, cursor->at - 1 - cursor->start));
}

/* Some recorders count a name in UTF-16 units, which take up to three bytes each. It then ends
 * where the next string's length is plausible. */
static bool skip_string(Cursor *cursor, bool may_be_longer)
{
    size_t length = 0;
    if (!read_count(cursor, 1, &length) || !skip(cursor, length)) {
        return false;
    }
    for (size_t extra = 0;
         may_be_longer && extra <= 2 * length && extra + WORD <= remaining(cursor); extra++) {
        if (word_at(cursor->at + extra) <= LONGEST_PLAUSIBLE_STRING &&
            g_utf8_validate_len((const char *)cursor->at - length, length + extra, NULL)) {
            return skip(cursor, extra);
        }
    }
    return true;
}

static bool skip_header(Cursor *cursor)
{
    if (!skip(cursor, sizeof magic + 1)) {
        return false;
    }
    if (memcmp(cursor->start, magic, sizeof magic) != 0) {
        return fail(cursor->error, "it does not start as a BSOR replay does");
    }
    if (cursor->at[-1] != 1) {
        return fail(cursor->error, "it is BSOR version %d; only 1 is known", cursor->at[-1]);
    }
    bool is_whole = enter(cursor, INFO);
    for (int index = 0; is_whole && index < STRINGS; index++) {
        is_whole =
            (index != STRINGS_BEFORE_SCORE || skip(cursor, WORD)) &&
            skip_string(cursor, index == PLAYER_NAME || index == SONG_NAME || index == MAPPER);
    }
    return is_whole && skip(cursor, INFO_TAIL);
}

static bool skip_list(Cursor *cursor, Section section, size_t item_size, size_t *count)
{
    return enter(cursor, section) && read_count(cursor, item_size, count) &&
           skip(cursor, *count * item_size);
}

static bool skip_notes(Cursor *cursor)
{
    size_t count = 0;
    bool is_whole = enter(cursor, NOTES) && read_count(cursor, NOTE, &count);
    for (size_t note = 0; is_whole && note < count; note++) {
        is_whole = skip(cursor, NOTE) && (word_at(cursor->at - WORD) > 1 || skip(cursor, CUT));
    }
    return is_whole;
}

/* Nothing after the frames is used, but a file that is not whole is not to be trusted. */
static bool skip_verdicts(Cursor *cursor)
{
    size_t count = 0;
    return skip_notes(cursor) && skip_list(cursor, WALLS, WALL, &count) &&
           skip_list(cursor, HEIGHTS, HEIGHT, &count) && skip_list(cursor, PAUSES, PAUSE, &count);
}

static Pose pose_at(const uint8_t *at)
{
    double numbers[POSE / WORD];
    for (size_t index = 0; index < G_N_ELEMENTS(numbers); index++) {
        numbers[index] = float_at(at + index * WORD);
    }
    return (Pose){{numbers[0], numbers[1], numbers[2]},
                  {numbers[3], numbers[4], numbers[5], numbers[6]}};
}

static bool read_frame(VrTrack *track, size_t sample, const uint8_t *frame, GError **error)
{
    static const VrDevice devices[] = {VR_HEAD, VR_LEFT, VR_RIGHT};
    double time = float_at(frame);
    double latest = sample > 0 ? track->times[sample - 1] : time;
    if (!isfinite(time) || time < latest - LONGEST_STEP_BACK) {
        return fail(error, "frame %zu: its time of %g s runs backward or is no number", sample,
                    time);
    }
    track->times[sample] = vr_max(time, latest);
    const uint8_t *poses = frame + FRAME - G_N_ELEMENTS(devices) * POSE;
    for (size_t index = 0; index < G_N_ELEMENTS(devices); index++) {
        if (!sample_store_pose(&track->devices[devices[index]], sample,
                               pose_at(poses + index * POSE))) {
            return fail(error, "frame %zu: %s: its pose is beyond the limit of %g from 0", sample,
                        vr_device_names[devices[index]], VR_MAX_COORDINATE);
        }
    }
    return true;
}

/* `slips` counts the frames whose time fell. */
static VrTrack *read_replay(Cursor *cursor, size_t *slips)
{
    size_t count = 0;
    if (!skip_header(cursor) || !skip_list(cursor, FRAMES, FRAME, &count)) {
        return NULL;
    }
    const uint8_t *frames = cursor->at - count * FRAME;
    if (!skip_verdicts(cursor) || (count == 0 && !fail(cursor->error, "it has no frames"))) {
        return NULL;
    }
    g_autoptr(VrTrack) track = vr_track_new(count);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        vr_track_add_device(track, device);
        track->devices[device].has_rotation = true;
    }
    for (size_t sample = 0; sample < count; sample++) {
        if (!read_frame(track, sample, frames + sample * FRAME, cursor->error)) {
            return NULL;
        }
        *slips += track->times[sample] != float_at(frames + sample * FRAME);
    }
    return g_steal_pointer(&track);
}

bool bsor_is_replay(GBytes *bytes, const char *path)
{
    return g_str_has_suffix(path, ".bsor") ||
           (g_bytes_get_size(bytes) >= sizeof magic &&
            memcmp(g_bytes_get_data(bytes, NULL), magic, sizeof magic) == 0);
}

VrTrack *bsor_read(GBytes *bytes, const char *path, GPtrArray *warnings, GError **error)
{
    const uint8_t *start = g_bytes_get_data(bytes, NULL);
    Cursor cursor = {start, start, start + g_bytes_get_size(bytes), "header", error};
    size_t slips = 0;
    g_autoptr(VrTrack) track = read_replay(&cursor, &slips);
    if (!track) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    warn(slips ? warnings : NULL,
         "%s: time runs a little backward, and was held instead (frames: %zu)", path, slips);
    return track_complete(track, false, path, warnings, error) ? g_steal_pointer(&track) : NULL;
}
