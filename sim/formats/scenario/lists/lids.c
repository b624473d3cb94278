/* Hinged parts of the world. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

typedef struct {
    VrLid lid;
    ShapeDraft shape;
} LidDraft;

#define FIELD(name) offsetof(LidDraft, lid.name)

/* clang-format off */
static const Key lid_keys[] = {
    ID_KEY(LidDraft, lid.closed.id),
    SHAPE_KEYS(LidDraft, finite_shape_names, NULL),
    POSITION_KEY(LidDraft, lid.closed.pose.position),
    ROTATION_KEY(LidDraft, lid.closed.pose.rotation),
    SURFACE_KEY(LidDraft, lid.closed.surface),
    {"hinge",    KEY_VECTOR, FIELD(hinge),       -VR_MAX_SIZE, VR_MAX_SIZE, "m", .fallback = "its far edge", .meaning = "A point on its hinge, from its centre and in its own frame"},
    {"axis",     KEY_VECTOR, FIELD(axis),        -VR_MAX_SIZE, VR_MAX_SIZE, .meaning = "The hinge's direction in that frame; the opposite one opens it the other way"},
    {"angle",    KEY_NUMBER, FIELD(start_angle), 0, 360, "deg", .meaning = "How far it is open at the start; position and rotation are those of 0"},
    {"maxAngle", KEY_NUMBER, FIELD(max_angle),   0, 360, "deg", .meaning = "How far it can open; 0 locks it"},
};
/* clang-format on */

static void start_lid(void *draft)
{
    *(LidDraft *)draft =
        (LidDraft){{.closed = vr_default_solid(), .axis = VEC3_RIGHT, .max_angle = 110}, NO_SHAPE};
}

static bool finish_hinge(const Place *place, VrLid *lid, GError **error)
{
    if (!json_member(place->json, "hinge")) {
        lid->hinge.z = lid->closed.shape.half_extents.z + lid->closed.shape.radius;
    }
    lid->axis = vec3_unit_or(lid->axis, VEC3_ZERO);
    if (vec3_length_squared(lid->axis) == 0) {
        Place axis = place_of_member(place, "axis");
        return refuse(&axis, error, "has no direction");
    }
    if (lid->start_angle > lid->max_angle) {
        Place angle = place_of_member(place, "angle");
        return refuse(&angle, error, "%g is beyond its maxAngle of %g", lid->start_angle,
                      lid->max_angle);
    }
    return true;
}

static bool finish_lid(const Place *place, void *data, GError **error)
{
    LidDraft *draft = data;
    if (!finish_shape(place, &draft->shape, &draft->lid.closed.shape, error)) {
        return false;
    }
    if (draft->shape.kind == VR_NONE) {
        return refuse(place, error, "\"size\" is missing (a box's full extents)");
    }
    return finish_hinge(place, &draft->lid, error);
}

const KeyTable lid_table = {
    .noun = "lid",
    TABLE_KEYS(lid_keys),
    .size = sizeof(VrLid),
    .draft_size = sizeof(LidDraft),
    .start = start_lid,
    .finish = finish_lid,
    .adapt = adapt_shape,
};
