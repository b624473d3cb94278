/* Which values of a parameter would have hit. A coarse scan is refined wherever it may hide an
 * edge or a window, until neighbouring values differ by one step. */
#include "sim/base/json_fields.h"
#include "sim/base/parallel.h"
#include "sim/study/explain/question.h"

#include <stdlib.h>

/* Between neighbouring values, as a share of their size. */
#define COARSE_GAP 0.04

enum { PROBES_PER_SPOT_CHECK = 16 };

typedef struct {
    int64_t steps;
    bool tried;
    bool hit;
    int target;  /* that it hit */
    double miss; /* NAN if there is none to measure */
} Probe;

typedef VR_LIST(Probe) Probes;

typedef struct {
    const Question *question;
    const ScanRange *range;
    const VrState *snapshot;
    int64_t first, own, last; /* in steps; the present value is always among those tried */
    Probes probes;            /* by rising value */
} Scan;

static double value_of(const Scan *scan, int64_t steps)
{
    return (double)steps / scan->range->steps_per_unit;
}

static int64_t steps_of(const Scan *scan, double value)
{
    return llround(value * scan->range->steps_per_unit);
}

static Probe probe(const Scan *scan, const VrState *snapshot, int64_t steps)
{
    Change change = {scan->range->key, value_of(scan, steps)};
    Rerun again = rerun_with(scan->question, change, snapshot, NULL);
    return (Probe){steps, true, rerun_has_hit(&again), again.attempt.hit_target,
                   again.made ? again.attempt.miss_distance : NAN};
}

static void *try_if_new(void *context, size_t index)
{
    const Scan *scan = context;
    Probe *wanted = &scan->probes.at[index];
    if (!wanted->tried) {
        *wanted = probe(scan, scan->snapshot, wanted->steps);
    }
    return wanted;
}

static bool go_on(void *context G_GNUC_UNUSED, size_t index G_GNUC_UNUSED,
                  void *result G_GNUC_UNUSED)
{
    return true;
}

static void plan_coarsely(Scan *scan)
{
    scan->probes.count = 0;
    for (int64_t steps = scan->first; steps <= scan->last;) {
        *VR_APPEND(scan->probes) = (Probe){.steps = steps};
        int64_t next = steps + MAX(1, (int64_t)(fabs((double)steps) * COARSE_GAP));
        int64_t stop = steps < scan->own ? scan->own : scan->last;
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

static bool needs_a_look_after(const Probes *probes, size_t index, double gap)
{
    const Probe *low = &probes->at[index];
    if (index + 1 == probes->count || low[1].steps - low->steps < 2) {
        return false;
    }
    if (low->hit && low[1].hit) {
        return (double)(low[1].steps - low->steps) > fabs((double)low->steps) * gap;
    }
    return low->hit || low[1].hit || is_dip(probes, index) || is_dip(probes, index + 1);
}

/* Returns whether there is anything new to try. */
static bool plan_finer(Scan *scan)
{
    /* An adapting player costs a new track for each value, and evens out its effect. */
    double gap = player_adapts_to(scan->question, scan->range->key) ? COARSE_GAP : scan->range->gap;
    Probes known = scan->probes;
    scan->probes = (Probes){0};
    for (size_t index = 0; index < known.count; index++) {
        *VR_APPEND(scan->probes) = known.at[index];
        if (needs_a_look_after(&known, index, gap)) {
            int64_t middle = (known.at[index].steps + known.at[index + 1].steps) / 2;
            *VR_APPEND(scan->probes) = (Probe){.steps = middle};
        }
    }
    free(known.at);
    return scan->probes.count > known.count;
}

static void search(Scan *scan)
{
    plan_coarsely(scan);
    do {
        parallel_map(&(ParallelMap){.count = scan->probes.count,
                                    .threads = scan->question->plan.threads,
                                    .context = scan,
                                    .work = try_if_new,
                                    .take = go_on});
    } while (plan_finer(scan));
}

static bool hits_at(const Scan *scan, size_t index)
{
    return index < scan->probes.count && scan->probes.at[index].hit;
}

/* A setting also changes the earlier attempts, which a snapshot has behind it. Where one of them
 * might kill, or the player would move otherwise, only whole runs will do. */
static bool may_use_snapshot(const Question *question, const char *key)
{
    const VrScene *scene = question->model.scene;
    for (int target = 0; target < scene->target_count; target++) {
        if (isfinite(scene->targets[target].health)) {
            return false;
        }
    }
    return !player_adapts_to(question, key);
}

/* An earlier attempt may still leave something in the way. Whole runs at the edges, and at a few
 * other values, show whether one did. */
static bool whole_runs_agree(const Scan *scan)
{
    for (size_t index = 0; index < scan->probes.count; index++) {
        const Probe *known = &scan->probes.at[index];
        bool is_edge =
            known->hit != hits_at(scan, index - 1) || known->hit != hits_at(scan, index + 1);
        if (is_edge || index % PROBES_PER_SPOT_CHECK == 0) {
            Probe whole = probe(scan, NULL, known->steps);
            if (whole.hit != known->hit || islessgreater(whole.miss, known->miss) ||
                !isnan(whole.miss) != !isnan(known->miss)) {
                return false;
            }
        }
    }
    return true;
}

static void add_middle(cJSON *window, const Scan *scan)
{
    double middle = (json_figure(window, "from") + json_figure(window, "to")) / 2;
    Change change = {scan->range->key, value_of(scan, steps_of(scan, middle))};
    cJSON *trial = cJSON_AddObjectToObject(window, "middle");
    json_add_figure(trial, "value", change.value);
    add_trial(trial, scan->question, change, scan->snapshot);
}

static void add_findings(cJSON *part, const Scan *scan)
{
    const VrTarget *targets = scan->question->model.scene->targets;
    json_add_figure(part, "from", value_of(scan, scan->first));
    json_add_figure(part, "to", value_of(scan, scan->last));
    json_add_figure(part, "step", value_of(scan, 1));
    cJSON *trials = cJSON_AddArrayToObject(part, "trials");
    for (size_t index = 0; index < scan->probes.count; index++) {
        const Probe *tried = &scan->probes.at[index];
        cJSON *trial = json_append_object(trials);
        json_add_figure(trial, "value", value_of(scan, tried->steps));
        cJSON_AddBoolToObject(trial, "hit", tried->hit);
        json_add_text(trial, "hitTarget", tried->hit ? targets[tried->target].id : NULL);
        json_add_figure(trial, "missDistance", tried->miss);
    }
    cJSON *windows = add_windows(part, "value");
    cJSON *window = NULL;
    cJSON_ArrayForEach (window, windows) {
        add_middle(window, scan);
    }
}

cJSON *explain_range(const Question *question, const ScanRange *range)
{
    double actual = vr_get_param(&question->model.params, vr_find_param(range->key));
    Scan scan = {.question = question,
                 .range = range,
                 .snapshot = may_use_snapshot(question, range->key) ? question->snapshot : NULL};
    scan.own = steps_of(&scan, actual);
    scan.first = MIN(steps_of(&scan, range->low), scan.own);
    scan.last = MAX(steps_of(&scan, range->high), scan.own);
    search(&scan);
    if (scan.snapshot && !whole_runs_agree(&scan)) {
        scan.snapshot = NULL;
        search(&scan);
    }
    cJSON *part = part_that_applies();
    json_add_text(part, "key", range->key);
    json_add_figure(part, "value", actual);
    add_findings(part, &scan);
    free(scan.probes.at);
    return part;
}
