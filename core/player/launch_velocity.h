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

/* With both hands at rest. `head` is NULL if the track has none. */
VrBowAim vr_aim_bow(const VrParams *params, Pose bow_hand, Vec3 string_hand, const Pose *head);

/* For a draw of at least `bow.minDraw`. */
double vr_arrow_speed(const VrParams *params, double draw);

typedef struct {
    Quat rotation; /* of the bow */
    double draw;
    bool is_behind; /* the string hand, of the string's rest */
} VrLongbowAim;

/* One sample of the longbow's aim; `rotation` is the bow's at the sample before. */
VrLongbowAim vr_aim_longbow(const VrParams *params, Pose bow_hand, Quat rotation, Vec3 string_hand,
                            const Pose *head);

/* Where its string rests, and where its arrow points. */
Vec3 vr_longbow_nock(const VrParams *params, Vec3 pivot, Quat rotation);
Vec3 vr_longbow_direction(const VrParams *params, Quat rotation);
