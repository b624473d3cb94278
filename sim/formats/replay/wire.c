#include "sim/formats/replay/wire.h"

#include "sim/base/bits.h"

#include <math.h>
#include <stdlib.h>

void wire_writer_clear(WireWriter *writer)
{
    free(writer->control.at);
    free(writer->noise.at);
}

void wire_put_text(WireWriter *writer, const char *text, size_t length)
{
    wire_put_integer(writer, length);
    VR_RESERVE(writer->control, writer->control.count + length);
    memcpy(writer->control.at + writer->control.count, text, length);
    writer->control.count += length;
}

static Cursor cursor_of(GBytes *bytes)
{
    size_t size = 0;
    const uint8_t *start = g_bytes_get_data(bytes, &size);
    return (Cursor){start, size ? start + size : start};
}

WireReader wire_reader(GBytes *control, GBytes *noise)
{
    return (WireReader){.control = cursor_of(control), .noise = cursor_of(noise)};
}

static uint64_t get_byte(WireReader *reader, Cursor *stream)
{
    if (stream->next == stream->end) {
        reader->broken = true;
        return 0;
    }
    return *stream->next++;
}

uint64_t wire_get_integer(WireReader *reader)
{
    uint64_t integer = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint64_t byte = get_byte(reader, &reader->control);
        integer |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return integer;
        }
    }
    reader->broken = true;
    return 0;
}

char *wire_get_text(WireReader *reader)
{
    uint64_t length = wire_get_integer(reader);
    if (reader->broken || length > (size_t)(reader->control.end - reader->control.next)) {
        reader->broken = true;
        return g_strdup("");
    }
    reader->control.next += length;
    return g_strndup((const char *)reader->control.next - length, length);
}

uint64_t wire_get_number(WireReader *reader, const Predictions *expected)
{
    uint64_t tag = get_byte(reader, &reader->control);
    uint64_t choice = tag >> WIRE_CODE_BITS;
    uint64_t code = tag & ((1U << WIRE_CODE_BITS) - 1);
    uint64_t residual = code < WIRE_SMALL ? code : 0;
    for (unsigned byte = 0; WIRE_SMALL + byte <= code; byte++) {
        residual |= get_byte(reader, &reader->noise) << (8 * byte);
    }
    uint64_t difference = (residual >> 1U) ^ (0 - (residual & 1U));
    uint64_t bits = choice < expected->count ? expected->bits[choice] + difference : bits_of(NAN);
    reader->broken |= !isfinite(number_of(bits));
    return reader->broken ? 0 : bits;
}
