/* Parameters, events, measures and frame fields of the force powers. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_FORCE_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_FORCE_EVENTS(EVENT, FIELD)

#define VR_FORCE_MEASURES(MEASURE)

#define VR_FORCE_FIELDS(WORD)
/* clang-format on */
