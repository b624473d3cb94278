/* A take is one run as the page plays it: scenery, film, events and attempts. */
#pragma once

#include "sim/formats/replay/replay.h"
#include "sim/study/single/chosen_track.h"

/* As it was recorded. */
cJSON *take_of_replay(const Replay *replay, GError **error);

/* Simulates it. Its attempts have all their figures, and the hand's speed around each release. */
cJSON *take_of_run(const ChosenTrack *chosen, GError **error);

/* A copy of a list of attempts, each with its `outcome` in words. */
cJSON *attempts_with_outcomes(const cJSON *attempts);
