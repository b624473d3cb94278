#include "core/mechanics/shrink/shrink_rows.h"

#include "core/mechanics/shrink/change.h"
#include "core/mechanics/shrink/shrink.h"

void vr_show_context(const VrRun *run, VrRow *rig_row)
{
    if (run->state->shrink.has_towers) {
        rig_row->state = vr_context_names[run->state->shrink.context];
        vr_row_set(rig_row, VR_FIELD_MULTIPLE, vr_multiple(run));
    }
}

void vr_show_flag(const VrRun *run, const VrItem *item, VrRow *row)
{
    if (item->kind == VR_KIND_TOWER && vr_has_flag(run, item)) {
        vr_row_set(row, VR_FIELD_FLAG, 1);
    }
}

void vr_show_sack(const VrRun *run, int target, VrRow *row)
{
    if (run->scene->targets[target].carrier) {
        vr_row_set(row, VR_FIELD_SACK, vr_sack_size(run, target));
    }
}

void vr_add_light_rows(VrRun *run)
{
    for (int index = 0; index < run->scene->light_count; index++) {
        const VrLight *light = &run->scene->lights[index];
        VrRow *row = vr_frame_add(&run->frame, (VrThing){VR_THING_LIGHT, index, 0}, "lit",
                                  &(Pose){light->position, QUAT_IDENTITY}, VEC3_ZERO, 1);
        vr_row_set(row, VR_FIELD_INTENSITY, light->intensity * vr_multiple(run));
    }
}
