/* The fixed parts of the world. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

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
    return finish_placed_shape(place, &draft->shape, draft->solid.pose.rotation,
                               &draft->solid.shape, error);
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
