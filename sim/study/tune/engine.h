/* Where a tuned value goes in the toolkit that the scenario imitates. */
#pragma once

#include "sim/study/tune/knob.h"

typedef struct {
    const char *name; /* such as "XRGrabInteractable.throwVelocityScale" */
    const char *key;  /* the parameter that stands for it */
    double value;
    double gain; /* NAN unless `value` is this, the toolkit's own, times throw.forceMultiplier */
} EngineField;

/* Of EngineField: those that the knobs bear on. `params` is without the knobs' values. */
GArray *engine_fields(VrParams params, const Knobs *knobs, const Values *values);
