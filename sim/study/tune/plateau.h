/* Where to put one knob, among the values that give the same result. */
#pragma once

#include "sim/study/tune/line.h"

typedef struct {
    Interval stretch;
    bool is_sloped; /* it is only the top of a peak */
} Plateau;

Plateau plateau_of(const Line *line);

/* The top of a peak, or the middle of a plateau, which has room for error on both sides. It has
 * the fewest digits that keep it near there, with the same result. */
double plateau_choose(const Line *line, const Plateau *plateau);
