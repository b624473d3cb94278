/* The broad phase: numbered bounds in a grid over the ground that wraps round at its edges. */
#pragma once

#include "core/geometry/shape.h"

#include <stddef.h>

typedef struct VrGrid VrGrid;

typedef struct {
    const int *at;
    size_t count;
} VrFound;

VrGrid *vr_grid_new(int capacity);
void vr_grid_free(VrGrid *grid);

/* Adds an entry, or moves it. */
void vr_grid_place(VrGrid *grid, int entry, const VrBounds *bounds);
void vr_grid_remove(VrGrid *grid, int entry);
const VrBounds *vr_grid_bounds(const VrGrid *grid, int entry);

/* The entries that overlap `bounds`, in rising order, so that nothing depends on what moved when.
 * The result holds until the next search. */
VrFound vr_grid_search(VrGrid *grid, const VrBounds *bounds);

/* The same in `room`, which holds the grid's capacity, leaving the last search's result as it is.
 */
VrFound vr_grid_search_into(VrGrid *grid, const VrBounds *bounds, int *room);

/* About how many cells a search of `bounds` visits. */
double vr_grid_cells_under(const VrBounds *bounds);

/* A search of the bounds of an entry, without that entry. */
VrFound vr_grid_neighbours(VrGrid *grid, int entry);
