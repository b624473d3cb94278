/* Bringing what was recorded at different times onto one list of samples. */
#pragma once

#include "core/model/track.h"

/* No hand is so fast, in m/s: a device that steps faster was found again elsewhere. */
#define TRACK_JUMP_SPEED 50.0

/* Of the samples from `first` up to, but without, `end`. */
void track_set_button(VrTrack *track, VrDevice device, VrButton button, size_t first, size_t end,
                      bool is_down);

/* Gives `track` the devices and the rig of `part`, at its own times. A device is lost outside the
 * part's time, and within a step that is longer than `max_step`. */
void track_sample_into(VrTrack *track, const VrTrack *part, double max_step);

/* One track of several that are not finished and have other devices each. It has every sample of
 * the first part, and of the later ones those that are not within a step of one that it has. */
VrTrack *track_join(VrTrack *const *parts, int count);
