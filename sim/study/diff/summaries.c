#include "sim/study/diff/summaries.h"

#include "sim/base/json_fields.h"
#include "sim/formats/summary.h"
#include "sim/study/diff/attempts.h"
#include "sim/study/diff/other_runs.h"
#include "sim/study/diff/outcomes.h"

void add_both(cJSON *difference, const cJSON *a, const cJSON *b)
{
    json_add_part(difference, "a", cJSON_Duplicate(a, true));
    json_add_part(difference, "b", cJSON_Duplicate(b, true));
}

void comparison_fail(cJSON *comparison)
{
    cJSON_ReplaceItemInObjectCaseSensitive(comparison, "same", cJSON_CreateFalse());
}

static void note_if_different(cJSON *list, const char *key, const cJSON *a, const cJSON *b)
{
    if (!json_is_identical(a, b)) {
        cJSON *difference = json_append_object(list);
        json_add_text(difference, "key", key);
        add_both(difference, a, b);
    }
}

static GHashTable *index_members(const cJSON *object)
{
    GHashTable *members = g_hash_table_new(g_str_hash, g_str_equal);
    cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        g_hash_table_insert(members, member->string, member);
    }
    return members;
}

/* Lists the members that differ. `fallback` makes the value of one that is left out. */
static cJSON *compare_members(const cJSON *a, const cJSON *b, cJSON *(*fallback)(const char *key))
{
    cJSON *list = cJSON_CreateArray();
    g_autoptr(GHashTable) unmatched = index_members(b);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, a) {
        const cJSON *other = g_hash_table_lookup(unmatched, member->string);
        g_autoptr(cJSON) implied = other ? NULL : fallback(member->string);
        note_if_different(list, member->string, member, other ? other : implied);
        g_hash_table_remove(unmatched, member->string);
    }
    cJSON_ArrayForEach (member, b) {
        if (g_hash_table_contains(unmatched, member->string)) {
            g_autoptr(cJSON) implied = fallback(member->string);
            note_if_different(list, member->string, implied, member);
        }
    }
    return list;
}

static cJSON *default_param(const char *key)
{
    const VrParamInfo *info = vr_find_param(key);
    VrParams defaults = vr_default_params();
    return info ? param_value_json(&defaults, info) : NULL;
}

static cJSON *no_run(const char *key)
{
    (void)key;
    return NULL;
}

static cJSON *zero_count(const char *key)
{
    (void)key;
    return cJSON_CreateNumber(0);
}

static cJSON *add_member_changes(cJSON *comparison, const char *key, const cJSON *a, const cJSON *b,
                                 cJSON *(*fallback)(const char *key))
{
    cJSON *list = compare_members(json_member(a, key), json_member(b, key), fallback);
    cJSON_AddItemToObject(comparison, key, list);
    return list;
}

static bool differs(const cJSON *a, const cJSON *b, const char *key)
{
    return !json_is_identical(json_member(a, key), json_member(b, key));
}

static bool any_difference(const cJSON *comparison, const char *key,
                           bool (*test)(const cJSON *difference))
{
    const cJSON *difference = NULL;
    cJSON_ArrayForEach (difference, json_member(comparison, key)) {
        if (test(difference)) {
            return true;
        }
    }
    return false;
}

static void add_cause(cJSON *changed, const char *cause, bool applies)
{
    if (applies) {
        cJSON_AddItemToArray(changed, cJSON_CreateString(cause));
    }
}

/* A synthetic track follows from the other inputs, so it is named only if they do not explain it.
 */
static void add_causes(cJSON *comparison, const cJSON *a, const cJSON *b)
{
    cJSON *changed = cJSON_AddArrayToObject(comparison, "changed");
    add_cause(changed, "parameters",
              add_member_changes(comparison, "params", a, b, default_param)->child);
    add_cause(changed, "scene", differs(a, b, "scene"));
    add_cause(changed, "players", differs(a, b, "players"));
    bool is_explained = changed->child && json_member(b, "players");
    bool has_new_track =
        differs(a, b, "track") || any_difference(comparison, "otherRuns", other_run_has_new_track);
    add_cause(changed, "track", has_new_track && !is_explained);
    add_cause(changed, "arithmetic", differs(a, b, "arithmetic"));
    add_cause(changed, "vrsim",
              !changed->child && (differs(a, b, "hash") ||
                                  any_difference(comparison, "otherRuns", other_run_has_new_hash)));
    add_both(cJSON_AddObjectToObject(comparison, "vrsim"), json_member(a, "vrsim"),
             json_member(b, "vrsim"));
}

static bool is_of_outcome_event(const cJSON *difference)
{
    return is_outcome_event(json_text(difference, "key"));
}

static void keep_only(cJSON *differences, bool (*test)(const cJSON *difference))
{
    for (cJSON *difference = differences->child, *next = NULL; difference; difference = next) {
        next = difference->next;
        if (!test(difference)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(differences, difference));
        }
    }
}

cJSON *compare_summaries(const cJSON *a, const cJSON *b, double tolerance)
{
    cJSON *comparison = cJSON_CreateObject();
    cJSON_AddTrueToObject(comparison, "same");
    json_add_figure(comparison, "tolerance", tolerance);
    cJSON *others = add_member_changes(comparison, "otherRuns", a, b, no_run);
    add_causes(comparison, a, b);
    cJSON *attempts =
        compare_attempts(json_member(a, "attempts"), json_member(b, "attempts"), tolerance);
    cJSON_AddItemToObject(comparison, "attempts", attempts);
    cJSON *events = add_member_changes(comparison, "events", a, b, zero_count);
    const cJSON *hits = add_member_changes(comparison, "hitsByTarget", a, b, zero_count);
    if (!isnan(tolerance)) { /* What a tolerance excuses is no difference. */
        keep_only(others, other_run_has_new_outcomes);
        keep_only(events, is_of_outcome_event);
    }
    if (attempts->child || hits->child ||
        any_difference(comparison, "events", is_of_outcome_event) ||
        any_difference(comparison, "otherRuns", other_run_has_new_outcomes)) {
        comparison_fail(comparison);
    }
    return comparison;
}

/* The number of seconds whose hashes agree. */
static int count_agreeing(const cJSON *a, const cJSON *b)
{
    int count = 0;
    for (a = a->child, b = b->child; a && b && json_is_identical(a, b); a = a->next, b = b->next) {
        count++;
    }
    return count;
}

cJSON *compare_with_golden(const cJSON *golden, const cJSON *summary, double tolerance)
{
    cJSON *comparison = compare_summaries(golden, summary, tolerance);
    bool parted = differs(golden, summary, "hash") || differs(golden, summary, "hashes") ||
                  differs(golden, summary, "ticks");
    if (isnan(tolerance) && parted) {
        json_add_figure(
            comparison, "firstSecond",
            count_agreeing(json_member(golden, "hashes"), json_member(summary, "hashes")));
    }
    if (isnan(tolerance) && (parted || json_member(comparison, "events")->child ||
                             any_difference(comparison, "otherRuns", other_run_has_new_hash))) {
        comparison_fail(comparison);
    }
    return comparison;
}
