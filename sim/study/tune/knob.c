#include "sim/study/tune/knob.h"

#include "sim/study/runs/decimals.h"

#define WIDE_RATIO 8.0
#define RESOLUTION 1e-5 /* of the way from one bound to the other */

static bool takes_value(const Trial *trial, const char *key, double value, GError **error)
{
    g_autofree char *text = decimal_text(value);
    g_autoptr(Scenario) scenario = trial_scenario(trial, &(Setting){key, text}, 1, error);
    return scenario != NULL;
}

static bool read_start(Knob *knob, const Trial *trial, GError **error)
{
    g_autoptr(Scenario) scenario = trial_scenario(trial, NULL, 0, error);
    g_autoptr(cJSON) start = scenario ? scenario_get(scenario, knob->key, error) : NULL;
    if (!start) {
        return false;
    }
    knob->start = cJSON_GetNumberValue(start);
    return cJSON_IsNumber(start) || cJSON_IsNull(start) ||
           fail(error, "tune turns only numbers; compare other values with vrsim sweep");
}

static bool read_bounds(Knob *knob, const char *text, const Trial *trial, GError **error)
{
    double bounds[2];
    if (!decimals_parse(text, bounds, 2)) {
        return fail(error, "expected low:high, as in 0.5:3; lists and steps are for vrsim sweep");
    }
    knob->low = bounds[0];
    knob->high = bounds[1];
    if (knob->low >= knob->high) {
        return fail(error, "the first bound must be below the second");
    }
    if (!takes_value(trial, knob->key, knob->low, error) ||
        !takes_value(trial, knob->key, knob->high, error)) {
        return false;
    }
    knob->is_whole =
        !takes_value(trial, knob->key, knob->low + vr_min(knob->high - knob->low, 1) / 2, NULL);
    return true;
}

bool knobs_parse(Knobs *knobs, const char *const *assignments, Plan *plan, GError **error)
{
    Grid *grid = &plan->design.grid;
    for (; *assignments; assignments++) {
        if (knobs->count == MAX_KNOBS) {
            return fail(error, "tune turns at most %d keys at a time", MAX_KNOBS);
        }
        const char *bounds = grid_add_assignment(grid, *assignments, error);
        if (!bounds) {
            return false;
        }
        Knob *knob = &knobs->at[knobs->count++];
        knob->key = grid->at[grid->count - 1].key;
        if (!read_start(knob, plan->trials.at, error) ||
            !read_bounds(knob, bounds, plan->trials.at, error)) {
            g_prefix_error(error, "--vary %s: ", *assignments);
            return false;
        }
    }
    return true;
}

static bool goes_by_ratio(const Knob *knob)
{
    return knob->low > 0 && knob->high >= WIDE_RATIO * knob->low;
}

/* Rounding keeps the values readable, and hides the last bits of the optimiser's arithmetic. */
double knob_value(const Knob *knob, double share)
{
    double value = goes_by_ratio(knob) ? knob->low * vr_pow(knob->high / knob->low, share)
                                       : vr_lerp(knob->low, knob->high, share);
    return knob_round(knob, value, knob_resolution(knob, value) / 2);
}

double knob_share(const Knob *knob, double value)
{
    double share = goes_by_ratio(knob) ? vr_log(value / knob->low) / vr_log(knob->high / knob->low)
                                       : (value - knob->low) / (knob->high - knob->low);
    return vr_clamp(share, 0, 1);
}

double knob_resolution(const Knob *knob, double value)
{
    if (knob->is_whole) {
        return 1;
    }
    return RESOLUTION *
           (goes_by_ratio(knob) ? value * vr_log(knob->high / knob->low) : knob->high - knob->low);
}

double knob_round(const Knob *knob, double value, double reach)
{
    value = vr_clamp(value, knob->low, knob->high);
    for (int decimals = -MOST_DECIMALS; decimals <= MOST_DECIMALS; decimals++) {
        double rounded = decimal_round(value, decimals);
        if ((fabs(rounded - value) <= reach && knob_allows(knob, rounded)) ||
            (knob->is_whole && decimals == 0)) {
            return rounded;
        }
    }
    return value;
}
