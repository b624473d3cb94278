/* Proposing a format for an unknown table, or folder of tables, from its names and values. */
#pragma once

#include "sim/formats/track/recording.h"

/* Fills in an empty proposal. Fails if there is nothing to make one of. */
bool recognise(Recording *recording, Proposal *proposal, GError **error);
