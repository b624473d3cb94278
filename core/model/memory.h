/* Allocation. As in ODE and GLib, running out of memory ends the process: the limits on input
 * keep every valid run far from that. */
#pragma once

#include <stddef.h>

/* Zeroed. Release it with free(). */
void *vr_allocate(size_t count, size_t size);
void *vr_reallocate(void *block, size_t count, size_t size);

/* A list that keeps its memory when emptied, so that a steady tick allocates nothing. */
#define VR_LIST(Type) \
    struct { \
        Type *at; \
        size_t count, capacity; \
    }

#define VR_RESERVE(list, wanted) \
    ((list).capacity < (wanted) \
         ? (void)((list).capacity = 2 * (size_t)(wanted) + 8, \
                  (list).at = vr_reallocate((list).at, (list).capacity, sizeof *(list).at)) \
         : (void)0)

/* Adds an unset element and points to it. Earlier pointers into the list go stale. */
#define VR_APPEND(list) (VR_RESERVE(list, (list).count + 1), &(list).at[(list).count++])

#define VR_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
