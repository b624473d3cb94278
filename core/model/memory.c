#include "core/model/memory.h"

#include <stdlib.h>

static void *required(void *block)
{
    if (!block) {
        abort();
    }
    return block;
}

void *vr_allocate(size_t count, size_t size)
{
    return required(calloc(count ? count : 1, size));
}

void *vr_reallocate(void *block, size_t count, size_t size)
{
    return required(realloc(block, (count ? count : 1) * size));
}
