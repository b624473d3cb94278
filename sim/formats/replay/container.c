#include "sim/formats/replay/container.h"

#include <xxhash.h>
#include <zstd.h>

/* Higher levels gain a few percent for twice the time. Noise is only searched for repeats. */
enum { TEXT_LEVEL = 3, CONTROL_LEVEL = 1, NOISE_LEVEL = -20 };

/* The start of a frame that zstd skips, with its length: that of the checksum. */
static const uint8_t seal_start[] = {0x50, 0x2A, 0x4D, 0x18, sizeof(XXH64_canonical_t), 0, 0, 0};
enum { SEAL_SIZE = sizeof seal_start + sizeof(XXH64_canonical_t) };

struct Packer {
    Output *output; /* may be NULL */
    GString *bytes; /* the output's, or else its own */
    ZSTD_CCtx *compressor;
    XXH3_state_t *checksum;
};

Packer *packer_new(Output *output)
{
    Packer *packer = g_new(Packer, 1);
    *packer = (Packer){output, output ? output_text(output) : g_string_new(NULL), ZSTD_createCCtx(),
                       XXH3_createState()};
    XXH3_64bits_reset(packer->checksum);
    return packer;
}

void packer_free(Packer *packer)
{
    if (!packer->output && packer->bytes) {
        g_string_free(packer->bytes, TRUE);
    }
    ZSTD_freeCCtx(packer->compressor);
    XXH3_freeState(packer->checksum);
    g_free(packer);
}

static void add_part(Packer *packer, const void *content, size_t size, int level)
{
    size_t start = packer->bytes->len;
    size_t room = ZSTD_compressBound(size);
    char *part = g_string_set_size(packer->bytes, start + room)->str + start;
    size_t packed = ZSTD_compressCCtx(packer->compressor, part, room, content, size, level);
    g_assert(!ZSTD_isError(packed)); /* With that much room, only memory can run out. */
    XXH3_64bits_update(packer->checksum, part, packed);
    g_string_truncate(packer->bytes, start + packed);
    if (packer->output) {
        output_drain(packer->output);
    }
}

void packer_add_json(Packer *packer, const cJSON *json)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_print_compact(text, json);
    g_string_append_c(text, '\n');
    add_part(packer, text->str, text->len, TEXT_LEVEL);
}

void packer_add_streams(Packer *packer, WireWriter *streams)
{
    add_part(packer, streams->control.at, streams->control.count, CONTROL_LEVEL);
    add_part(packer, streams->noise.at, streams->noise.count, NOISE_LEVEL);
    streams->control.count = streams->noise.count = 0;
}

static void append_seal(GString *bytes, XXH64_hash_t checksum)
{
    XXH64_canonical_t big_endian;
    XXH64_canonicalFromHash(&big_endian, checksum);
    g_string_append_len(bytes, (const char *)seal_start, sizeof seal_start);
    g_string_append_len(bytes, (const char *)big_endian.digest, sizeof big_endian.digest);
}

void packer_seal(Packer *packer)
{
    append_seal(packer->bytes, XXH3_64bits_digest(packer->checksum));
}

GBytes *packer_take_bytes(Packer *packer)
{
    return g_string_free_to_bytes(g_steal_pointer(&packer->bytes));
}

void container_seal(GString *bytes)
{
    append_seal(bytes, XXH3_64bits(bytes->str, bytes->len));
}

bool container_is_sealed(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size < SEAL_SIZE) {
        return false;
    }
    g_autoptr(GString) seal = g_string_new(NULL);
    append_seal(seal, XXH3_64bits(data, size - SEAL_SIZE));
    return memcmp(seal->str, data + size - SEAL_SIZE, SEAL_SIZE) == 0;
}

GPtrArray *container_split(GBytes *bytes)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const char *data = g_bytes_get_data(bytes, NULL);
    size_t end = g_bytes_get_size(bytes) - SEAL_SIZE;
    for (size_t start = 0, size = 0; start < end; start += size) {
        size = ZSTD_findFrameCompressedSize(data + start, end - start);
        if (ZSTD_isError(size)) {
            return NULL;
        }
        g_ptr_array_add(parts, g_bytes_new_from_bytes(bytes, start, size));
    }
    return g_steal_pointer(&parts);
}

GBytes *part_unpack(GBytes *part)
{
    size_t packed_size = 0;
    const void *packed = g_bytes_get_data(part, &packed_size);
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    g_autofree char *content = size <= PART_MAX_SIZE ? g_try_malloc(size + 1) : NULL;
    if (!content || ZSTD_decompress(content, size, packed, packed_size) != size) {
        return NULL;
    }
    content[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&content), size);
}

cJSON *part_unpack_json(GBytes *part)
{
    g_autoptr(GBytes) text = part_unpack(part);
    return text ? json_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "", NULL) : NULL;
}
