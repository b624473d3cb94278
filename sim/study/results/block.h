/* The runs at one point of the grid, pooled in total, by group and by player. */
#pragma once

#include "sim/study/results/pool.h"

typedef VR_LIST(Pool) Pools;

/* All trials at one point of the grid: a row of a sweep, or a whole batch. In a sweep, each pool
 * is compared with its like at the first point; in a batch, each group with the first group. */
typedef struct {
    size_t point;
    Pool total;
    Pools groups;
    Pools players; /* only in a batch */
} Block;

/* Of runs that were played, by rising trial. `baseline` is those at the first point, or NULL. */
Block block_of(const Design *design, const GPtrArray *runs, const GPtrArray *baseline);
void block_clear(Block *block);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)
