#include "core/model/scene.h"

#include <string.h>

const char *const vr_surface_names[] = VR_WORD_LIST(VR_SURFACE_WORDS);
const char *const vr_tool_names[] = VR_WORD_LIST(VR_TOOL_WORDS);

VrScene vr_default_scene(void)
{
    return (VrScene){.rig = {.scale = 1}, .duration = NAN};
}

VrSolid vr_default_solid(void)
{
    return (VrSolid){.shape = vr_plane(), .pose = POSE_IDENTITY};
}

VrItemSpec vr_default_item(VrKind kind)
{
    return (VrItemSpec){.kind = kind,
                        .pose = POSE_IDENTITY,
                        .grip = POSE_IDENTITY,
                        .held_by = VR_NO_HAND,
                        .counts = vr_kind_is(kind, VR_COUNTS),
                        .lifetime = INFINITY,
                        .break_speed = INFINITY};
}

VrTarget vr_default_target(void)
{
    return (VrTarget){.shape = vr_sphere(0.5),
                      .pose = POSE_IDENTITY,
                      .despawn = INFINITY,
                      .health = INFINITY,
                      .assist = true,
                      .drop = VR_NONE};
}

int vr_find_target(const VrScene *scene, const char *id)
{
    for (int target = 0; target < scene->target_count; target++) {
        if (strcmp(scene->targets[target].id, id) == 0) {
            return target;
        }
    }
    return VR_NONE;
}
