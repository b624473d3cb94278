/* Parameters, events, measures and frame fields of the table. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_TABLE_PARAMS(NUMBER, COUNT, FLAG, CHOICE)

#define VR_TABLE_EVENTS(EVENT, FIELD)

#define VR_TABLE_MEASURES(MEASURE)

#define VR_TABLE_FIELDS(WORD)
/* clang-format on */
