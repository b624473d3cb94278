#include "sim/study/tune/goal.h"

#include "sim/base/suggest.h"
#include "sim/study/results/pool_json.h"
#include "sim/study/runs/decimals.h"

#include <string.h>

static bool refuse_group(const char *group, const Design *design, GError **error)
{
    if (design->by.count == 0) {
        return fail(error, "there are no groups; make some with --group or --by");
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t trial = 0; trial < design->trials->len; trial++) {
        g_ptr_array_add(names, design_group_name(design, trial));
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = suggest(group, (const char *const *)names->pdata);
    return *hint ? fail(error, "there is no group \"%s\"%s", group, hint)
                 : fail(error, "there is no group \"%s\"; the first is \"%s\"", group,
                        (const char *)names->pdata[0]);
}

static bool choose_trials(Goal *goal, const Design *design, GError **error)
{
    bool has_any = false;
    goal->by_trial = g_new(bool, design->trials->len);
    for (size_t trial = 0; trial < design->trials->len; trial++) {
        g_autofree char *name = design_group_name(design, trial);
        goal->by_trial[trial] =
            !goal->group || g_str_equal(name, goal->group) ||
            g_strcmp0(design_cell(design, trial, COLUMN_PLAYER), goal->group) == 0;
        has_any |= goal->by_trial[trial];
    }
    return has_any || refuse_group(goal->group, design, error);
}

/* The first `length` bytes of `text` are [GROUP:]METRIC. */
static bool read_subject(Goal *goal, const char *text, size_t length, const Design *design,
                         GError **error)
{
    g_autofree char *subject = g_strndup(text, length);
    char *colon = strrchr(subject, ':');
    goal->group = colon ? g_strstrip(g_strndup(subject, (size_t)(colon - subject))) : NULL;
    goal->metric = g_strstrip(g_strdup(colon ? colon + 1 : subject));
    if (!pool_check_metric(goal->metric, error)) {
        return false;
    }
    goal->is_rate = g_regex_match_simple("Rate(?!Difference)|^agreement$", goal->metric, 0, 0);
    goal->counts_hits =
        g_regex_match_simple("(^|\\.)(hit|kill|damage)|HitRate", goal->metric, 0, 0);
    return choose_trials(goal, design, error);
}

static bool read_target(Goal *goal, const char *text, GError **error)
{
    bool is_percent = goal->is_rate && g_str_has_suffix(text, "%");
    g_autofree char *number = g_strndup(text, strlen(text) - is_percent);
    if (!decimals_parse(number, &goal->target, 1)) {
        return fail(error, "expected a number after the sign, with a decimal point");
    }
    if (is_percent) {
        goal->target = decimal_round(goal->target / 100, MOST_DECIMALS);
    }
    return !goal->is_rate || (goal->target >= 0 && goal->target <= 1) ||
           fail(error, "a rate is from 0 to 1, as in 0.6, or a percentage, as in 60%%");
}

static bool read_goal(Goal *goal, const Design *design, GError **error)
{
    const char *equals = strrchr(goal->text, '=');
    if (!equals || equals == goal->text) {
        return fail(error, "expected METRIC=VALUE, METRIC>=VALUE or METRIC<=VALUE; put quotes "
                           "around a goal with > or <, or the shell takes them");
    }
    goal->relation = GOAL_EQUAL;
    if (equals[-1] == '>' || equals[-1] == '<') {
        goal->relation = equals[-1] == '>' ? GOAL_AT_LEAST : GOAL_AT_MOST;
    }
    size_t length = (size_t)(equals - goal->text) - (goal->relation != GOAL_EQUAL);
    return read_subject(goal, goal->text, length, design, error) &&
           read_target(goal, equals + 1, error);
}

static bool has_room(const Goals *goals, GError **error)
{
    return goals->count < MAX_GOALS || fail(error, "tune takes at most %d goals", MAX_GOALS);
}

bool goals_add(Goals *goals, const char *text, const Design *design, GError **error)
{
    if (!has_room(goals, error)) {
        return false;
    }
    Goal *goal = &goals->at[goals->count++];
    *goal = (Goal){.text = g_strdup(text)};
    bool is_read = read_goal(goal, design, error);
    g_prefix_error(error, "--goal %s: ", text);
    return is_read;
}

bool goals_add_objective(Goals *goals, const char *text, bool lowest_is_best, const Design *design,
                         GError **error)
{
    if (!has_room(goals, error)) {
        return false;
    }
    Goal *goal = &goals->at[goals->count++];
    *goal = (Goal){.text = g_strconcat(lowest_is_best ? "minimize " : "maximize ", text, NULL),
                   .relation = lowest_is_best ? GOAL_MINIMIZE : GOAL_MAXIMIZE,
                   .target = NAN};
    bool is_read = read_subject(goal, text, strlen(text), design, error);
    g_prefix_error(error, "--%s: ", goal->text);
    return is_read;
}

void goals_clear(Goals *goals)
{
    for (Goal *goal = goals->at; goal < goals->at + goals->count; goal++) {
        g_free(goal->text);
        g_free(goal->group);
        g_free(goal->metric);
        g_free(goal->by_trial);
    }
    goals->count = 0;
}

bool goals_count_hits(const Goals *goals)
{
    bool counts_hits = false;
    for (size_t index = 0; index < goals->count; index++) {
        counts_hits |= goals->at[index].counts_hits;
    }
    return counts_hits;
}
