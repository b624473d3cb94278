#include "sim/study/diff/attempts.h"

#include "sim/base/json_fields.h"
#include "sim/formats/scenario/values.h"
#include "sim/study/diff/outcomes.h"
#include "sim/study/diff/summaries.h"

/* Where one run has more attempts, those released within this many seconds are taken as a pair. */
#define PAIRING_WINDOW 0.05

static Vec3 vector_of(const cJSON *attempt, const char *key)
{
    double parts[3];
    return get_numbers(json_member(attempt, key), parts, 3) ? (Vec3){parts[0], parts[1], parts[2]}
                                                            : (Vec3){NAN, NAN, NAN};
}

/* Where the parabola with its release and its end is at half time. Two lobs may share both ends. */
static Vec3 midpoint_of(const cJSON *attempt)
{
    Vec3 start = vector_of(attempt, "releasePosition");
    Vec3 chord = vec3_sub(vector_of(attempt, "endPosition"), start);
    Vec3 straight =
        vec3_scale(vector_of(attempt, "releaseVelocity"), json_figure(attempt, "flightTime"));
    return vec3_add_scaled(start, vec3_add(chord, straight), 0.25);
}

static double distance_at(const cJSON *a, const cJSON *b, const char *key)
{
    return vec3_length(vec3_sub(vector_of(a, key), vector_of(b, key)));
}

/* NAN if a position is missing, as it reaches the midpoint. */
static double distance_between(const cJSON *a, const cJSON *b)
{
    double at_ends = vr_max(distance_at(a, b, "releasePosition"), distance_at(a, b, "endPosition"));
    return vr_max(at_ends, vec3_length(vec3_sub(midpoint_of(a), midpoint_of(b))));
}

/* Among the members that both have, as versions may add some. A new number alone is no difference:
 * it follows from an attempt that is reported already. */
static const char *first_different_field(const cJSON *a, const cJSON *b)
{
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, a) {
        const cJSON *other = json_member(b, member->string);
        if (other && !g_str_equal(member->string, "attempt") && !json_is_identical(member, other)) {
            return member->string;
        }
    }
    return NULL;
}

/* One of the two may be NULL. */
static void compare_pair(cJSON *list, const cJSON *a, const cJSON *b, double tolerance)
{
    bool outcome_changed = outcomes_differ(a, b);
    const char *field = first_different_field(a, b);
    double distance = distance_between(a, b);
    if (outcome_changed || (field && !(distance <= tolerance))) {
        cJSON *difference = json_append_object(list);
        json_add_figure(difference, "attempt", json_figure(a ? a : b, "attempt"));
        cJSON_AddBoolToObject(difference, "outcomeChanged", outcome_changed);
        json_add_text(difference, "field", field);
        json_add_figure(difference, "distance", distance);
        add_both(difference, a, b);
    }
}

static double time_of(const cJSON *attempt)
{
    return attempt ? json_figure(attempt, "time") : INFINITY;
}

cJSON *compare_attempts(const cJSON *a, const cJSON *b, double tolerance)
{
    cJSON *list = cJSON_CreateArray();
    bool by_number = cJSON_GetArraySize(a) == cJSON_GetArraySize(b);
    for (a = a->child, b = b->child; a || b;) {
        double lead = by_number ? 0 : time_of(b) - time_of(a);
        const cJSON *from_a = lead >= -PAIRING_WINDOW ? a : NULL;
        const cJSON *from_b = lead <= PAIRING_WINDOW ? b : NULL;
        compare_pair(list, from_a, from_b, tolerance);
        a = from_a ? a->next : a;
        b = from_b ? b->next : b;
    }
    return list;
}
