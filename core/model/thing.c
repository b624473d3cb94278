#include "core/model/thing.h"

#include <string.h>

const char *vr_thing_stem(const VrScene *scene, VrThing thing)
{
    switch (thing.class) {
    case VR_THING_DEVICE:
        return vr_device_names[thing.index];
    case VR_THING_RIG:
        return "rig";
    case VR_THING_SOLID:
        return scene->solids[thing.index].id;
    case VR_THING_TARGET:
        return scene->targets[thing.index].id;
    case VR_THING_ITEM:
        return scene->items[thing.index].id;
    case VR_THING_MADE:
        return vr_kind_names[thing.index];
    case VR_THING_FOLLOWER:
        return thing.index == VR_LEFT ? "left#follower" : "right#follower";
    case VR_THING_VOLUME:
        return scene->volumes[thing.index].id;
    case VR_THING_LIGHT:
        return scene->lights[thing.index].id;
    case VR_THING_ANCHOR:
        return thing.index == VR_LEFT ? "left#anchor" : "right#anchor";
    case VR_THING_RETICLE:
        return thing.index == VR_LEFT ? "left#reticle" : "right#reticle";
    case VR_THING_RAW_RETICLE:
        return thing.index == VR_LEFT ? "left#rawReticle" : "right#rawReticle";
    case VR_NOTHING:
        break;
    }
    return "";
}

int vr_compare_ids(VrId a, VrId b)
{
    int order = strcmp(a.stem, b.stem);
    return order ? order : a.copy - b.copy;
}
