/* A bit for each double says whether it is stored. Those follow, least significant byte first. */
#include "sim/base/packed.h"

#include <stdint.h>
#include <string.h>

static size_t mask_size(size_t count)
{
    return (count + 7) / 8;
}

static uint8_t mask_bit(size_t index)
{
    return (uint8_t)(1U << index % 8);
}

GBytes *pack_doubles(const void *doubles, size_t size)
{
    size_t count = size / sizeof(double);
    size_t length = mask_size(count);
    uint8_t *bytes = g_malloc0(length + size);
    for (size_t index = 0; index < count; index++) {
        uint64_t bits = 0;
        memcpy(&bits, (const double *)doubles + index, sizeof bits);
        if (bits != 0) {
            bits = GUINT64_TO_LE(bits);
            bytes[index / 8] |= mask_bit(index);
            memcpy(bytes + length, &bits, sizeof bits);
            length += sizeof bits;
        }
    }
    GBytes *packed = g_bytes_new(bytes, length);
    g_free(bytes);
    return packed;
}

bool unpack_doubles(GBytes *packed, void *doubles, size_t size)
{
    size_t length = 0;
    const uint8_t *bytes = g_bytes_get_data(packed, &length);
    size_t count = size / sizeof(double);
    size_t next = mask_size(count);
    for (size_t index = 0; index < count && next <= length; index++) {
        uint64_t bits = 0;
        if (bytes[index / 8] & mask_bit(index)) {
            memcpy(&bits, bytes + next, MIN(sizeof bits, length - next));
            bits = GUINT64_FROM_LE(bits);
            next += sizeof bits;
        }
        memcpy((double *)doubles + index, &bits, sizeof bits);
    }
    return next == length;
}
