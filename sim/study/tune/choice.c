#include "sim/study/tune/choice.h"

#include "sim/study/tune/plateau.h"
#include "sim/study/tune/search.h"

enum { MAX_ROUNDS = 4, POINTS_TO_SETTLE_A_KNOB = 25 };

typedef struct {
    Landscape *landscape;
    const Goals *goals;
    Choice choice;
    Verdict best;
} Chooser;

static Slice slice_of(const Choice *choice)
{
    Slice slice = {.values = choice->values};
    for (size_t knob = 0; knob < MAX_KNOBS; knob++) {
        slice.is_held[knob] = knob_is_left(choice->fates[knob]);
    }
    return slice;
}

static Line line_of(const Chooser *chooser, size_t knob)
{
    return (Line){chooser->landscape, chooser->choice.values, knob, chooser->best};
}

static void place_knob(Chooser *chooser, size_t index)
{
    const Knob *knob = &chooser->landscape->knobs->at[index];
    Choice *choice = &chooser->choice;
    Line line = line_of(chooser, index);
    Plateau plateau = plateau_of(&line);
    bool reaches_low = plateau.stretch.low == knob->low;
    bool reaches_high = plateau.stretch.high == knob->high;
    if (reaches_low && reaches_high && line_keeps_up(&line, knob->start, SAME_RESULT)) {
        choice->values.at[index] = knob->start;
        choice->fates[index] = KNOB_NO_EFFECT;
        return;
    }
    choice->values.at[index] = plateau_choose(&line, &plateau);
    bool is_pressed =
        (reaches_low || reaches_high) && !chooser->best.is_perfect && plateau.is_sloped;
    choice->fates[index] = is_pressed ? KNOB_AT_BOUND : KNOB_TUNED;
}

static void place_knobs(Chooser *chooser)
{
    for (size_t knob = 0; knob < chooser->landscape->knobs->count; knob++) {
        if (!knob_is_left(chooser->choice.fates[knob])) {
            place_knob(chooser, knob);
        }
    }
}

static void find_ranges(Chooser *chooser)
{
    const Knobs *knobs = chooser->landscape->knobs;
    for (size_t knob = 0; knob < knobs->count; knob++) {
        Line line = line_of(chooser, knob);
        chooser->choice.ranges[knob] = chooser->choice.fates[knob] == KNOB_NO_EFFECT
                                           ? (Interval){knobs->at[knob].low, knobs->at[knob].high}
                                           : line_range(&line);
    }
}

/* Measuring a plateau may turn up a better one, which is then measured in its turn. */
static void settle(Chooser *chooser, const Slice *slice)
{
    for (int round = 0; round < MAX_ROUNDS; round++) {
        Point best = landscape_best(chooser->landscape, slice);
        if (round > 0 && verdict_keeps_up(&chooser->best, &best.verdict, SAME_RESULT)) {
            return;
        }
        chooser->best = best.verdict;
        chooser->choice.values = best.values;
        for (size_t knob = 0; knob < MAX_KNOBS; knob++) {
            chooser->choice.fates[knob] =
                slice->is_held[knob] ? chooser->choice.fates[knob] : KNOB_TUNED;
        }
        /* One knob's middle moves with the others. */
        if (best.verdict.is_perfect && slice_free_count(slice, chooser->landscape->knobs) > 1) {
            place_knobs(chooser);
        }
        place_knobs(chooser);
        find_ranges(chooser);
    }
}

/* Each goal with = takes a knob to meet. */
static bool has_knob_to_spare(const Chooser *chooser, const Slice *slice)
{
    size_t needed = 0;
    for (size_t index = 0; index < chooser->goals->count; index++) {
        needed += chooser->goals->at[index].relation == GOAL_EQUAL;
    }
    return slice_free_count(slice, chooser->landscape->knobs) > MAX(needed, 1);
}

/* If no other knob has had to move far, the result is only another lucky spot of the same peak. */
static bool others_make_up(const Chooser *chooser, size_t left, const Values *values)
{
    for (size_t knob = 0; knob < chooser->landscape->knobs->count; knob++) {
        Line line = line_of(chooser, knob);
        if (knob != left && !line_keeps_up(&line, values->at[knob], WORTH_A_LOOK)) {
            return true;
        }
    }
    return false;
}

/* One more knob always shaves a little off a smooth figure, but a hit is a hit. */
static Closeness price_of_a_knob(const Chooser *chooser)
{
    bool is_smooth =
        chooser->best.is_met && !chooser->best.is_perfect && !goals_count_hits(chooser->goals);
    return is_smooth ? ABOUT_AS_WELL : SAME_RESULT;
}

/* A start that is nearly as good by itself would pass whether or not the goals determine it. */
static void leave_if_redundant(Chooser *chooser, size_t index)
{
    const Knob *knob = &chooser->landscape->knobs->at[index];
    Slice slice = slice_of(&chooser->choice);
    Line line = line_of(chooser, index);
    if (slice.is_held[index] || !has_knob_to_spare(chooser, &slice) ||
        !knob_allows(knob, knob->start) || line_keeps_up(&line, knob->start, WORTH_A_LOOK)) {
        return;
    }
    Slice held = slice;
    held.values.at[index] = knob->start;
    held.is_held[index] = true;
    search_slice(chooser->landscape, &held, chooser->goals);
    Point without = landscape_best(chooser->landscape, &held);
    if (!verdict_keeps_up(&chooser->best, &without.verdict, ABOUT_AS_WELL)) {
        /* The wider search had missed a better peak. */
        search_slice(chooser->landscape, &slice, chooser->goals);
    } else if (verdict_keeps_up(&without.verdict, &chooser->best, price_of_a_knob(chooser)) &&
               others_make_up(chooser, index, &without.values)) {
        chooser->choice.fates[index] = KNOB_REDUNDANT;
        slice = held;
    } else if (verdict_keeps_up(&chooser->best, &without.verdict, SAME_RESULT)) {
        return;
    }
    settle(chooser, &slice);
}

static Choice best_so_far(const Landscape *landscape, const Slice *everything)
{
    Choice choice = {.values = landscape_best(landscape, everything).values};
    for (size_t knob = 0; knob < MAX_KNOBS; knob++) {
        choice.ranges[knob] = (Interval){NAN, NAN};
    }
    return choice;
}

Choice choose_values(Landscape *landscape, const Goals *goals)
{
    const Knobs *knobs = landscape->knobs;
    Slice everything = {0};
    for (size_t index = 0; index < knobs->count; index++) {
        const Knob *knob = &knobs->at[index];
        everything.values.at[index] =
            knob_allows(knob, knob->start) ? knob->start : knob_value(knob, 0.5);
    }
    landscape_try(landscape, everything.values);
    search_slice(landscape, &everything, goals);

    Chooser chooser = {.landscape = landscape, .goals = goals};
    settle(&chooser, &everything);
    for (size_t knob = knobs->count; knob > 0; knob--) {
        leave_if_redundant(&chooser, knob - 1);
    }
    return landscape->is_stopped ? best_so_far(landscape, &everything) : chooser.choice;
}

size_t choice_budget(const Knobs *knobs)
{
    return search_budget(knobs->count) + POINTS_TO_SETTLE_A_KNOB * knobs->count;
}
