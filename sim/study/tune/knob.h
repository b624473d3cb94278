/* A knob is a key of --set that tune may turn, between two bounds. */
#pragma once

#include "sim/study/runs/plan.h"

enum { MAX_KNOBS = 8 };

typedef struct {
    const char *key;
    double low, high;
    double start; /* as the scenario has it; NAN for a key without a value of its own */
    bool is_whole;
} Knob;

typedef struct {
    Knob at[MAX_KNOBS];
    size_t count;
} Knobs;

/* One for each knob. */
typedef struct {
    double at[MAX_KNOBS];
} Values;

/* From the NULL-terminated `assignments`, each KEY=low:high. The plan's grid gets an axis without
 * values for each, which owns the key. */
bool knobs_parse(Knobs *knobs, const char *const *assignments, Plan *plan, GError **error);

/* The search sees a knob as a share from 0 to 1. Bounds that are far apart in ratio are spread by
 * ratio, so that 0.1:100 looks as closely at 1 to 2 as at 10 to 20. */
double knob_value(const Knob *knob, double share);
double knob_share(const Knob *knob, double value);

/* The smallest change that is worth trying near a value. */
double knob_resolution(const Knob *knob, double value);

/* The value with the fewest digits within `reach` of `value`, and within the bounds. */
double knob_round(const Knob *knob, double value, double reach);

static inline bool knob_allows(const Knob *knob, double value)
{
    return value >= knob->low && value <= knob->high;
}

/* A knob without a value is NAN, which is the same as itself here. */
static inline bool is_same_value(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}
