#include "sim/study/single/missing_hands.h"

#include "sim/base/warn.h"

void warn_of_missing_hands(const VrScene *scene, const VrTrack *track, const char *path,
                           GPtrArray *warnings)
{
    for (int index = 0; index < scene->item_count; index++) {
        const VrItemSpec *item = &scene->items[index];
        if (item->held_by != VR_NO_HAND && !vr_track_has(track, item->held_by)) {
            warn(warnings, "%s: it has no %s hand, so \"%s\" is left out", path,
                 vr_device_names[item->held_by], item->id);
        }
    }
}
