#include "sim/formats/track/log.h"

#include "sim/formats/track/join.h"
#include "sim/formats/track/median.h"

/* A log is stamped by calls of its own, a little before or after those for its frame. So a row
 * belongs to the nearest sample; to none, which is `count`, if the track has ended. */
static size_t nearest_sample(const VrTrack *track, double time, double step)
{
    size_t sample = vr_track_sample_at(track, time);
    double next =
        sample + 1 < track->count ? track->times[sample + 1] : track->times[sample] + step;
    return sample + (next - time < time - track->times[sample]);
}

static bool read_changes(TimedRows *rows, Test *down, VrTrack *track, VrDevice device,
                         VrButton button, GError **error)
{
    double step = track_typical_step(track);
    size_t since = 0;
    while (rows_next(rows, error)) {
        size_t sample = nearest_sample(track, rows->time, step);
        track_set_button(track, device, button, since, sample, down->holds);
        since = sample;
        if (!test_update(down, rows->sheet, down->holds, error)) {
            return false;
        }
    }
    track_set_button(track, device, button, since, track->count, down->holds);
    return !rows->sheet->failed;
}

/* Jitter can leave a sample between two rows of neighbouring frames, which is no release. */
static bool read_held_frames(TimedRows *rows, VrTrack *track, VrDevice device, VrButton button,
                             GError **error)
{
    double step = track_typical_step(track);
    double previous_time = -INFINITY;
    size_t previous = 0;
    while (rows_next(rows, error)) {
        size_t sample = nearest_sample(track, rows->time, step);
        if (sample < track->count && rows->time >= track->times[0] - step / 2) {
            bool goes_on = rows->time - previous_time < 1.5 * step;
            track_set_button(track, device, button, goes_on ? previous : sample, sample + 1, true);
            previous_time = rows->time;
            previous = sample;
        }
    }
    return !rows->sheet->failed;
}

bool log_read(TimedRows *rows, const Condition *down, VrTrack *track, VrDevice device,
              VrButton button, GError **error)
{
    Test test;
    if (!down->column) {
        return read_held_frames(rows, track, device, button, error);
    }
    return test_bind(&test, down, rows->sheet, error) &&
           read_changes(rows, &test, track, device, button, error);
}
