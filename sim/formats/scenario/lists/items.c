/* Items, and launches, which are items that start later and in flight. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

typedef struct {
    VrItemSpec item;
    ShapeDraft shape;
} ItemDraft;

static const char *const hand_names[] = {[VR_LEFT] = "left", [VR_RIGHT] = "right", NULL};

#define FIELD(name) offsetof(ItemDraft, item.name)

/* clang-format off */
#define BODY_KEYS \
    {"kind", KEY_WORD, FIELD(kind), .words = vr_kind_names, .required = true, .meaning = "What it is"}, \
    SHAPE_KEYS(ItemDraft, finite_shape_names, "its kind's"), \
    POSITION_KEY(ItemDraft, item.pose.position), \
    SURFACE_KEY(ItemDraft, item.surface), \
    {"mass",            KEY_NUMBER, FIELD(mass),             VR_MIN_MASS, VR_MAX_MASS, "kg", .fallback = "KIND.mass", .meaning = "Its mass"}, \
    {"velocity",        KEY_VECTOR, FIELD(velocity.linear),  -VR_MAX_SPEED, VR_MAX_SPEED, "m/s", .meaning = "Its velocity at its start"}, \
    {"angularVelocity", KEY_VECTOR, FIELD(velocity.angular), -VR_MAX_SPIN, VR_MAX_SPIN, "rad/s", .meaning = "Its spin at its start, about the world's axes"}, \
    {"counts",          KEY_FLAG,   FIELD(counts),           .fallback = "its kind's", .meaning = "Whether its flight is an attempt"}, \
    {"lifetime",        KEY_NUMBER, FIELD(lifetime),         1e-6, VR_MAX_DURATION, "s", .meaning = "It is removed this long after its release or launch"}, \
    {"breakSpeed",      KEY_NUMBER, FIELD(break_speed),      0, VR_MAX_SPEED, "m/s", .meaning = "It breaks in a faster impact"}, \
    {"lit",             KEY_FLAG,   FIELD(lit),              .meaning = "A saber's blade is out from the start"}, \
    {"flag",            KEY_FLAG,   FIELD(flag),             .meaning = "A tower has a flag from the start"}, \
    {"tool",            KEY_WORD,   FIELD(tool),             .words = vr_tool_names, .meaning = "What a tool does to what it touches"}

static const Key item_keys[] = {
    ID_KEY(ItemDraft, item.id),
    BODY_KEYS,
    ROTATION_KEY(ItemDraft, item.pose.rotation),
    {"heldBy",       KEY_WORD,     FIELD(held_by),       .words = hand_names, .meaning = "It starts in this hand, wherever its position is"},
    {"refill",       KEY_FLAG,     FIELD(refill),        .meaning = "Each later press of that hand, when empty, takes a fresh copy"},
    {"gripOffset",   KEY_VECTOR,   FIELD(grip.position), -VR_MAX_SIZE, VR_MAX_SIZE, "m", .meaning = "Its centre in the frame of the hand that holds it"},
    {"gripRotation", KEY_ROTATION, FIELD(grip.rotation), ANGLE_RANGE, .meaning = "Its rotation in that frame"},
};

static const Key launch_keys[] = {
    {"id",       KEY_TEXT,     FIELD(id),            .fallback = "launch1, launch2, ...", .meaning = "Its name, unique in the scenario"},
    {"time",     KEY_NUMBER,   FIELD(launch_time),   TIME_RANGE, .meaning = "It starts at the first tick boundary from this time on"},
    BODY_KEYS,
    {"rotation", KEY_ROTATION, FIELD(pose.rotation), ANGLE_RANGE, .fallback = "along its velocity", .meaning = "Three Euler angles, or a quaternion"},
};
/* clang-format on */

static void start_item(void *draft)
{
    *(ItemDraft *)draft = (ItemDraft){vr_default_item(VR_KIND_PROP), NO_SHAPE};
}

static bool refuse_for_kind(const Place *place, const char *key, VrKind kind, GError **error)
{
    Place member = place_of_member(place, key);
    return refuse(&member, error, "only a %s takes this", vr_kind_names[kind]);
}

static bool finish_body(const Place *place, ItemDraft *draft, GError **error)
{
    VrItemSpec *item = &draft->item;
    if (item->lit && item->kind != VR_KIND_SABER) {
        return refuse_for_kind(place, "lit", VR_KIND_SABER, error);
    }
    if (item->flag && item->kind != VR_KIND_TOWER) {
        return refuse_for_kind(place, "flag", VR_KIND_TOWER, error);
    }
    if (json_member(place->json, "tool") && item->kind != VR_KIND_TOOL) {
        return refuse_for_kind(place, "tool", VR_KIND_TOOL, error);
    }
    if (!json_member(place->json, "counts")) {
        item->counts = vr_default_item(item->kind).counts;
    }
    bool finished = finish_shape(place, &draft->shape, &item->shape, error);
    item->has_shape = draft->shape.kind != VR_NONE;
    return finished;
}

static bool check_hand_is_free(const Place *place, VrDevice hand, GError **error)
{
    for (const cJSON *earlier = place->parent->json->child; earlier != place->json;
         earlier = earlier->next) {
        if (find_word(hand_names, cJSON_GetStringValue(json_member(earlier, "heldBy"))) == hand) {
            Place held_by = place_of_member(place, "heldBy");
            return refuse(&held_by, error, "the %s hand already holds \"%s\"", hand_names[hand],
                          json_member(earlier, "id")->valuestring);
        }
    }
    return true;
}

static bool finish_item(const Place *place, void *draft, GError **error)
{
    const VrItemSpec *item = draft;
    if (item->refill && item->held_by == VR_NO_HAND) {
        Place refill = place_of_member(place, "refill");
        return refuse(&refill, error, "needs \"heldBy\", the hand to refill");
    }
    return (item->held_by == VR_NO_HAND || check_hand_is_free(place, item->held_by, error)) &&
           finish_body(place, draft, error);
}

static bool finish_launch(const Place *place, void *draft, GError **error)
{
    VrItemSpec *launch = draft;
    if (!json_member(place->json, "rotation")) {
        launch->pose.rotation = quat_look(launch->velocity.linear, (Vec3){0, 1, 0});
    }
    return finish_body(place, draft, error);
}

static double launch_time(const void *draft)
{
    return ((const VrItemSpec *)draft)->launch_time;
}

const KeyTable item_table = {
    .noun = "item",
    TABLE_KEYS(item_keys),
    .size = sizeof(VrItemSpec),
    .draft_size = sizeof(ItemDraft),
    .start = start_item,
    .finish = finish_item,
    .adapt = adapt_shape,
};

const KeyTable launch_table = {
    .noun = "launch",
    TABLE_KEYS(launch_keys),
    .size = sizeof(VrItemSpec),
    .draft_size = sizeof(ItemDraft),
    .numbers_ids = true,
    .start = start_item,
    .finish = finish_launch,
    .order = launch_time,
    .adapt = adapt_shape,
};
