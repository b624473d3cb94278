#include "sim/report/html/scenery.h"

#include "core/physics/items.h"
#include "sim/base/json_fields.h"

static cJSON *add_look(cJSON *looks, const char *id, const char *role, const char *kind,
                       VrShape shape)
{
    cJSON *look = cJSON_CreateObject();
    json_add_text(look, "id", id);
    json_add_text(look, "role", role);
    json_add_text(look, "kind", kind);
    cJSON_AddBoolToObject(look, "plane", shape.kind == VR_PLANE);
    cJSON_AddItemToObject(look, "half", json_vector(shape.half_extents));
    json_add_figure(look, "radius", shape.radius);
    cJSON_AddItemToArray(looks, look);
    return look;
}

static void add_pose(cJSON *look, Pose pose)
{
    const double rotation[] = {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w};
    cJSON_AddItemToObject(look, "position", json_vector(pose.position));
    cJSON_AddItemToObject(look, "rotation", cJSON_CreateDoubleArray(rotation, 4));
}

static void add_world(cJSON *looks, const VrScene *scene)
{
    static const char *const volume_kinds[] = VR_WORD_LIST(VR_VOLUME_WORDS);
    for (int index = 0; index < scene->solid_count; index++) {
        const VrSolid *solid = &scene->solids[index];
        const char *role = index < scene->solid_count - scene->lid_count ? "solid" : "lid";
        add_pose(add_look(looks, solid->id, role, vr_surface_names[solid->surface], solid->shape),
                 solid->pose);
    }
    for (int index = 0; index < scene->volume_count; index++) {
        const VrVolume *volume = &scene->volumes[index];
        add_pose(add_look(looks, volume->id, "volume", volume_kinds[volume->kind], volume->shape),
                 volume->pose);
    }
    for (int index = 0; index < scene->light_count; index++) {
        add_look(looks, scene->lights[index].id, "light", "light", vr_sphere(0));
    }
}

static void add_item(cJSON *looks, const char *id, const VrItemSpec *spec, const VrParams *params)
{
    cJSON *look =
        add_look(looks, id, "item", vr_kind_names[spec->kind], vr_natural_shape(params, spec));
    cJSON_AddBoolToObject(look, "ownShape", spec->has_shape);
}

static void add_sizes(cJSON *sizes, const VrParams *params)
{
    static const char *const keys[] = {
        "aimAssist.enabled", "aimAssist.length", "aimAssist.radius",   "bomb.radius",
        "saber.length",      "saber.radius",     "saber.trailSamples", "saber.trailSpeed",
        "saber.trailStride", "spear.length"};
    for (size_t index = 0; index < VR_COUNT_OF(keys); index++) {
        json_add_figure(sizes, keys[index], vr_get_param(params, vr_find_param(keys[index])));
    }
}

cJSON *target_shape_json(const VrTarget *target)
{
    g_autoptr(cJSON) looks = cJSON_CreateArray();
    add_pose(add_look(looks, "", "target", "target", target->shape),
             (Pose){VEC3_ZERO, target->pose.rotation});
    return cJSON_DetachItemFromArray(looks, 0);
}

void scenery_add_json(cJSON *object, const VrScene *scene, const VrParams *params)
{
    cJSON *looks = cJSON_AddArrayToObject(object, "looks");
    add_world(looks, scene);
    for (int index = 0; index < scene->target_count; index++) {
        const VrTarget *target = &scene->targets[index];
        add_pose(add_look(looks, target->id, "target", "target", target->shape), target->pose);
    }
    for (int index = 0; index < scene->item_count + scene->launch_count; index++) {
        add_item(looks, scene->items[index].id, &scene->items[index], params);
    }
    cJSON *kinds = cJSON_AddArrayToObject(object, "kinds");
    for (VrKind kind = 0; kind < VR_KIND_COUNT; kind++) {
        VrItemSpec spec = vr_default_item(kind);
        add_item(kinds, vr_kind_names[kind], &spec, params);
    }
    add_sizes(cJSON_AddObjectToObject(object, "sizes"), params);
}
