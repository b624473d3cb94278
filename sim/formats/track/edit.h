/* Changed copies of a finished track. Times are seconds from its first sample. */
#pragma once

#include "sim/formats/track/read.h"

VrTrack *track_copy(const VrTrack *track);

/* The samples from `from` to `to`, both included, with time starting anew; either may be infinite.
 * Fails if there is none. A release time in the whole track is earlier in the copy by the
 * difference of their `time_origin`. */
VrTrack *track_cut(const VrTrack *track, double from, double to, GError **error);

/* With the hand's trigger down from the start, and up from the first sample at or after `time`.
 * VR_NO_HAND means the hand that is faster there. Fails if the track has no such hand or time. */
VrTrack *track_with_release(const VrTrack *track, VrDevice hand, double time, GError **error);

/* With each release of the hand's trigger so many samples later, or earlier if negative, as far as
 * the presses beside it and the track's end allow. VR_NO_HAND means both. */
VrTrack *track_with_releases_moved(const VrTrack *track, VrDevice hand, int samples);

/* At an even rate, in Hz. Fails if that makes more samples than a track may have. */
VrTrack *track_resampled(const VrTrack *track, double rate, GError **error);
