#include "core/model/state.h"

#include "core/model/memory.h"

#include <string.h>

static size_t size_without_targets(int item_capacity)
{
    return sizeof(VrState) + (size_t)item_capacity * sizeof(VrItem);
}

VrState *vr_state_new(int item_capacity, int target_count)
{
    VrState *state = vr_allocate(1, size_without_targets(item_capacity) +
                                        (size_t)target_count * sizeof(VrTargetState));
    state->item_capacity = item_capacity;
    state->target_count = target_count;
    return state;
}

VrState *vr_state_copy(const VrState *state, int item_capacity)
{
    VrState *copy = vr_state_new(item_capacity, state->target_count);
    memcpy(copy, state, size_without_targets(state->item_capacity));
    copy->item_capacity = item_capacity;
    memcpy(vr_target_states(copy), &state->items[state->item_capacity],
           (size_t)state->target_count * sizeof(VrTargetState));
    return copy;
}
