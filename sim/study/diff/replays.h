/* How two replays differ, tick by tick. Only the fields and the types of event that both of their
 * versions knew are compared. */
#pragma once

#include "sim/formats/replay/replay.h"
#include "sim/study/diff/summaries.h"

/* The comparison of their summaries, with `first` and `largest` added. A tolerance applies to the
 * position of everything, except that of an attempt's item after its first contact. */
cJSON *diff_replays(const Replay *a, const Replay *b, double tolerance, GError **error);
