/* Targets and their paths. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"
#include "sim/formats/scenario/values.h"

/* In seconds. A tick is split at every keyframe, so a loop of no length would never end. */
#define MIN_KEYFRAME_GAP 1e-6

typedef struct {
    VrTarget target;
    ShapeDraft shape;
} TargetDraft;

#define FIELD(name) offsetof(TargetDraft, target.name)

/* clang-format off */
static const Key keyframe_keys[] = {
    {"time",     KEY_NUMBER, offsetof(VrWaypoint, time),     MOMENT_RANGE,     .required = true, .meaning = "When the target is there, in the run's time"},
    {"position", KEY_VECTOR, offsetof(VrWaypoint, position), COORDINATE_RANGE, .required = true, .meaning = "The target's centre"},
};

static const KeyTable keyframe_table = {
    .noun = "keyframe", TABLE_KEYS(keyframe_keys), .size = sizeof(VrWaypoint), .draft_size = sizeof(VrWaypoint),
};

static const Key target_keys[] = {
    ID_KEY(TargetDraft, target.id),
    SHAPE_KEYS(TargetDraft, finite_shape_names, "a sphere 1 m across"),
    POSITION_KEY(TargetDraft, target.pose.position),
    ROTATION_KEY(TargetDraft, target.pose.rotation),
    SURFACE_KEY(TargetDraft, target.surface),
    {"path",     KEY_ROWS,   FIELD(path),      .table = &keyframe_table, .count_offset = FIELD(path_count), .meaning = "Keyframes in rising time, joined by straight lines; it stands in for position"},
    {"loop",     KEY_FLAG,   FIELD(loop),      .meaning = "The path repeats, and does not hold its end"},
    {"spawn",    KEY_NUMBER, FIELD(spawn),     MOMENT_RANGE, .meaning = "When it appears"},
    {"despawn",  KEY_NUMBER, FIELD(despawn),   MOMENT_RANGE, .meaning = "When it goes"},
    {"health",   KEY_NUMBER, FIELD(health),    1e-6, 1e9, .meaning = "The damage that kills it; without this it never dies"},
    {"flying",   KEY_FLAG,   FIELD(flying),    .meaning = "Bombs cannot hurt it"},
    {"assist",   KEY_FLAG,   FIELD(assist),    .meaning = "Aim assist may lock on to it"},
    {"aimPoint", KEY_VECTOR, FIELD(aim_point), -VR_MAX_SIZE, VR_MAX_SIZE, "m", .meaning = "Where aim assist steers: an offset from its centre, in its own frame"},
    {"drop",     KEY_WORD,   FIELD(drop),      .words = vr_kind_names, .meaning = "The kind of item that it leaves when it is killed"},
    {"carrier",  KEY_FLAG,   FIELD(carrier),   .meaning = "It gathers the coins on its way in a sack"},
};
/* clang-format on */

static void start_target(void *draft)
{
    *(TargetDraft *)draft = (TargetDraft){vr_default_target(), NO_SHAPE};
}

/* `place` is that of the keyframe `to`. */
static bool check_leg(const Place *place, const VrWaypoint *from, const VrWaypoint *to,
                      GError **error)
{
    double gap = to->time - from->time;
    if (gap < MIN_KEYFRAME_GAP) {
        Place time = place_of_member(place, "time");
        return refuse(&time, error, "times must rise, by %g s or more, but %.15g follows %.15g",
                      MIN_KEYFRAME_GAP, to->time, from->time);
    }
    if (vec3_length(vec3_sub(to->position, from->position)) > VR_MAX_SPEED * gap) {
        return refuse(place, error, "getting there takes more than the limit of %g m/s",
                      VR_MAX_SPEED);
    }
    return true;
}

static bool check_path(const Place *place, const VrWaypoint *from, GError **error)
{
    for (const cJSON *next = place->json->child->next; next; next = next->next, from++) {
        Place keyframe = place_of(place, next);
        if (!check_leg(&keyframe, from, from + 1, error)) {
            return false;
        }
    }
    return true;
}

static bool finish_target(const Place *place, void *data, GError **error)
{
    TargetDraft *draft = data;
    VrTarget *target = &draft->target;
    if (target->despawn < target->spawn) {
        Place despawn = place_of_member(place, "despawn");
        return refuse(&despawn, error, "%.15g s is before its spawn at %.15g s", target->despawn,
                      target->spawn);
    }
    if (target->path) {
        target->pose.position = target->path[0].position;
        Place path = place_of_member(place, "path");
        if (!check_path(&path, target->path, error)) {
            return false;
        }
    }
    if (!finish_shape(place, &draft->shape, &target->shape, error)) {
        return false;
    }
    if (draft->shape.kind == VR_NONE) {
        draft->shape = (ShapeDraft){.kind = VR_SPHERE, .radius = target->shape.radius};
    }
    return true;
}

static double spawn_time(const void *draft)
{
    return ((const VrTarget *)draft)->spawn;
}

/* Moves the whole path, so that it begins at `position`. */
static void move_path(const cJSON *path, const cJSON *position)
{
    double from[3];
    double to[3];
    if (!cJSON_IsArray(path) || !get_numbers(json_member(path->child, "position"), from, 3) ||
        !get_numbers(position, to, 3)) {
        return;
    }
    const cJSON *keyframe = NULL;
    cJSON_ArrayForEach (keyframe, path) {
        const cJSON *point = json_member(keyframe, "position");
        double old[3];
        cJSON *part = get_numbers(point, old, 3) ? point->child : NULL;
        for (int axis = 0; part && axis < 3; axis++, part = part->next) {
            bool unmoved = to[axis] == from[axis];
            cJSON_SetNumberHelper(part, unmoved ? old[axis] : to[axis] + (old[axis] - from[axis]));
        }
    }
}

static void adapt_target(cJSON *inherited, const cJSON *changes)
{
    adapt_shape(inherited, changes);
    move_path(json_member(inherited, "path"), json_member(changes, "position"));
}

const KeyTable target_table = {
    .noun = "target",
    TABLE_KEYS(target_keys),
    .size = sizeof(VrTarget),
    .draft_size = sizeof(TargetDraft),
    .start = start_target,
    .finish = finish_target,
    .order = spawn_time,
    .adapt = adapt_target,
};
