/* Parameters, events, measures and frame fields of shrinking onto a tower. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_SHRINK_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_SHRINK_EVENTS(EVENT, FIELD)

#define VR_SHRINK_MEASURES(MEASURE)

#define VR_SHRINK_FIELDS(WORD)
/* clang-format on */
