/* What a recording holds, in figures. */
#pragma once

#include "sim/formats/track/complete.h"
#include "sim/formats/track/posture.h"

typedef struct {
    Losses losses;
    size_t jumps; /* steps that are too fast to be motion */
    size_t presses[VR_BUTTON_COUNT];
    double peak_speed, peak_time; /* of the steps that are motion */
} DeviceSummary;

/* A figure that the track cannot show is NaN. */
typedef struct {
    double rate;   /* in Hz, over the steps that are no gaps */
    double jitter; /* the standard deviation of those steps, in seconds */
    double longest_step;
    size_t gaps;    /* steps that take several usual ones */
    size_t repeats; /* samples with the time of the one before */
    Posture posture;
    DeviceSummary devices[VR_DEVICE_COUNT];
} TrackSummary;

TrackSummary track_summarize(const VrTrack *track);

/* Warns of jumps, which a reader does not look for. */
void track_summary_warn(const TrackSummary *summary, const char *path, GPtrArray *warnings);
