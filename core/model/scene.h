/* What a scenario places in the world. It never changes during a run. */
#pragma once

#include "core/model/kinds.h"
#include "core/model/track.h"
#include "core/model/turret.h"
#include "core/model/volume.h"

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

/* A part of the world that turns on a hinge. Its angles are degrees from closed. */
typedef struct {
    VrSolid closed;
    Vec3 hinge; /* a point on the hinge, in the lid's own frame */
    Vec3 axis;  /* of unit length, in the same frame */
    double start_angle, max_angle;
} VrLid;

enum { VR_MAX_LIDS = 64 };

typedef struct {
    const char *id;
    Vec3 position;
    double intensity; /* for a player of full size */
} VrLight;

#define VR_TOOL_WORDS(WORD) \
    WORD(VR_HAMMER, "hammer") WORD(VR_BADGE, "badge") WORD(VR_WATERING_CAN, "wateringCan")
typedef enum { VR_TOOL_WORDS(VR_WORD_ENUMERATOR) } VrTool;
extern const char *const vr_tool_names[];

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
    VrTool tool;        /* of a tool */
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
    int drop;       /* the VrKind that it leaves when killed, or VR_NONE */
    bool carrier;   /* it gathers coins in a sack */
} VrTarget;

typedef struct {
    VrRig rig;
    double duration; /* NAN: until the track has ended and every attempt is settled */
    VrSolid *solids; /* the last `lid_count` of them are the lids, closed */
    int solid_count;
    VrLid *lids;
    int lid_count;
    VrItemSpec *items; /* `item_count` items, then `launch_count` launches in order of time */
    int item_count;
    int launch_count;
    VrTarget *targets; /* in order of `spawn` */
    int target_count;
    VrTurret *turrets;
    int turret_count;
    VrVolume *volumes;
    int volume_count;
    VrLight *lights;
    int light_count;
} VrScene;

/* Each has the defaults of a scenario file. */
VrScene vr_default_scene(void);
VrSolid vr_default_solid(void);
VrItemSpec vr_default_item(VrKind kind);
VrTarget vr_default_target(void);

/* VR_NONE if no target has that id. */
int vr_find_target(const VrScene *scene, const char *id);
