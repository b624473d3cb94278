#include "sim/formats/scenario/shapes.h"

#define FINITE_SHAPES [VR_SPHERE] = "sphere", [VR_CAPSULE] = "capsule", [VR_BOX] = "box"
/* How far a plane's normal may lean, for the rounding of a turn about the vertical. */
#define MAX_PLANE_TILT 1e-9

const char *const finite_shape_names[] = {FINITE_SHAPES, NULL};
const char *const shape_names[] = {FINITE_SHAPES, [VR_PLANE] = "plane", NULL};

enum { SIZE, RADIUS, HEIGHT, SIZE_KEY_COUNT };
static const char *const size_keys[] = {"size", "radius", "height"};
static const bool shape_uses[][SIZE_KEY_COUNT] = {
    [VR_SPHERE] = {[RADIUS] = true},
    [VR_CAPSULE] = {[RADIUS] = true, [HEIGHT] = true},
    [VR_BOX] = {[SIZE] = true},
    [VR_PLANE] = {false},
};

static int implied_kind(const bool given[SIZE_KEY_COUNT])
{
    if (given[SIZE]) {
        return VR_BOX;
    }
    if (given[HEIGHT]) {
        return VR_CAPSULE;
    }
    return given[RADIUS] ? VR_SPHERE : VR_NONE;
}

static bool check_size_keys(const Place *place, int kind, const bool given[SIZE_KEY_COUNT],
                            GError **error)
{
    for (int key = 0; key < SIZE_KEY_COUNT; key++) {
        if (given[key] && !shape_uses[kind][key]) {
            Place unused = place_of_member(place, size_keys[key]);
            return refuse(&unused, error, "a %s has no %s", shape_names[kind], size_keys[key]);
        }
    }
    for (int key = 0; key < SIZE_KEY_COUNT; key++) {
        if (!given[key] && shape_uses[kind][key]) {
            Place shape = place_of_member(place, "shape");
            return refuse(&shape, error, "a %s needs a \"%s\"", shape_names[kind], size_keys[key]);
        }
    }
    return true;
}

static VrShape shape_of(const ShapeDraft *draft)
{
    switch (draft->kind) {
    case VR_SPHERE:
        return vr_sphere(draft->radius);
    case VR_CAPSULE:
        return vr_capsule(draft->radius, draft->height);
    case VR_BOX:
        return vr_box(draft->size);
    default:
        return vr_plane();
    }
}

bool finish_shape(const Place *place, ShapeDraft *draft, VrShape *shape, GError **error)
{
    const bool given[] = {draft->size.x > 0, draft->radius > 0, draft->height > 0};
    if (draft->kind == VR_NONE) {
        draft->kind = implied_kind(given);
    }
    if (draft->kind == VR_NONE) {
        return true;
    }
    if (!check_size_keys(place, draft->kind, given, error)) {
        return false;
    }
    if (draft->kind == VR_CAPSULE && draft->height < 2 * draft->radius) {
        Place height = place_of_member(place, "height");
        return refuse(&height, error,
                      "%.15g m is less than twice the radius of %.15g m; a capsule's height "
                      "includes both caps",
                      draft->height, draft->radius);
    }
    *shape = shape_of(draft);
    return true;
}

void adapt_shape(cJSON *inherited, const cJSON *changes)
{
    int kind = find_word(shape_names, cJSON_GetStringValue(json_member(changes, "shape")));
    for (int key = 0; kind != VR_NONE && key < SIZE_KEY_COUNT; key++) {
        if (!shape_uses[kind][key]) {
            cJSON_DeleteItemFromObjectCaseSensitive(inherited, size_keys[key]);
        }
    }
}

bool finish_placed_shape(const Place *place, ShapeDraft *draft, Quat turn, VrShape *shape,
                         GError **error)
{
    if (!finish_shape(place, draft, shape, error)) {
        return false;
    }
    if (draft->kind == VR_NONE) {
        return refuse(place, error, "\"shape\" is missing (sphere, capsule, box or plane)");
    }
    Vec3 lean = vec3_sub(quat_axes(turn).up, (Vec3){0, 1, 0});
    if (draft->kind == VR_PLANE && vec3_length(lean) > MAX_PLANE_TILT) {
        Place rotation = place_of_member(place, "rotation");
        return refuse(&rotation, error, "a plane is always level; use a box for a wall or a slope");
    }
    return true;
}
