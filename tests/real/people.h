/* Measures real people and synthetic players in the same way. */
#pragma once

#include "tests/players/acting.h"

typedef VR_LIST(double) Values;

static inline int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* It uses up the values. */
static inline double median_of(Values *values)
{
    assert_true(values->count > 0);
    qsort(values->at, values->count, sizeof *values->at, compare_values);
    double median = (values->at[values->count / 2] + values->at[(values->count - 1) / 2]) / 2;
    free(values->at);
    *values = (Values){0};
    return median;
}

/* Prints a figure of docs/players.md, and holds the two within a factor of each other. */
static inline void compare(const char *what, double real, double synthetic, double factor)
{
    print_message("%-48s real %6.3f  synthetic %6.3f\n", what, real, synthetic);
    assert_between(synthetic / real, 1 / factor, factor);
}

static inline VrTrack *read_real(const char *path, const char *format_name)
{
    GError *error = NULL;
    g_autoptr(TrackFormat) format =
        format_name
            ? track_format_load(
                  source_path(formatted("scenarios/formats/%s.format.json", format_name)), &error)
            : NULL;
    assert_no_error(error);
    VrTrack *track = track_read(path, format, NULL, &error);
    assert_no_error(error);
    return track;
}

/* Of a point `reach` ahead of the right hand, over three steps to quieten the tracking's noise. */
static inline Vec3 traced_velocity(const VrTrack *track, size_t sample, double reach)
{
    const Pose *poses = track->devices[VR_RIGHT].poses;
    Vec3 point = {0, 0, reach};
    Vec3 way = vec3_sub(pose_point(poses[sample], point), pose_point(poses[sample - 3], point));
    double time = track->times[sample] - track->times[sample - 3];
    return time > 0 ? vec3_scale(way, 1 / time) : VEC3_ZERO;
}

typedef struct {
    double time;
    Vec3 velocity;   /* at its fastest */
    double duration; /* above half of that speed */
} Stroke;

static inline Stroke stroke_around(const VrTrack *track, size_t peak, double reach)
{
    Vec3 velocity = traced_velocity(track, peak, reach);
    double half = vec3_length(velocity) / 2;
    size_t before = peak;
    size_t last = peak;
    while (before > 3 && vec3_length(traced_velocity(track, before, reach)) > half) {
        before--;
    }
    while (last + 1 < track->count && vec3_length(traced_velocity(track, last + 1, reach)) > half) {
        last++;
    }
    return (Stroke){track->times[peak], velocity, track->times[last] - track->times[before]};
}

/* The fastest between two times. With a direction, the fastest along it. */
static inline Stroke fastest_stroke(const VrTrack *track, double start, double end, double reach,
                                    const Vec3 *along)
{
    size_t peak = 3;
    double top = 0;
    for (size_t i = MAX(vr_track_sample_at(track, start), 3); i <= vr_track_sample_at(track, end);
         i++) {
        Vec3 velocity = traced_velocity(track, i, reach);
        double speed = along ? vec3_dot(velocity, *along) : vec3_length(velocity);
        peak = speed > top ? i : peak;
        top = vr_max(speed, top);
    }
    return stroke_around(track, peak, reach);
}
