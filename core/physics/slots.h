/* A set of small integers that is walked in rising order, whatever order it was filled in. */
#pragma once

#include "core/model/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t *words;
    int word_count;
} VrSlots;

/* The set may change during the walk. */
#define VR_EACH_SLOT(slot, set) \
    for (int(slot) = vr_next_slot(set, 0); (slot) >= 0; (slot) = vr_next_slot(set, (slot) + 1))

/* Release its `words` with free(). */
static inline VrSlots vr_slots_new(int capacity)
{
    int word_count = capacity / 64 + 1;
    return (VrSlots){vr_allocate((size_t)word_count, sizeof(uint64_t)), word_count};
}

static inline void vr_slots_put(VrSlots *set, int slot, bool member)
{
    uint64_t bit = UINT64_C(1) << ((unsigned)slot % 64);
    uint64_t *word = &set->words[(unsigned)slot / 64];
    *word = member ? *word | bit : *word & ~bit;
}

static inline bool vr_slots_has(const VrSlots *set, int slot)
{
    return (set->words[(unsigned)slot / 64] >> ((unsigned)slot % 64) & 1) != 0;
}

static inline void vr_slots_clear(VrSlots *set)
{
    memset(set->words, 0, (size_t)set->word_count * sizeof(uint64_t));
}

/* The least member from `first` on, or -1. `first` is at most the capacity. */
static inline int vr_next_slot(const VrSlots *set, int first)
{
    int index = (int)((unsigned)first / 64);
    uint64_t word = set->words[index] & (UINT64_MAX << ((unsigned)first % 64));
    while (word == 0) {
        if (++index == set->word_count) {
            return -1;
        }
        word = set->words[index];
    }
    return index * 64 + __builtin_ctzll(word);
}
