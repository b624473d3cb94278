#include "core/mechanics/telekinesis/room_rows.h"

#include "core/model/lids.h"
#include "core/physics/items.h"

static void add_point(VrRun *run, VrThing name, const char *state, Vec3 position)
{
    vr_frame_add(&run->frame, name, state, &(Pose){position, QUAT_IDENTITY}, VEC3_ZERO,
                 run->state->rig.scale);
}

static void add_lid(VrRun *run, int lid)
{
    Pose pose = vr_lid_pose(run, lid);
    VrRow *row =
        vr_frame_add(&run->frame, (VrThing){VR_THING_SOLID, vr_lid_solid(run->scene, lid), 0},
                     vr_lid_is_open(run, lid) ? "open" : "closed", &pose, VEC3_ZERO, 1);
    vr_row_set(row, VR_FIELD_ANGLE, vr_lid_angle(run, lid));
}

void vr_add_room_rows(VrRun *run)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        const VrReticle *reticle = &run->state->telekinesis.reticles[hand];
        if (reticle->started) {
            add_point(run, (VrThing){VR_THING_RETICLE, hand, 0},
                      vr_item(run, reticle->item) ? "snapped" : "free", reticle->position);
            add_point(run, (VrThing){VR_THING_RAW_RETICLE, hand, 0}, "free", reticle->raw_position);
        }
    }
    for (int lid = 0; lid < run->scene->lid_count; lid++) {
        add_lid(run, lid);
    }
}
