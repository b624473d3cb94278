#include "sim/study/tune/plateau.h"

enum { CENTRING_STEPS = 5 };

static const Knob *knob_of(const Line *line)
{
    return &line->landscape->knobs->at[line->knob];
}

static double width_of(const Plateau *plateau)
{
    return plateau->stretch.high - plateau->stretch.low;
}

static double halfway(const Line *line, const Plateau *plateau)
{
    return knob_round(knob_of(line), plateau->stretch.low + width_of(plateau) / 2,
                      width_of(plateau) / 100);
}

static bool differs_from_best(const Line *line, double value)
{
    Verdict verdict = line_try(line, value);
    return line->best.is_met ? verdict.loss != line->best.loss : verdict.gap != line->best.gap;
}

/* A middle that falls behind shows a hole, and the stretch then ends there. */
Plateau plateau_of(const Line *line)
{
    Plateau plateau = {0};
    do {
        plateau.stretch = line_stretch(line, SAME_RESULT);
    } while (!line_keeps_up(line, halfway(line, &plateau), SAME_RESULT) &&
             !line->landscape->is_stopped);
    plateau.is_sloped = width_of(&plateau) == 0 || differs_from_best(line, plateau.stretch.low) ||
                        differs_from_best(line, plateau.stretch.high);
    return plateau;
}

static bool is_more_central(const Line *line, double value, double other)
{
    return line_keeps_up(line, value, SAME_RESULT) &&
           line_try(line, value).scatter < line_try(line, other).scatter;
}

/* A throw that is too fast misses by less than one that is too slow, so halfway between the edges
 * is not the target's centre. The steps never reach the plateau's outer tenths. */
static double toward_target_centre(const Line *line, const Plateau *plateau, double middle)
{
    double step = 0.4 * width_of(plateau);
    for (int done = 0; done < CENTRING_STEPS; done++) {
        step /= 2;
        const Values sides[] = {values_with(line->through, line->knob,
                                            knob_round(knob_of(line), middle - step, step / 8)),
                                values_with(line->through, line->knob,
                                            knob_round(knob_of(line), middle + step, step / 8))};
        landscape_try_all(line->landscape, sides, VR_COUNT_OF(sides));
        for (size_t side = 0; side < VR_COUNT_OF(sides); side++) {
            double value = sides[side].at[line->knob];
            middle = is_more_central(line, value, middle) ? value : middle;
        }
    }
    return middle;
}

static double middle_of(const Line *line, const Plateau *plateau, bool *is_aimed)
{
    if (plateau->is_sloped) {
        Slice slice = line_slice(line);
        return landscape_best(line->landscape, &slice).values.at[line->knob];
    }
    double middle = halfway(line, plateau);
    double centre =
        isnan(line->best.scatter) ? middle : toward_target_centre(line, plateau, middle);
    *is_aimed = is_more_central(line, centre, plateau->stretch.low) &&
                is_more_central(line, centre, plateau->stretch.high);
    if (*is_aimed) {
        return centre;
    }
    /* One stray attempt may end the plateau short of the centre. Then go half the way there. */
    const Knob *knob = knob_of(line);
    bool is_cut_short =
        centre < middle ? plateau->stretch.low > knob->low : plateau->stretch.high < knob->high;
    double between = knob_round(knob, (middle + centre) / 2, width_of(plateau) / 100);
    return is_cut_short && is_more_central(line, between, middle) ? between : middle;
}

/* Rounding may take a little of a wide plateau, and more of a narrow one, but never its edge. */
double plateau_choose(const Line *line, const Plateau *plateau)
{
    bool is_aimed = false;
    double middle = middle_of(line, plateau, &is_aimed);
    double width = width_of(plateau);
    double reach = plateau->is_sloped
                       ? vr_max(width, fabs(middle) / 200)
                       : vr_clamp(fabs(middle) / 200, width / (is_aimed ? 50 : 10), width / 3);
    for (;;) {
        double value = knob_round(knob_of(line), middle, reach);
        if (value == middle || line_keeps_up(line, value, SAME_RESULT)) {
            return value;
        }
        reach = fabs(value - middle) * 0.99;
    }
}
