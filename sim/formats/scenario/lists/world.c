/* The fixed parts of the world. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

/* How far a plane's normal may lean, for the rounding of a turn about the vertical. */
#define MAX_PLANE_TILT 1e-9

typedef struct {
    VrSolid solid;
    ShapeDraft shape;
} SolidDraft;

static const Key solid_keys[] = {
    ID_KEY(SolidDraft, solid.id),
    SHAPE_KEYS(SolidDraft, shape_names, NULL),
    POSITION_KEY(SolidDraft, solid.pose.position),
    ROTATION_KEY(SolidDraft, solid.pose.rotation),
    SURFACE_KEY(SolidDraft, solid.surface),
};

static void start_solid(void *draft)
{
    *(SolidDraft *)draft = (SolidDraft){vr_default_solid(), NO_SHAPE};
}

static bool finish_solid(const Place *place, void *data, GError **error)
{
    SolidDraft *draft = data;
    if (!finish_shape(place, &draft->shape, &draft->solid.shape, error)) {
        return false;
    }
    if (draft->shape.kind == VR_NONE) {
        return refuse(place, error, "\"shape\" is missing (sphere, capsule, box or plane)");
    }
    Vec3 lean = vec3_sub(quat_axes(draft->solid.pose.rotation).up, (Vec3){0, 1, 0});
    if (draft->shape.kind == VR_PLANE && vec3_length(lean) > MAX_PLANE_TILT) {
        Place rotation = place_of_member(place, "rotation");
        return refuse(&rotation, error, "a plane is always level; use a box for a wall or a slope");
    }
    return true;
}

const KeyTable solid_table = {
    .noun = "solid",
    TABLE_KEYS(solid_keys),
    .size = sizeof(VrSolid),
    .draft_size = sizeof(SolidDraft),
    .start = start_solid,
    .finish = finish_solid,
    .adapt = adapt_shape,
};
