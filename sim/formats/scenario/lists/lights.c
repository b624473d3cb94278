/* Lamps. */
#include "sim/formats/scenario/lists/lists.h"

/* clang-format off */
static const Key light_keys[] = {
    ID_KEY(VrLight, id),
    POSITION_KEY(VrLight, position),
    {"intensity", KEY_NUMBER, offsetof(VrLight, intensity), 0, 1e9, .meaning = "Its intensity for a player of full size"},
};
/* clang-format on */

static void start_light(void *draft)
{
    *(VrLight *)draft = (VrLight){.intensity = 1};
}

const KeyTable light_table = {
    .noun = "light",
    TABLE_KEYS(light_keys),
    .size = sizeof(VrLight),
    .draft_size = sizeof(VrLight),
    .start = start_light,
};
