/* Follows each thing from one frame to the next, so that a writer can do work only for what came,
 * changed or went. */
#pragma once

#include "core/vrsim.h"

#include <glib.h>

typedef struct {
    char *id;
    VrRow row; /* the latest; a field that it lacks keeps its last value, at first 0 */
    bool is_new;
    bool is_reshaped; /* its state, or which fields it has, differs from the frame before */
    uint32_t changed; /* a bit for each of its fields whose bits differ from that last value */
    void *note;       /* the roster's user's own; NULL at first */

    uint64_t last_seen; /* the number of the frame */
    size_t place;       /* in that frame */
} Member;

typedef VR_LIST(Member *) Members;

typedef struct {
    Members present; /* in the frame's order */
    Members gone;    /* since the frame before */

    Members earlier; /* those of the frame before */
    const VrScene *scene;
    GDestroyNotify free_note;
    GHashTable *by_thing;
    uint64_t frame_count;
} Roster;

Roster roster_new(const VrScene *scene, GDestroyNotify free_note);
void roster_clear(Roster *roster);

/* Call one of these for every tick. With roster_follow, an item that lies still costs nothing: it
 * is neither among those present nor gone. */
void roster_update(Roster *roster, const VrFrame *frame);
void roster_follow(Roster *roster, VrRun *run);

static inline bool member_has_changed(const Member *member)
{
    return member->is_reshaped || member->changed;
}
