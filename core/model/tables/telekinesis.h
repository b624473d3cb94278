/* Parameters, events, measures and frame fields of telekinesis and puzzle rooms. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_TELEKINESIS_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_TELEKINESIS_EVENTS(EVENT, FIELD)

#define VR_TELEKINESIS_MEASURES(MEASURE)

#define VR_TELEKINESIS_FIELDS(WORD)
/* clang-format on */
