/* Parameters of the release estimators. */
#pragma once

#include "core/model/words.h"

/* clang-format off */
#define VR_ESTIMATOR_WORDS(WORD) WORD(VR_ESTIMATOR_INSTANT, "instant")
enum { VR_ESTIMATOR_WORDS(VR_WORD_ENUMERATOR) };

#define VR_ESTIMATOR_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(throw_estimator, "throw.estimator", VR_ESTIMATOR_INSTANT, VR_ESTIMATOR_WORDS, "Whose rule turns the hand's motion into a release velocity") \
    FLAG(throw_lever_arm,   "throw.leverArm",  true, "With `instant`, the wrist's spin also throws an item that is held off centre")
/* clang-format on */
