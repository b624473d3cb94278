/* The top-level keys of a scenario file. */
#include "sim/formats/scenario/document.h"

#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/values.h"

bool check_version(const Place *place, GError **error)
{
    double version = cJSON_GetNumberValue(place->json);
    if (version > SCENARIO_VERSION && isfinite(version)) {
        return refuse(place, error, "%g needs a newer vrsim; this one reads version %d", version,
                      SCENARIO_VERSION);
    }
    return version == SCENARIO_VERSION || refuse_value(place, "the number 1", error);
}

bool check_path_text(const Place *place, GError **error)
{
    const char *path = cJSON_GetStringValue(place->json);
    return (path && *path) || refuse_value(place, "a path", error);
}

static bool check_each(const Place *place, bool (*check)(const Place *, GError **), GError **error)
{
    const cJSON *child = NULL;
    cJSON_ArrayForEach (child, place->json) {
        Place child_place = place_of(place, child);
        if (!check(&child_place, error)) {
            return false;
        }
    }
    return true;
}

static bool check_track(const Place *place, GError **error)
{
    return cJSON_IsArray(place->json) ? check_each(place, check_path_text, error)
                                      : check_path_text(place, error);
}

static bool check_track_format(const Place *place, GError **error)
{
    return cJSON_IsObject(place->json) || check_path_text(place, error);
}

static bool check_bounds(const Place *place, GError **error)
{
    double bounds[2];
    bool fits = get_numbers(place->json, bounds, 2) && isfinite(bounds[0]) && isfinite(bounds[1]) &&
                bounds[0] <= bounds[1];
    return fits || is_note(place->json) || refuse_value(place, "two numbers, [low, high]", error);
}

static bool check_expect(const Place *place, GError **error)
{
    return cJSON_IsObject(place->json) ? check_each(place, check_bounds, error)
                                       : refuse_value(place, "an object of metrics", error);
}

#define FIELD(name) offsetof(ScenarioDraft, name)
#define THINGS(array, count, keys) \
    KEY_THINGS, FIELD(array), .count_offset = FIELD(count), .table = &(keys)

/* clang-format off */
static const Key rig_keys[] = {
    {"position", KEY_VECTOR, offsetof(VrRig, position),    COORDINATE_RANGE, .meaning = "Where the room's origin is in the world"},
    {"yaw",      KEY_NUMBER, offsetof(VrRig, yaw_degrees), ANGLE_RANGE,      .meaning = "How far the room is turned to the right"},
    {"scale",    KEY_NUMBER, offsetof(VrRig, scale),       VR_MIN_RIG_SCALE, VR_MAX_RIG_SCALE, .meaning = "World metres for each metre of the room"},
};

static void start_rig(void *draft)
{
    *(VrRig *)draft = vr_default_scene().rig;
}

static const KeyTable rig_table = {
    .noun = "rig", TABLE_KEYS(rig_keys), .size = sizeof(VrRig), .draft_size = sizeof(VrRig), .start = start_rig,
};

static const Key scenario_keys[] = {
    {"version",     KEY_OTHER,  .check = check_version, .required = true, .meaning = "The version of this format: 1",
     .schema = "{\"const\": 1}"},
    {"$schema",     KEY_OTHER,  .meaning = "For editors: the path of the file that `vrsim schema` wrote",
     .schema = "{\"type\": \"string\"}"},
    {"extends",     KEY_OTHER,  .meaning = "The path of a scenario that this one changes",
     .schema = "{\"type\": \"string\"}"},
    {"params",      KEY_PARAMS, FIELD(params), .meaning = "Values of parameters, or the path of a file of them, or a list of either, in which later wins",
     .schema = "{\"type\": [\"object\", \"string\", \"array\", \"null\"], \"items\": {\"type\": [\"object\", \"string\"]}}"},
    {"track",       KEY_OTHER,  .check = check_track, .meaning = "A recording: a path, a pattern, or a list of them",
     .schema = "{\"type\": [\"string\", \"array\", \"null\"], \"items\": {\"type\": \"string\"}}"},
    {"trackFormat", KEY_OTHER,  .check = check_track_format, .meaning = "Which columns of a foreign table hold what: a format, or its path",
     .schema = "{\"type\": [\"string\", \"object\", \"null\"]}"},
    {"players",     THINGS(groups, group_count, player_table), .meaning = "Groups of synthetic players, in place of a track"},
    {"duration",    KEY_NUMBER, FIELD(scene.duration), TIME_RANGE, .fallback = "until all is settled", .meaning = "How long the run lasts"},
    {"rig",         KEY_OBJECT, FIELD(scene.rig), .table = &rig_table, .meaning = "Places the player's room in the world"},
    {"world",       THINGS(scene.solids,  scene.solid_count,  solid_table),  .meaning = "What never moves, the ground included"},
    {"items",       THINGS(scene.items,   scene.item_count,   item_table),   .meaning = "What can be held, thrown and knocked over"},
    {"targets",     THINGS(scene.targets, scene.target_count, target_table), .meaning = "What is to be hit"},
    {"launches",    THINGS(launches,      scene.launch_count, launch_table), .meaning = "Projectiles that no hand threw"},
    {"turrets",     THINGS(scene.turrets, scene.turret_count, turret_table), .meaning = "What fires bolts at the player"},
    {"volumes",     THINGS(scene.volumes, scene.volume_count, volume_table), .meaning = "Regions that nothing collides with, each with a purpose"},
    {"lids",        THINGS(scene.lids,    scene.lid_count,    lid_table),    .meaning = "Hinged parts of the world, which guard what is behind them"},
    {"lights",      THINGS(scene.lights,  scene.light_count,  light_table),  .meaning = "Lamps, whose intensity follows the player's shrinking"},
    {"expect",      KEY_OTHER,  .check = check_expect, .meaning = "Bounds on metrics, each as [low, high], for `vrsim check`",
     .schema = "{\"type\": [\"object\", \"null\"], \"properties\": {\"note\": {}}, \"additionalProperties\":"
               " {\"type\": [\"array\", \"null\"], \"items\": {\"type\": \"number\"}, \"minItems\": 2, \"maxItems\": 2}}"},
};
/* clang-format on */

static void start_scenario(void *draft)
{
    *(ScenarioDraft *)draft =
        (ScenarioDraft){.scene = vr_default_scene(), .params = vr_default_params()};
}

/* A track and players stand in for each other, so either replaces the other. */
static void adapt_scenario(cJSON *inherited, const cJSON *changes)
{
    bool has_track = json_member(changes, "track") != NULL;
    bool has_players = json_member(changes, "players") != NULL;
    if (has_track != has_players) {
        cJSON_DeleteItemFromObjectCaseSensitive(inherited, has_track ? "players" : "track");
    }
}

static bool finish_scenario(const Place *place, void *draft, GError **error)
{
    int lid_count = ((const ScenarioDraft *)draft)->scene.lid_count;
    Place lids = place_of_member(place, "lids");
    return lid_count <= VR_MAX_LIDS ||
           refuse(&lids, error, "there are %d; the limit is %d", lid_count, VR_MAX_LIDS);
}

const KeyTable scenario_table = {
    .noun = "scenario",
    TABLE_KEYS(scenario_keys),
    .size = sizeof(VrScene),
    .draft_size = sizeof(ScenarioDraft),
    .start = start_scenario,
    .finish = finish_scenario,
    .adapt = adapt_scenario,
};

static void join_launches(Document *document)
{
    VrScene *scene = &document->draft.scene;
    int count = scene->item_count + scene->launch_count;
    VrItemSpec *all = reader_allocate(&document->reader, count, sizeof *all);
    for (int i = 0; i < count; i++) {
        all[i] = i < scene->item_count ? scene->items[i]
                                       : document->draft.launches[i - scene->item_count];
    }
    scene->items = all;
}

static void join_lids(Document *document)
{
    VrScene *scene = &document->draft.scene;
    int count = scene->solid_count + scene->lid_count;
    VrSolid *all = reader_allocate(&document->reader, count, sizeof *all);
    for (int i = 0; i < count; i++) {
        all[i] =
            i < scene->solid_count ? scene->solids[i] : scene->lids[i - scene->solid_count].closed;
    }
    scene->solids = all;
    scene->solid_count = count;
}

Document *document_read(cJSON *json, const Origins *origins, GError **error)
{
    Document *document = g_atomic_rc_box_new0(Document);
    document->json = json;
    document->reader = reader_new();
    Place root = {.origins = origins, .json = json};
    if (!read_object(&document->reader, &root, &scenario_table, &document->draft, error)) {
        document_release(document);
        return NULL;
    }
    join_launches(document);
    join_lids(document);
    return document;
}

Document *document_acquire(Document *document)
{
    return g_atomic_rc_box_acquire(document);
}

static void clear_document(void *data)
{
    Document *document = data;
    reader_clear(&document->reader);
    cJSON_Delete(document->json);
}

void document_release(Document *document)
{
    g_atomic_rc_box_release_full(document, clear_document);
}
