/* Volumes, and the buildings on a button's palette. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

typedef struct {
    VrVolume volume;
    ShapeDraft shape;
} VolumeDraft;

static const char *const kind_names[] = VR_WORD_LIST(VR_VOLUME_WORDS);

/* All that a palette offers unless its button says otherwise. */
static const VrDesign plain_building = {"building", {0.3, 0.2, 0.3}};

static void start_design(void *draft)
{
    *(VrDesign *)draft = plain_building;
}

#define FIELD(name) offsetof(VolumeDraft, volume.name)

/* clang-format off */
static const Key design_keys[] = {
    {"name", KEY_TEXT,   offsetof(VrDesign, name), .required = true, .meaning = "What events call it"},
    {"size", KEY_VECTOR, offsetof(VrDesign, size), SIZE_RANGE, .meaning = "Its full extents in the world"},
};

static const KeyTable design_table = {
    .noun = "building", TABLE_KEYS(design_keys), .size = sizeof(VrDesign), .draft_size = sizeof(VrDesign), .start = start_design,
};

static const Key volume_keys[] = {
    ID_KEY(VolumeDraft, volume.id),
    {"kind", KEY_WORD, FIELD(kind), .words = kind_names, .required = true, .meaning = "What it is for; a button is placed in the room, not the world"},
    SHAPE_KEYS(VolumeDraft, shape_names, NULL),
    POSITION_KEY(VolumeDraft, volume.pose.position),
    ROTATION_KEY(VolumeDraft, volume.pose.rotation),
    {"inverted", KEY_FLAG, FIELD(inverted), .meaning = "A blind volume fades the view while the head is outside it"},
    {"job",      KEY_TEXT, FIELD(job),      .fallback = "its id", .meaning = "What a site makes of a settler"},
    {"palette",  KEY_ROWS, FIELD(designs),  .table = &design_table, .count_offset = FIELD(design_count), .fallback = "one building", .meaning = "The buildings that a button offers, from left to right"},
};
/* clang-format on */

static void start_volume(void *draft)
{
    *(VolumeDraft *)draft = (VolumeDraft){{.pose = POSE_IDENTITY}, NO_SHAPE};
}

static bool check_owner(const Place *place, const VrVolume *volume, const char *key,
                        VrVolumeKind owner, GError **error)
{
    Place member = place_of_member(place, key);
    return !json_member(place->json, key) || volume->kind == owner ||
           refuse(&member, error, "only a %s volume takes this", kind_names[owner]);
}

static bool finish_volume(const Place *place, void *data, GError **error)
{
    VolumeDraft *draft = data;
    VrVolume *volume = &draft->volume;
    if (!volume->job) {
        volume->job = volume->id;
    }
    if (volume->design_count == 0) {
        volume->designs = &plain_building;
        volume->design_count = 1;
    }
    return check_owner(place, volume, "inverted", VR_BLIND, error) &&
           check_owner(place, volume, "job", VR_SITE, error) &&
           check_owner(place, volume, "palette", VR_BUTTON, error) &&
           finish_placed_shape(place, &draft->shape, volume->pose.rotation, &volume->shape, error);
}

const KeyTable volume_table = {
    .noun = "volume",
    TABLE_KEYS(volume_keys),
    .size = sizeof(VrVolume),
    .draft_size = sizeof(VolumeDraft),
    .start = start_volume,
    .finish = finish_volume,
    .adapt = adapt_shape,
};
