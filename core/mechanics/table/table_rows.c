#include "core/mechanics/table/table_rows.h"

#include "core/mechanics/table/palette.h"
#include "core/player/devices.h"
#include "core/player/rig.h"

void vr_show_grid(const VrRun *run, VrRow *rig_row)
{
    if (run->state->table.grid) {
        rig_row->state = "grid";
    }
}

static void show_count(VrRow *row, VrField field, int count)
{
    if (count > 0) {
        vr_row_set(row, field, count);
    }
}

void vr_show_piece(const VrItem *item, VrRow *row)
{
    if (item->piece.seated) {
        row->state = "mounted";
    }
    show_count(row, VR_FIELD_SITE, item->piece.site);
    show_count(row, VR_FIELD_SHERIFF, item->piece.sheriff);
    show_count(row, VR_FIELD_BLOWS_LEFT, item->piece.blows_left);
}

static void add_button(VrRun *run, int button)
{
    VrDevice holder = vr_palette_holder(run, button);
    Pose pose = holder == VR_NO_HAND ? vr_world_pose(run, run->scene->volumes[button].pose)
                                     : *vr_device_pose(run, holder);
    vr_frame_add(&run->frame, vr_volume_name(button), holder == VR_NO_HAND ? "closed" : "open",
                 &pose, VEC3_ZERO, run->state->rig.scale);
}

void vr_add_table_rows(VrRun *run)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        const VrTableHand *state = &run->state->table.hands[hand];
        if (state->anchored) {
            vr_frame_add(&run->frame, (VrThing){VR_THING_ANCHOR, hand, 0}, "fixed",
                         &(Pose){state->anchor, QUAT_IDENTITY}, VEC3_ZERO, 1);
        }
    }
    for (int volume = 0; volume < run->scene->volume_count; volume++) {
        if (run->scene->volumes[volume].kind == VR_BUTTON) {
            add_button(run, volume);
        }
    }
}
