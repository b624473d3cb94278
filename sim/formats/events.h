/* Events as JSON, with the fields that their table names. */
#pragma once

#include "core/model/events.h"
#include "sim/base/json.h"

/* Appends a line of JSON for each. */
void events_write(GString *text, const VrScene *scene, const VrEvents *events);
