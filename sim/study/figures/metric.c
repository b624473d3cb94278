#include "sim/study/figures/metric.h"

#include "core/model/events.h"
#include "sim/base/json_fields.h"
#include "sim/base/suggest.h"

#include <string.h>

static bool is_metric(const cJSON *member)
{
    return cJSON_IsNumber(member) || cJSON_IsNull(member);
}

static bool find_in(const cJSON *object, const char *key, const char *name, double *value,
                    GError **error)
{
    if (is_metric(json_member(object, key))) {
        *value = json_figure(object, key);
        return true;
    }
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        if (is_metric(member)) {
            g_ptr_array_add(keys, member->string);
        }
    }
    g_ptr_array_add(keys, NULL);
    g_autofree char *hint = suggest(key, (const char *const *)keys->pdata);
    return fail(error, "unknown metric \"%s\"%s", name, hint);
}

static bool is_event_type(const char *name)
{
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        if (g_str_equal(vr_event_table[type].type, name)) {
            return true;
        }
    }
    return false;
}

static bool find_of_weapon(const cJSON *results, char *const *steps, const char *name,
                           double *value, GError **error)
{
    const cJSON *weapon = json_member(json_member(results, steps[0]), steps[1]);
    bool found = find_in(weapon ? weapon : results, steps[2], name, value, error);
    *value = weapon ? *value : NAN;
    return found;
}

bool metric_find(const cJSON *results, const char *name, double *value, GError **error)
{
    *value = NAN;
    g_auto(GStrv) steps = g_strsplit(name, ".", 3);
    guint depth = g_strv_length(steps);
    if (depth == 2 && g_str_equal(steps[0], "events") && is_event_type(steps[1])) {
        double count = json_figure(json_member(results, steps[0]), steps[1]);
        *value = isnan(count) ? 0 : count;
        return true;
    }
    if (depth == 3 && g_str_equal(steps[0], "byWeapon") &&
        g_strv_contains(vr_kind_names, steps[1])) {
        return find_of_weapon(results, steps, name, value, error);
    }
    return find_in(results, name, name, value, error);
}
