/* Looking for the lowest cost, with NLopt's deterministic algorithms. */
#pragma once

#include "sim/study/tune/landscape.h"

/* Tries points of the slice. With `has_steps`, it also combs the surroundings of the best, where
 * a count of hits has many small peaks. */
void search_slice(Landscape *landscape, const Slice *slice, bool has_steps);

/* Roughly how many points it tries for so many free knobs. */
size_t search_budget(size_t free_count);
