#include "core/physics/grid.h"

#include "core/model/memory.h"

#include <stdint.h>
#include <stdlib.h>

#define CELL_SIZE 2.0 /* m: about the size of a person */

enum {
    MAX_SPAN = 16, /* cells; anything wider, such as the ground, meets every search */
    MAX_SIDE = 512,
    END = 0, /* of a chain; link 0 is never used */
};

typedef struct {
    int first_x, last_x, first_z, last_z;
} Span;

typedef struct {
    VrBounds bounds;
    Span span;
    bool present;
    uint64_t last_search;
} Entry;

typedef struct {
    int entry, next;
} Link;

struct VrGrid {
    int side; /* a power of two */
    int *cells;
    int wide; /* the chain of entries that are in no cell */
    Entry *entries;
    VR_LIST(Link) links;
    int spare_links;
    uint64_t searches;
    int *found;
    size_t found_count;
};

VrGrid *vr_grid_new(int capacity)
{
    VrGrid *grid = vr_allocate(1, sizeof *grid);
    grid->side = MAX_SPAN;
    while (grid->side < MAX_SIDE && grid->side * grid->side < 4 * capacity) {
        grid->side *= 2;
    }
    grid->cells = vr_allocate((size_t)grid->side * (size_t)grid->side, sizeof *grid->cells);
    grid->entries = vr_allocate((size_t)capacity, sizeof *grid->entries);
    grid->found = vr_allocate((size_t)capacity, sizeof *grid->found);
    *VR_APPEND(grid->links) = (Link){0, END};
    return grid;
}

void vr_grid_free(VrGrid *grid)
{
    free(grid->cells);
    free(grid->entries);
    free(grid->links.at);
    free(grid->found);
    free(grid);
}

/* Shifted so that it is never negative, where a cast would round the other way. */
static int cell_of(double coordinate)
{
    const double half_range = 0x1p28;
    return (int)(vr_clamp(coordinate / CELL_SIZE, -half_range, half_range) + half_range);
}

static Span span_of(const VrBounds *bounds)
{
    return (Span){cell_of(bounds->low.x), cell_of(bounds->high.x), cell_of(bounds->low.z),
                  cell_of(bounds->high.z)};
}

static bool is_wide(Span span)
{
    return span.last_x - span.first_x >= MAX_SPAN || span.last_z - span.first_z >= MAX_SPAN;
}

static int *cell_at(VrGrid *grid, int x, int z)
{
    unsigned mask = (unsigned)grid->side - 1;
    return &grid->cells[((unsigned)z & mask) * (unsigned)grid->side + ((unsigned)x & mask)];
}

static void add_to_chain(VrGrid *grid, int *chain, int entry)
{
    int link = grid->spare_links;
    if (link == END) {
        link = (int)grid->links.count;
        (void)VR_APPEND(grid->links);
    } else {
        grid->spare_links = grid->links.at[link].next;
    }
    grid->links.at[link] = (Link){entry, *chain};
    *chain = link;
}

static void remove_from_chain(VrGrid *grid, int *chain, int entry)
{
    while (grid->links.at[*chain].entry != entry) {
        chain = &grid->links.at[*chain].next;
    }
    int link = *chain;
    *chain = grid->links.at[link].next;
    grid->links.at[link].next = grid->spare_links;
    grid->spare_links = link;
}

static void change_chains(VrGrid *grid, int entry, void (*change)(VrGrid *, int *, int))
{
    Span span = grid->entries[entry].span;
    if (is_wide(span)) {
        change(grid, &grid->wide, entry);
        return;
    }
    for (int z = span.first_z; z <= span.last_z; z++) {
        for (int x = span.first_x; x <= span.last_x; x++) {
            change(grid, cell_at(grid, x, z), entry);
        }
    }
}

void vr_grid_remove(VrGrid *grid, int entry)
{
    if (grid->entries[entry].present) {
        change_chains(grid, entry, remove_from_chain);
        grid->entries[entry].present = false;
    }
}

void vr_grid_place(VrGrid *grid, int entry, const VrBounds *bounds)
{
    Entry *placed = &grid->entries[entry];
    Span span = span_of(bounds);
    placed->bounds = *bounds;
    if (placed->present && span.first_x == placed->span.first_x &&
        span.last_x == placed->span.last_x && span.first_z == placed->span.first_z &&
        span.last_z == placed->span.last_z) {
        return;
    }
    vr_grid_remove(grid, entry);
    placed->span = span;
    placed->present = true;
    change_chains(grid, entry, add_to_chain);
}

const VrBounds *vr_grid_bounds(const VrGrid *grid, int entry)
{
    return &grid->entries[entry].bounds;
}

static inline void search_chain(VrGrid *grid, int link, const VrBounds *bounds)
{
    for (; link != END; link = grid->links.at[link].next) {
        int number = grid->links.at[link].entry;
        Entry *entry = &grid->entries[number];
        if (entry->last_search != grid->searches && vr_bounds_overlap(&entry->bounds, bounds)) {
            entry->last_search = grid->searches;
            grid->found[grid->found_count++] = number;
        }
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Nearly every search finds two or three entries, for which calling qsort costs too much. */
static void sort_found(int *found, size_t count)
{
    if (count > 16) {
        qsort(found, count, sizeof *found, compare_numbers);
        return;
    }
    for (size_t next = 1; next < count; next++) {
        int number = found[next];
        size_t place = next;
        for (; place > 0 && found[place - 1] > number; place--) {
            found[place] = found[place - 1];
        }
        found[place] = number;
    }
}

static inline VrFound search_span(VrGrid *grid, const VrBounds *bounds, Span span)
{
    grid->found_count = 0;
    search_chain(grid, grid->wide, bounds);
    for (int z = span.first_z; z <= span.last_z && z < span.first_z + grid->side; z++) {
        for (int x = span.first_x; x <= span.last_x && x < span.first_x + grid->side; x++) {
            search_chain(grid, *cell_at(grid, x, z), bounds);
        }
    }
    sort_found(grid->found, grid->found_count);
    return (VrFound){grid->found, grid->found_count};
}

VrFound vr_grid_search(VrGrid *grid, const VrBounds *bounds)
{
    grid->searches++;
    return search_span(grid, bounds, span_of(bounds));
}

VrFound vr_grid_search_into(VrGrid *grid, const VrBounds *bounds, int *room)
{
    int *own = grid->found;
    grid->found = room;
    VrFound found = vr_grid_search(grid, bounds);
    grid->found = own;
    return found;
}

double vr_grid_cells_under(const VrBounds *bounds)
{
    Vec3 size = vec3_sub(bounds->high, bounds->low);
    return (size.x / CELL_SIZE + 1) * (size.z / CELL_SIZE + 1);
}

VrFound vr_grid_neighbours(VrGrid *grid, int entry)
{
    Entry *own = &grid->entries[entry];
    own->last_search = ++grid->searches;
    return search_span(grid, &own->bounds, own->span);
}
