/* What the page needs to draw every thing at every tick: few keys, between which it blends. */
#pragma once

#include "sim/formats/replay/replay.h"

/* `{"tolerance", "clips"}`, with a clip for each life of each thing; viewer/data.d.ts has their
 * form. At every tick the blend is within the tolerance of what was simulated. That is finer than
 * an eye can tell, unless the run is so long that the page would grow too large. */
cJSON *film_json(const Replay *replay, GError **error);
