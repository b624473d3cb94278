/* Sources of bolts. */
#include "sim/formats/scenario/lists/lists.h"
#include "sim/formats/scenario/shapes.h"

static const Key turret_keys[] = {
    ID_KEY(VrTurret, id),
    POSITION_KEY(VrTurret, position),
};

static void start_turret(void *draft)
{
    *(VrTurret *)draft = (VrTurret){0};
}

const KeyTable turret_table = {
    .noun = "turret",
    TABLE_KEYS(turret_keys),
    .size = sizeof(VrTurret),
    .draft_size = sizeof(VrTurret),
    .start = start_turret,
};
