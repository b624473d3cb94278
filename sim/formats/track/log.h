/* A button that has rows of its own, such as a log of grabs. */
#pragma once

#include "sim/formats/track/rows.h"

/* Sets the button in a track that is not finished. If `down` tests a column, each row gives the
 * button's state from then on. Otherwise the button is down in the frames that have a row. */
bool log_read(TimedRows *rows, const Condition *down, VrTrack *track, VrDevice device,
              VrButton button, GError **error);
