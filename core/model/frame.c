#include "core/model/frame.h"

const char *const vr_field_names[] = VR_WORD_LIST(VR_FIELDS);

_Static_assert(VR_FIELD_COUNT <= 32, "VrRow.present has a bit for each field");

VrRow *vr_frame_add(VrFrame *frame, VrThing thing, const char *state, const Pose *pose,
                    Vec3 velocity, double scale)
{
    VrRow *row = VR_APPEND(*frame);
    row->thing = thing;
    row->state = state;
    row->present = (1U << (unsigned)VR_COMMON_FIELD_COUNT) - 1;
    row->values[VR_FIELD_X] = pose->position.x;
    row->values[VR_FIELD_Y] = pose->position.y;
    row->values[VR_FIELD_Z] = pose->position.z;
    row->values[VR_FIELD_QX] = pose->rotation.x;
    row->values[VR_FIELD_QY] = pose->rotation.y;
    row->values[VR_FIELD_QZ] = pose->rotation.z;
    row->values[VR_FIELD_QW] = pose->rotation.w;
    row->values[VR_FIELD_VX] = velocity.x;
    row->values[VR_FIELD_VY] = velocity.y;
    row->values[VR_FIELD_VZ] = velocity.z;
    row->values[VR_FIELD_SCALE] = scale;
    return row;
}
