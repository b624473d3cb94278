/* Parameters, events, measures and frame fields of the spear, the bomb and the shield. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_WEAPONS_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_WEAPONS_EVENTS(EVENT, FIELD)

#define VR_WEAPONS_MEASURES(MEASURE)

#define VR_WEAPONS_FIELDS(WORD)
/* clang-format on */
