/* What a scenario places in the world. It never changes during a run. */
#pragma once

#include "core/model/kinds.h"
#include "core/model/track.h"
#include "core/model/turret.h"

/* An index that names nothing. */
enum { VR_NONE = -1 };

#define VR_SURFACE_WORDS(WORD) \
    WORD(VR_HARD, "hard") WORD(VR_SOFT, "soft") WORD(VR_GLASS, "glass") WORD(VR_METAL, "metal")
typedef enum { VR_SURFACE_WORDS(VR_WORD_ENUMERATOR) } VrSurface;
extern const char *const vr_surface_names[];

/* A fixed part of the world. */
typedef struct {
    const char *id;
    VrShape shape;
    Pose pose;
    VrSurface surface;
} VrSolid;

/* An item that is there from the start, or a launch. */
typedef struct {
    const char *id;
    VrKind kind;
    bool has_shape; /* otherwise it has its kind's */
    VrShape shape;
    double mass; /* 0: its kind's */
    Pose pose;
    Velocity velocity;
    VrSurface surface;
    Pose grip; /* its centre and rotation in the hand's frame */
    VrDevice held_by;
    bool refill;
    bool counts;
    double lifetime;    /* it is removed this long after its release or launch; may be INFINITY */
    double launch_time; /* of a launch */
    double break_speed; /* it breaks in a faster impact; may be INFINITY */
    bool lit;           /* of a saber */
    bool flag;          /* of a tower */
} VrItemSpec;

typedef struct {
    double time;
    Vec3 position;
} VrWaypoint;

typedef struct {
    const char *id;
    VrShape shape;
    Pose pose; /* its position counts only without a path */
    VrSurface surface;
    const VrWaypoint *path; /* in strictly rising time */
    int path_count;
    bool loop;
    double spawn;
    double despawn; /* may be INFINITY */
    double health;  /* INFINITY if it never dies */
    bool flying;
    bool assist;
    Vec3 aim_point; /* from its centre, in its own frame */
} VrTarget;

typedef struct {
    VrRig rig;
    double duration; /* NAN: until the track has ended and every attempt is settled */
    VrSolid *solids;
    int solid_count;
    VrItemSpec *items; /* `item_count` items, then `launch_count` launches in order of time */
    int item_count;
    int launch_count;
    VrTarget *targets; /* in order of `spawn` */
    int target_count;
    VrTurret *turrets;
    int turret_count;
} VrScene;

/* Each has the defaults of a scenario file. */
VrScene vr_default_scene(void);
VrSolid vr_default_solid(void);
VrItemSpec vr_default_item(VrKind kind);
VrTarget vr_default_target(void);

/* VR_NONE if no target has that id. */
int vr_find_target(const VrScene *scene, const char *id);
