#include "sim/study/tune/landscape.h"

static const Point *find_point(const Landscape *landscape, const Values *values)
{
    const Points *points = &landscape->points;
    for (size_t index = 0; index < points->count; index++) {
        size_t knob = 0;
        while (knob < MAX_KNOBS &&
               is_same_value(points->at[index].values.at[knob], values->at[knob])) {
            knob++;
        }
        if (knob == MAX_KNOBS) {
            return &points->at[index];
        }
    }
    return NULL;
}

void landscape_try_all(Landscape *landscape, const Values *values, size_t count)
{
    Points *points = &landscape->points;
    size_t known = points->count;
    for (size_t index = 0; index < count && !landscape->is_stopped; index++) {
        if (!find_point(landscape, &values[index])) {
            *VR_APPEND(*points) = (Point){.values = values[index]};
        }
    }
    if (points->count > known &&
        !landscape->measure(landscape->context, &points->at[known], points->count - known)) {
        points->count = known;
        landscape->is_stopped = true;
    }
}

Verdict landscape_try(Landscape *landscape, Values values)
{
    landscape_try_all(landscape, &values, 1);
    const Point *point = find_point(landscape, &values);
    return point ? point->verdict : verdict_of_failure();
}

bool slice_has(const Slice *slice, const Knobs *knobs, const Values *values)
{
    for (size_t knob = 0; knob < knobs->count; knob++) {
        if (slice->is_held[knob] ? !is_same_value(values->at[knob], slice->values.at[knob])
                                 : !knob_allows(&knobs->at[knob], values->at[knob])) {
            return false;
        }
    }
    return true;
}

size_t slice_free_count(const Slice *slice, const Knobs *knobs)
{
    size_t count = 0;
    for (size_t knob = 0; knob < knobs->count; knob++) {
        count += !slice->is_held[knob];
    }
    return count;
}

Point landscape_best(const Landscape *landscape, const Slice *slice)
{
    Point best = {.values = slice->values, .verdict = verdict_of_failure()};
    for (size_t index = 0; index < landscape->points.count; index++) {
        const Point *point = &landscape->points.at[index];
        if (point->verdict.cost < best.verdict.cost &&
            slice_has(slice, landscape->knobs, &point->values)) {
            best = *point;
        }
    }
    return best;
}
