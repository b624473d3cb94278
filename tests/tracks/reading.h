/* Reading tracks from text in a test. */
#pragma once

#include "sim/formats/track/read.h"
#include "sim/formats/track/write.h"
#include "tests/support/files.h"

/* Each string lasts until the program ends. */
typedef struct {
    VrTrack *track;
    const char *error;    /* "" if it was read */
    const char *warnings; /* one on each line */
} Attempt;

/* `format` is a format file's path, or NULL. */
static inline Attempt try_reading(const char *path, const char *format_path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(TrackFormat) format = format_path ? track_format_load(format_path, &error) : NULL;
    VrTrack *track = error ? NULL : track_read(path, format, warnings, &error);
    g_ptr_array_add(warnings, NULL);
    g_autofree char *joined = g_strjoinv("\n", (char **)warnings->pdata);
    return (Attempt){track, formatted("%s", error ? error->message : ""), formatted("%s", joined)};
}

static inline VrTrack *read_file(const char *path, const char *format_path)
{
    Attempt attempt = try_reading(path, format_path);
    if (!attempt.track) {
        fail_test("%s", attempt.error);
    }
    return attempt.track;
}

/* From here on, `format` is JSON with ' for ", or NULL. */
static inline const char *format_file(const char *format)
{
    return format ? scratch_json("format.json", format) : NULL;
}

static inline VrTrack *read_text(const char *text, const char *format)
{
    return read_file(scratch_file("log.csv", text), format_file(format));
}

static inline const char *refusal_of(const char *text, const char *format)
{
    Attempt attempt = try_reading(scratch_file("log.csv", text), format_file(format));
    assert_null(attempt.track);
    return attempt.error;
}

static inline const char *warnings_of(const char *text, const char *format)
{
    Attempt attempt = try_reading(scratch_file("log.csv", text), format_file(format));
    assert_string_equal(attempt.error, "");
    vr_track_free(attempt.track);
    return attempt.warnings;
}

/* Frees the track. */
static inline const char *as_native(VrTrack *track)
{
    g_autoptr(GString) text = g_string_new(NULL);
    track_write(text, track);
    vr_track_free(track);
    return formatted("%s", text->str);
}

/* A digit for each sample. */
static inline const char *flags_of(const VrTrack *track, VrDevice device, unsigned flag)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t sample = 0; sample < track->count; sample++) {
        g_string_append_c(text, track->devices[device].flags[sample] & flag ? '1' : '0');
    }
    return formatted("%s", text->str);
}

static inline const char *trigger_of(const VrTrack *track, VrDevice hand)
{
    return flags_of(track, hand, VR_BUTTON_FLAG(VR_TRIGGER));
}

static inline Pose pose_of(const VrTrack *track, VrDevice device, size_t sample)
{
    assert_true(vr_track_has(track, device) && sample < track->count);
    return track->devices[device].poses[sample];
}
