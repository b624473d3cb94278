/* What happens when one knob turns and the others stay. */
#pragma once

#include "sim/study/tune/landscape.h"

typedef struct {
    Landscape *landscape;
    Values through; /* a point that keeps up with `best` */
    size_t knob;
    Verdict best;
} Line;

Verdict line_try(const Line *line, double value);
bool line_keeps_up(const Line *line, double value, Closeness closeness);

/* The unbroken stretch around the line's point that keeps up. Both ends have been tried, and each
 * is short of the true end by at most an eighth of the stretch. */
Interval line_stretch(const Line *line, Closeness closeness);

/* The stretch that does about as well, with round ends. */
Interval line_range(const Line *line);

/* With only the line's knob free. */
Slice line_slice(const Line *line);
