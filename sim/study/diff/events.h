/* How the events of one tick differ between two replays. */
#pragma once

#include "sim/formats/replay/playback.h"

/* The first difference, as {"thing", "field", "a", "b"}; NULL if there is none. */
cJSON *diff_events(const Playback *a, const Playback *b);
