/* What an observer sees of one thing at the end of a tick. */
#pragma once

#include "core/model/memory.h"
#include "core/model/tables.h"
#include "core/model/thing.h"

/* clang-format off */
/* Every thing has these. */
#define VR_COMMON_FIELDS(WORD) \
    WORD(VR_FIELD_X, "x") WORD(VR_FIELD_Y, "y") WORD(VR_FIELD_Z, "z") \
    WORD(VR_FIELD_QX, "qx") WORD(VR_FIELD_QY, "qy") WORD(VR_FIELD_QZ, "qz") WORD(VR_FIELD_QW, "qw") \
    WORD(VR_FIELD_VX, "vx") WORD(VR_FIELD_VY, "vy") WORD(VR_FIELD_VZ, "vz") \
    WORD(VR_FIELD_SCALE, "scale")

/* A thing has one of these only while it applies, so a new one changes no old hash. */
#define VR_OPTIONAL_FIELDS(WORD) \
    WORD(VR_FIELD_WX, "wx") WORD(VR_FIELD_WY, "wy") WORD(VR_FIELD_WZ, "wz") /* an item that physics moves */ \
    WORD(VR_FIELD_HEALTH, "health") /* a target that can die */ \
    WORD(VR_FIELD_DRAW, "draw")     /* a bow with an arrow nocked */

#define VR_FIELDS(WORD) VR_COMMON_FIELDS(WORD) VR_OPTIONAL_FIELDS(WORD) VR_MECHANIC_FIELDS(WORD)
/* clang-format on */

typedef enum { VR_FIELDS(VR_WORD_ENUMERATOR) VR_FIELD_COUNT } VrField;
enum { VR_COMMON_FIELD_COUNT = VR_FIELD_SCALE + 1 };
extern const char *const vr_field_names[];

typedef struct {
    VrThing thing;
    const char *state; /* a string constant, such as "flying" */
    uint32_t present;  /* a bit for each field that the thing has */
    double values[VR_FIELD_COUNT];
} VrRow;

typedef VR_LIST(VrRow) VrFrame;

/* Adds a row with the common fields. */
VrRow *vr_frame_add(VrFrame *frame, VrThing thing, const char *state, const Pose *pose,
                    Vec3 velocity, double scale);

static inline void vr_row_set(VrRow *row, VrField field, double value)
{
    row->present |= 1U << (unsigned)field;
    row->values[field] = value;
}

static inline bool vr_row_has(const VrRow *row, VrField field)
{
    return (row->present >> (unsigned)field & 1U) != 0;
}
