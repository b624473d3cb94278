/* Parameters of the synthetic players. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_PLAYER_PARAMS(NUMBER, COUNT, FLAG, CHOICE)
/* clang-format on */
