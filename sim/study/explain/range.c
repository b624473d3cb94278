/* Which values of a parameter would have hit. A coarse scan is refined wherever it may hide an
 * edge or a window, until neighbouring values differ by one step. */
#include "sim/base/json_fields.h"
#include "sim/study/explain/question.h"

#include <stdlib.h>

/* Between neighbouring values, as shares of their size. */
#define COARSE_GAP 0.04
#define GAP_IN_WINDOW 0.002

typedef struct {
    int64_t steps;
    bool hit;
    double miss; /* NAN if there is none to measure */
} Probe;

typedef VR_LIST(Probe) Probes;

typedef struct {
    const Question *question;
    const ScanRange *range;
    const VrState *snapshot;
    Probes probes; /* by rising value */
} Scan;

static double value_of(const Scan *scan, int64_t steps)
{
    return (double)steps / scan->range->steps_per_unit;
}

static Probe probe(const Scan *scan, const VrState *snapshot, int64_t steps)
{
    VrModel model = model_with(scan->question, scan->range->key, value_of(scan, steps));
    Rerun again = rerun(&model, snapshot, &scan->question->sought, NULL);
    return (Probe){steps, rerun_has_hit(&again), again.made ? again.attempt.miss_distance : NAN};
}

static void scan_coarsely(Scan *scan, double actual)
{
    double per_unit = scan->range->steps_per_unit;
    int64_t own = llround(actual * per_unit);
    int64_t last = MAX(llround(scan->range->high * per_unit), own);
    int64_t steps = MIN(llround(scan->range->low * per_unit), own);
    scan->probes.count = 0;
    while (steps <= last) {
        *VR_APPEND(scan->probes) = probe(scan, scan->snapshot, steps);
        int64_t next = steps + MAX(1, (int64_t)((double)steps * COARSE_GAP));
        int64_t stop = steps < own ? own : last;
        steps = steps < stop ? MIN(next, stop) : next;
    }
}

/* A near miss between two wider ones may lie beside a narrow window. */
static bool is_dip(const Probes *probes, size_t index)
{
    const Probe *at = probes->at;
    return index > 0 && index + 1 < probes->count && !at[index].hit &&
           at[index].miss < at[index - 1].miss && at[index].miss < at[index + 1].miss;
}

static bool needs_a_look_after(const Probes *probes, size_t index)
{
    const Probe *low = &probes->at[index];
    if (index + 1 == probes->count || low[1].steps - low->steps < 2) {
        return false;
    }
    if (low->hit && low[1].hit) {
        return (double)(low[1].steps - low->steps) > (double)low->steps * GAP_IN_WINDOW;
    }
    return low->hit || low[1].hit || is_dip(probes, index) || is_dip(probes, index + 1);
}

/* Returns whether it tried anything new. */
static bool refine(Scan *scan)
{
    Probes known = scan->probes;
    scan->probes = (Probes){0};
    for (size_t index = 0; index < known.count; index++) {
        *VR_APPEND(scan->probes) = known.at[index];
        if (needs_a_look_after(&known, index)) {
            int64_t middle = (known.at[index].steps + known.at[index + 1].steps) / 2;
            *VR_APPEND(scan->probes) = probe(scan, scan->snapshot, middle);
        }
    }
    free(known.at);
    return scan->probes.count > known.count;
}

static void search(Scan *scan, double actual)
{
    scan_coarsely(scan, actual);
    while (refine(scan)) {
    }
}

static bool hits_at(const Scan *scan, size_t index)
{
    return index < scan->probes.count && scan->probes.at[index].hit;
}

/* A setting also changes the earlier attempts, which a snapshot has behind it: one of them may now
 * kill the target. Whole runs at the edges, and at a few other values, show whether that matters.
 */
static bool whole_runs_agree(const Scan *scan)
{
    for (size_t index = 0; index < scan->probes.count; index++) {
        const Probe *known = &scan->probes.at[index];
        bool is_edge =
            known->hit != hits_at(scan, index - 1) || known->hit != hits_at(scan, index + 1);
        if (is_edge || index % 32 == 0) {
            Probe whole = probe(scan, NULL, known->steps);
            if (whole.hit != known->hit || islessgreater(whole.miss, known->miss) ||
                !isnan(whole.miss) != !isnan(known->miss)) {
                return false;
            }
        }
    }
    return true;
}

static void add_window(cJSON *window, const Scan *scan, int64_t first, int64_t last)
{
    json_add_figure(window, "from", value_of(scan, first));
    json_add_figure(window, "to", value_of(scan, last));
    double middle = value_of(scan, (first + last) / 2);
    VrModel model = model_with(scan->question, scan->range->key, middle);
    cJSON *trial = cJSON_AddObjectToObject(window, "middle");
    json_add_figure(trial, "value", middle);
    add_trial(trial, scan->question, &model, scan->snapshot, &scan->question->sought);
}

static void add_findings(cJSON *part, const Scan *scan)
{
    const Probe *probes = scan->probes.at;
    json_add_figure(part, "from", value_of(scan, probes[0].steps));
    json_add_figure(part, "to", value_of(scan, probes[scan->probes.count - 1].steps));
    json_add_figure(part, "step", value_of(scan, 1));
    cJSON *windows = cJSON_AddArrayToObject(part, "windows");
    cJSON *trials = cJSON_AddArrayToObject(part, "trials");
    size_t first = 0;
    for (size_t index = 0; index < scan->probes.count; index++) {
        cJSON *trial = add_entry(trials);
        json_add_figure(trial, "value", value_of(scan, probes[index].steps));
        cJSON_AddBoolToObject(trial, "hit", probes[index].hit);
        json_add_figure(trial, "missDistance", probes[index].miss);
        if (!probes[index].hit) {
            first = index + 1;
        } else if (!hits_at(scan, index + 1)) {
            add_window(add_entry(windows), scan, probes[first].steps, probes[index].steps);
        }
    }
}

cJSON *explain_range(const Question *question, const ScanRange *range)
{
    double actual = vr_get_param(&question->model.params, vr_find_param(range->key));
    Scan scan = {question, range, question->snapshot, {0}};
    search(&scan, actual);
    if (scan.snapshot && !whole_runs_agree(&scan)) {
        scan.snapshot = NULL;
        search(&scan, actual);
    }
    cJSON *part = part_that_applies();
    json_add_text(part, "key", range->key);
    json_add_figure(part, "value", actual);
    add_findings(part, &scan);
    free(scan.probes.at);
    return part;
}
