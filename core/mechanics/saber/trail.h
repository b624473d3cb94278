/* The ribbon behind a fast blade. It is read from the track, and stands still between samples but
 * for the strip that joins it to the blade. */
#pragma once

#include "core/mechanics/saber/stroke.h"

/* `bolt` is a bolt's way from `start` to `end`, which lie within the stroke. The meeting's normal
 * points to the side that the bolt comes from. */
bool vr_meet_trail(const VrRun *run, const VrStroke *stroke, const VrSwing *swing,
                   const VrSweep *bolt, double start, double end, VrMeeting *first);

/* Whether the tip is faster than `saber.trailSpeed`. */
bool vr_is_fast(const VrRun *run, const VrStroke *stroke, const VrSwing *swing);

/* Holds the stroke's blade and its trail. */
VrBounds vr_stroke_bounds(const VrRun *run, const VrStroke *stroke);
