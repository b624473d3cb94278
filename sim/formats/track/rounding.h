/* Noticing a log that was written, or saved again, with two decimals. Velocities come from the
 * differences of its numbers, and so are far off. */
#pragma once

#include "core/model/track.h"

/* Whether the steps of time are uneven, short, and all whole hundredths of a second. */
bool track_has_rounded_times(const VrTrack *track);

/* Whether a hand moves unevenly, and only ever by whole centimetres. */
bool track_has_rounded_hand(const VrTrack *track);
