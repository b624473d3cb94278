/* Looking for the lowest cost, with NLopt's deterministic algorithms. */
#pragma once

#include "sim/study/tune/landscape.h"

/* Tries points of the slice. */
void search_slice(Landscape *landscape, const Slice *slice, const Goals *goals);

/* Roughly how many points it tries for so many free knobs. */
size_t search_budget(size_t free_count);
