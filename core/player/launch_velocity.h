/* The games' rules from hands to a projectile's velocity. They are pure and in room space, so that
 * a synthetic player can aim with the very rules that the tick applies. */
#pragma once

#include "core/model/params.h"

/* From the estimator's velocity. `head` is NULL if the track has none. */
Velocity vr_throw_velocity(const VrParams *params, VrKind kind, double mass, Velocity hand,
                           const Quat *head);

typedef struct {
    Vec3 direction;
    double draw;
} VrBowAim;

/* `head` is NULL if the track has none. */
VrBowAim vr_aim_bow(const VrParams *params, Pose bow_hand, Vec3 string_hand, const Pose *head);

/* For a draw of at least `bow.minDraw`. */
double vr_arrow_speed(const VrParams *params, double draw);
