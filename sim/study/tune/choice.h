/* From a landscape to the values that a person should type. */
#pragma once

#include "sim/study/tune/landscape.h"

typedef enum {
    KNOB_TUNED,
    KNOB_AT_BOUND,  /* tuned, and better values may lie beyond the bound */
    KNOB_NO_EFFECT, /* left as it was: any value within its bounds gives the result */
    KNOB_REDUNDANT, /* left as it was: the other knobs make up for it */
} KnobFate;

typedef struct {
    Values values;
    KnobFate fates[MAX_KNOBS];
    Interval ranges[MAX_KNOBS]; /* what does about as well, with the other knobs as chosen */
} Choice;

/* If the landscape is stopped on the way, the choice is its best point, with ranges of NAN. */
Choice choose_values(Landscape *landscape, const Goals *goals);

/* Roughly how many points that takes. */
size_t choice_budget(const Knobs *knobs);

static inline bool knob_is_left(KnobFate fate)
{
    return fate == KNOB_NO_EFFECT || fate == KNOB_REDUNDANT;
}
