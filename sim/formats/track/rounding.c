#include "sim/formats/track/rounding.h"

#include <math.h>

/* In seconds. With longer steps, hundredths are fine enough. */
#define LONGEST_SPOILT_STEP 0.035

/* Below this share of changes in the step, round numbers are taken to be the true ones: a fixed
 * rate of 100 Hz, or a track written by hand. */
#define LEAST_UNEVENNESS 0.05
enum { FEWEST_SAMPLES = 50 };

typedef struct {
    double last; /* in hundredths */
    size_t changes;
} Steps;

/* False if the step is no whole number of hundredths. */
static bool take_step(Steps *steps, double step)
{
    double hundredths = round(100 * step);
    steps->changes += hundredths != steps->last;
    steps->last = hundredths;
    return fabs(100 * step - hundredths) < 1e-3;
}

static bool is_spoilt(const VrTrack *track, size_t changes)
{
    double count = (double)track->count;
    return track->count >= FEWEST_SAMPLES && (double)changes > LEAST_UNEVENNESS * count &&
           track->times[track->count - 1] - track->times[0] < LONGEST_SPOILT_STEP * count;
}

bool track_has_rounded_times(const VrTrack *track)
{
    Steps steps = {0};
    for (size_t sample = 1; sample < track->count; sample++) {
        if (!take_step(&steps, track->times[sample] - track->times[sample - 1])) {
            return false;
        }
    }
    return is_spoilt(track, steps.changes);
}

static bool is_rounded(const VrTrack *track, const Pose *poses)
{
    Steps x = {0};
    Steps y = {0};
    Steps z = {0};
    for (size_t sample = 1; sample < track->count; sample++) {
        Vec3 step = vec3_sub(poses[sample].position, poses[sample - 1].position);
        if (!take_step(&x, step.x) || !take_step(&y, step.y) || !take_step(&z, step.z)) {
            return false;
        }
    }
    return is_spoilt(track, x.changes + y.changes + z.changes);
}

bool track_has_rounded_hand(const VrTrack *track)
{
    for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
        if (vr_track_has(track, hand) && is_rounded(track, track->devices[hand].poses)) {
            return true;
        }
    }
    return false;
}
