#include "sim/formats/names.h"

#include <glib.h>
#include <inttypes.h>

char *thing_id(const VrScene *scene, VrThing thing)
{
    if (thing.class == VR_NOTHING) {
        return NULL;
    }
    const char *stem = vr_thing_stem(scene, thing);
    return thing.copy > 0 ? g_strdup_printf("%s#%d", stem, thing.copy) : g_strdup(stem);
}

HashText hash_text(uint64_t hash)
{
    HashText text;
    g_snprintf(text.digits, sizeof text.digits, "%016" PRIx64, hash);
    return text;
}
