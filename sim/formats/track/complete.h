/* The last step of every reader. */
#pragma once

#include "sim/formats/track/read.h"

/* Finishes the track: takes its poses from the world to the room if need be, fills in velocities
 * that are NaN, checks what no single row could show, and warns of lost tracking. */
bool track_complete(VrTrack *track, bool is_world_space, const char *path, GPtrArray *warnings,
                    GError **error);

/* How often and how long a device is not tracked. */
typedef struct {
    size_t samples, stretches;
    double first_time;
} Losses;

Losses track_losses(const VrTrack *track, VrDevice device);
