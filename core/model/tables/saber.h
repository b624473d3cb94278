/* Parameters, events, measures and frame fields of the saber, bolts and turrets. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_SABER_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_SABER_EVENTS(EVENT, FIELD)

#define VR_SABER_MEASURES(MEASURE)

#define VR_SABER_FIELDS(WORD)
/* clang-format on */
