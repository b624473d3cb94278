/* Reading the devices that share a source into a track. */
#pragma once

#include "sim/formats/track/rows.h"

/* `members` has a bit for each. The track is not finished, and a velocity may be NaN. */
VrTrack *samples_read(TimedRows *rows, const TrackFormat *format, unsigned members, GError **error);

/* Stores a pose from any reader, or marks the sample as lost if it holds a NaN or a zero
 * quaternion. Returns false if it is beyond what the simulation can take. */
bool sample_store_pose(VrDeviceTrack *device, size_t sample, Pose pose);
