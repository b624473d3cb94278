/* One life of one thing, cut down to the keys that a straight blend cannot stand in for. */
#pragma once

#include "core/model/words.h"
#include "sim/base/json.h"

/* clang-format off */
/* The fields of a frame that the page draws. */
#define CHANNELS(WORD) \
    WORD(CHANNEL_X, "x") WORD(CHANNEL_Y, "y") WORD(CHANNEL_Z, "z") WORD(CHANNEL_SCALE, "scale") \
    WORD(CHANNEL_QX, "qx") WORD(CHANNEL_QY, "qy") WORD(CHANNEL_QZ, "qz") WORD(CHANNEL_QW, "qw") \
    WORD(CHANNEL_BLADE, "blade") WORD(CHANNEL_DRAW, "draw") WORD(CHANNEL_FADE, "fade") \
    WORD(CHANNEL_HIDDEN, "hidden")
/* clang-format on */
typedef enum { CHANNELS(VR_WORD_ENUMERATOR) CHANNEL_COUNT } Channel;
extern const char *const channel_names[];

typedef struct {
    int64_t tick;
    double values[CHANNEL_COUNT];
} ClipKey;

typedef struct Clip Clip;

Clip *clip_new(const char *id, double tolerance);
void clip_free(Clip *clip);

/* By rising tick; in a tick that is left out, the thing stays as it was. Returns the number of keys
 * that this made it keep. */
size_t clip_add(Clip *clip, ClipKey key, const char *state);

/* At the last tick in which the thing exists. */
void clip_end(Clip *clip, int64_t tick);

cJSON *clip_json(const Clip *clip);
