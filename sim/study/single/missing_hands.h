/* A run goes without an item whose hand the track lacks, which its user must be told. */
#pragma once

#include "core/model/scene.h"

#include <glib.h>

/* Adds a string to g_free to `warnings` for each such item. `path` names the track. */
void warn_of_missing_hands(const VrScene *scene, const VrTrack *track, const char *path,
                           GPtrArray *warnings);
