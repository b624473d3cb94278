/* How things and hashes are written in every output. */
#pragma once

#include "core/model/thing.h"

/* Such as "spear#2"; NULL for no thing. To g_free. */
char *thing_id(const VrScene *scene, VrThing thing);

typedef struct {
    char digits[17];
} HashText;

HashText hash_text(uint64_t hash);
