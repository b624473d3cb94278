/* A replay's outer form: a row of parts, each a zstd frame, and a checksum of all their bytes. */
#pragma once

#include "sim/base/json.h"
#include "sim/base/output.h"
#include "sim/formats/replay/wire.h"

#define PART_MAX_SIZE ((size_t)256 << 20U)

typedef struct Packer Packer;

/* It writes to `output` as it goes. With NULL it keeps the bytes, for packer_take_bytes. */
Packer *packer_new(Output *output);
void packer_free(Packer *packer);

void packer_add_json(Packer *packer, const cJSON *json);

/* Adds the two streams as two parts, and empties them. */
void packer_add_streams(Packer *packer, WireWriter *streams);

void packer_seal(Packer *packer);
GBytes *packer_take_bytes(Packer *packer);

/* Appends to `bytes` the checksum of all that it holds. */
void container_seal(GString *bytes);

bool container_is_sealed(GBytes *bytes);

/* The parts of sealed bytes, still packed, as GBytes; NULL if they are no row of zstd frames. */
GPtrArray *container_split(GBytes *bytes);

/* NULL if the part is broken, or would expand beyond PART_MAX_SIZE. */
GBytes *part_unpack(GBytes *part);
cJSON *part_unpack_json(GBytes *part);
