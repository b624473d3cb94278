#include "sim/study/tune/line.h"

#define FIRST_STRIDE 0.01 /* of the way from one bound to the other */
#define PRECISION 0.125   /* of the stretch */
#define FINEST_EDGE 0.002 /* of the value, or of the bounds if they are closer */

Verdict line_try(const Line *line, double value)
{
    return landscape_try(line->landscape, values_with(line->through, line->knob, value));
}

bool line_keeps_up(const Line *line, double value, Closeness closeness)
{
    Verdict verdict = line_try(line, value);
    return verdict_keeps_up(&verdict, &line->best, closeness);
}

Slice line_slice(const Line *line)
{
    Slice slice = {.values = line->through};
    for (size_t knob = 0; knob < MAX_KNOBS; knob++) {
        slice.is_held[knob] = knob != line->knob;
    }
    return slice;
}

/* One end of a stretch lies between these. */
typedef struct {
    double direction; /* -1 or 1 */
    double inside;
    double outside; /* infinite until a value has fallen behind */
} Edge;

static Edge known_edge(const Line *line, Closeness closeness, double direction)
{
    const Points *points = &line->landscape->points;
    const Slice slice = line_slice(line);
    Edge edge = {direction, line->through.at[line->knob], direction * INFINITY};
    for (int keeps_up = false; keeps_up <= true; keeps_up++) {
        for (const Point *point = points->at; point < points->at + points->count; point++) {
            double value = point->values.at[line->knob];
            if (direction * value > direction * edge.inside &&
                direction * value < direction * edge.outside &&
                slice_has(&slice, line->landscape->knobs, &point->values) &&
                verdict_keeps_up(&point->verdict, &line->best, closeness) == keeps_up) {
                *(keeps_up ? &edge.inside : &edge.outside) = value;
            }
        }
    }
    return edge;
}

/* Strides grow until one falls behind, and then halve. It is `inside` once the edge is found. */
static double next_probe(const Knob *knob, const Edge *edge, double width)
{
    double unknown = fabs(edge->outside - edge->inside);
    double resolution = knob_resolution(knob, edge->inside);
    double finest = FINEST_EDGE * vr_min(fabs(edge->inside), knob->high - knob->low);
    if (unknown <= vr_max(vr_max(PRECISION * width, finest), resolution)) {
        return edge->inside;
    }
    double nearby =
        knob_value(knob, knob_share(knob, edge->inside) + edge->direction * FIRST_STRIDE);
    double stride = vr_max(vr_max(fabs(nearby - edge->inside), resolution), width);
    stride = vr_min(stride, unknown / 2);
    double probe = edge->inside + edge->direction * stride;
    return knob_round(knob, probe, knob_allows(knob, probe) ? stride / 3 : 0);
}

Interval line_stretch(const Line *line, Closeness closeness)
{
    Landscape *landscape = line->landscape;
    const Knob *knob = &landscape->knobs->at[line->knob];
    for (;;) {
        Edge low = known_edge(line, closeness, -1);
        Edge high = known_edge(line, closeness, 1);
        double width = high.inside - low.inside;
        const Values probes[] = {
            values_with(line->through, line->knob, next_probe(knob, &low, width)),
            values_with(line->through, line->knob, next_probe(knob, &high, width))};
        size_t known = landscape->points.count;
        landscape_try_all(landscape, probes, VR_COUNT_OF(probes));
        if (landscape->points.count == known) {
            return (Interval){low.inside, high.inside};
        }
    }
}

/* Rounds toward the line's point. */
static double round_end(const Line *line, double end, double width)
{
    const Knob *knob = &line->landscape->knobs->at[line->knob];
    double inward = line->through.at[line->knob] - end;
    double reach = vr_min(PRECISION * width, fabs(inward)) / 2;
    double rounded = knob_round(knob, end + (inward < 0 ? -reach : reach), reach * 1.001);
    bool is_bound = end == knob->low || end == knob->high;
    return !is_bound && line_keeps_up(line, rounded, ABOUT_AS_WELL) ? rounded : end;
}

Interval line_range(const Line *line)
{
    Interval stretch = line_stretch(line, ABOUT_AS_WELL);
    double width = stretch.high - stretch.low;
    return (Interval){round_end(line, stretch.low, width), round_end(line, stretch.high, width)};
}
