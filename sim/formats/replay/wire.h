/* The binary coding inside a replay; docs/replays.md specifies it. What is regular goes to one
 * stream and the noisy low bytes of numbers to another, so that zstd can pack the first well. */
#pragma once

#include "core/model/memory.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    WIRE_PREDICTIONS = 4, /* the most that a number can choose among */
    WIRE_CODE_BITS = 5,   /* of a tag; the bits above them choose the prediction */
    WIRE_SMALL = 24,      /* a residual below this is its own code */
};

typedef VR_LIST(uint8_t) Bytes;

typedef struct {
    Bytes control, noise;
} WireWriter;

typedef struct {
    const uint8_t *next, *end;
} Cursor;

/* Reading past an end gives zeroes, and marks the reader as broken. */
typedef struct {
    Cursor control, noise;
    bool broken;
} WireReader;

/* What a number is expected to be, as bits. */
typedef struct {
    uint64_t bits[WIRE_PREDICTIONS];
    unsigned count;
} Predictions;

void wire_writer_clear(WireWriter *writer);
void wire_put_text(WireWriter *writer, const char *text, size_t length);

static inline void wire_put_integer(WireWriter *writer, uint64_t integer)
{
    for (; integer >= 0x80; integer >>= 7U) {
        *VR_APPEND(writer->control) = (uint8_t)(integer | 0x80U);
    }
    *VR_APPEND(writer->control) = (uint8_t)integer;
}

/* Small differences of either sign become small numbers: 0, -1, 1, -2 are 0, 1, 2, 3. */
static inline uint64_t wire_residual(uint64_t bits, uint64_t prediction)
{
    uint64_t difference = bits - prediction;
    return (difference << 1U) ^ (0 - (difference >> 63U));
}

/* Numbers are written in rows, with room made once: open, put at most `count`, close. */
typedef struct {
    uint8_t *control, *noise;
} NumberRow;

static inline NumberRow wire_open_numbers(WireWriter *writer, size_t count)
{
    VR_RESERVE(writer->control, writer->control.count + count);
    VR_RESERVE(writer->noise, writer->noise.count + count * sizeof(uint64_t));
    g_assert(writer->control.at && writer->noise.at);
    return (NumberRow){writer->control.at + writer->control.count,
                       writer->noise.at + writer->noise.count};
}

static inline void wire_close_numbers(WireWriter *writer, NumberRow row)
{
    writer->control.count = (size_t)(row.control - writer->control.at);
    writer->noise.count = (size_t)(row.noise - writer->noise.at);
}

static inline void wire_put_number(NumberRow *row, uint64_t bits, const Predictions *expected)
{
    unsigned choice = 0;
    uint64_t residual = wire_residual(bits, expected->bits[0]);
    for (unsigned other = 1; other < expected->count && residual >= WIRE_SMALL; other++) {
        uint64_t other_residual = wire_residual(bits, expected->bits[other]);
        choice = other_residual < residual ? other : choice;
        residual = MIN(residual, other_residual);
    }
    unsigned byte_count = residual < WIRE_SMALL ? 0 : 8 - (unsigned)__builtin_clzll(residual) / 8;
    unsigned code = byte_count ? WIRE_SMALL - 1 + byte_count : (unsigned)residual;
    *row->control++ = (uint8_t)(choice << WIRE_CODE_BITS | code);

    uint64_t little_endian = GUINT64_TO_LE(residual);
    memcpy(row->noise, &little_endian, sizeof little_endian);
    row->noise += byte_count;
}

/* It borrows both streams. */
WireReader wire_reader(GBytes *control, GBytes *noise);

uint64_t wire_get_integer(WireReader *reader);

/* To g_free. */
char *wire_get_text(WireReader *reader);

/* A number that is not finite breaks the reader. */
uint64_t wire_get_number(WireReader *reader, const Predictions *expected);
