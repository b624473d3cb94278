/* The kinds of item. */
#pragma once

#include "core/geometry/shape.h"

/* What an item does when it meets something. */
typedef enum {
    VR_TUMBLES,  /* it is a solid body */
    VR_STICKS,   /* it stays where it lands, and nothing collides with it */
    VR_EXPLODES, /* the same, unless it was let go or launched */
    VR_VANISHES,
} VrLanding;

enum {
    VR_COUNTS = 1U << 0U,     /* throwing it is an attempt, unless the item says otherwise */
    VR_WEIGHTLESS = 1U << 1U, /* gravity ignores it */
    VR_NOSE_FIRST = 1U << 2U, /* in flight it points along its velocity */
    VR_BOARD_PIECE =
        1U << 3U, /* it has the world's size, not its holder's, and no swing moves it */
};

/* clang-format off */
/*       enumerator         name        kg    landing      traits                     default shape: kind, half extents, radius */
#define VR_KINDS(KIND) \
    KIND(VR_KIND_PROP,     "prop",     1,    VR_TUMBLES,  VR_COUNTS,                 VR_SPHERE, 0, 0, 0, 0.05) \
    KIND(VR_KIND_AXE,      "axe",      1,    VR_STICKS,   VR_COUNTS,                 VR_BOX, 0.015, 0.06, 0.15, 0) \
    KIND(VR_KIND_SPEAR,    "spear",    1,    VR_STICKS,   VR_COUNTS | VR_NOSE_FIRST, VR_BOX, 0.015, 0.015, 0.9, 0) \
    KIND(VR_KIND_BOMB,     "bomb",     1,    VR_EXPLODES, VR_COUNTS,                 VR_SPHERE, 0, 0, 0, 0.08) \
    KIND(VR_KIND_SHIELD,   "shield",   4,    VR_TUMBLES,  0,                         VR_BOX, 0.25, 0.3, 0.02, 0) \
    KIND(VR_KIND_BOW,      "bow",      1,    VR_TUMBLES,  0,                         VR_BOX, 0.02, 0.5, 0.03, 0) \
    KIND(VR_KIND_ARROW,    "arrow",    0.03, VR_STICKS,   VR_COUNTS | VR_NOSE_FIRST, VR_SPHERE, 0, 0, 0, 0.005) \
    KIND(VR_KIND_SABER,    "saber",    0.5,  VR_TUMBLES,  VR_COUNTS,                 VR_BOX, 0.02, 0.02, 0.12, 0) \
    KIND(VR_KIND_BOLT,     "bolt",     0.01, VR_VANISHES, VR_WEIGHTLESS | VR_NOSE_FIRST, VR_SPHERE, 0, 0, 0, 0.01) \
    KIND(VR_KIND_TOWER,    "tower",    2,    VR_TUMBLES,  VR_COUNTS | VR_BOARD_PIECE, VR_BOX, 0.05, 0.1, 0.05, 0) \
    KIND(VR_KIND_FLAG,     "flag",     0.1,  VR_TUMBLES,  VR_COUNTS | VR_BOARD_PIECE, VR_BOX, 0.01, 0.04, 0.01, 0) \
    KIND(VR_KIND_COIN,     "coin",     0.01, VR_TUMBLES,  VR_BOARD_PIECE,            VR_BOX, 0.01, 0.002, 0.01, 0) \
    KIND(VR_KIND_SETTLER,  "settler",  1,    VR_TUMBLES,  VR_BOARD_PIECE,            VR_BOX, 0.03, 0.05, 0.03, 0) \
    KIND(VR_KIND_DINO,     "dino",     5,    VR_TUMBLES,  VR_BOARD_PIECE,            VR_BOX, 0.05, 0.06, 0.12, 0) \
    KIND(VR_KIND_BUILDING, "building", 20,   VR_TUMBLES,  VR_BOARD_PIECE,            VR_BOX, 0.15, 0.1, 0.15, 0) \
    KIND(VR_KIND_TOOL,     "tool",     0.5,  VR_TUMBLES,  0,                         VR_BOX, 0.02, 0.02, 0.08, 0)
/* clang-format on */

#define VR_KIND_ENUMERATOR(enumerator, ...) enumerator,
typedef enum { VR_KINDS(VR_KIND_ENUMERATOR) VR_KIND_COUNT } VrKind;

typedef struct {
    VrLanding landing;
    unsigned traits;
    VrShape shape;
} VrKindInfo;

extern const VrKindInfo vr_kinds[VR_KIND_COUNT];
extern const char *const vr_kind_names[]; /* NULL-terminated */

static inline bool vr_kind_is(VrKind kind, unsigned trait)
{
    return (vr_kinds[kind].traits & trait) != 0;
}
