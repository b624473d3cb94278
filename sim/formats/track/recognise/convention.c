/* Which axes, units and orders make a recording look like a person. All are tried, and whatever
 * the equally good ones disagree on is a doubt. */
#include "sim/base/json.h"
#include "sim/base/warn.h"
#include "sim/formats/track/posture.h"
#include "sim/formats/track/recognise/survey.h"

enum { CONVENTION_COUNT = 2 * AXES_COUNT * UNIT_COUNT };

typedef struct {
    Convention convention;
    Posture posture;
    int concerns;
} Trial;

static Quat reread_rotation(Quat raw, const Convention *convention, const Findings *findings)
{
    if (findings->has_euler && convention->axes == AXES_UNREAL) {
        return (Quat){-raw.x, raw.y, -raw.z, raw.w}; /* Pitch and roll have the other sign. */
    }
    return convention_quaternion(convention, (double[]){raw.x, raw.y, raw.z, raw.w});
}

static Trial try_convention(const Glimpses *raw, Convention convention, const Findings *findings)
{
    g_autofree Glimpses *glimpses = g_memdup2(raw, sizeof *raw);
    for (int glimpse = 0; glimpse < POSTURE_GLIMPSES; glimpse++) {
        for (int device = 0; device < VR_DEVICE_COUNT; device++) {
            Pose *pose = &glimpses->poses[glimpse][device];
            Vec3 at = pose->position;
            *pose = (Pose){convention_vector(&convention, (double[]){at.x, at.y, at.z}),
                           reread_rotation(pose->rotation, &convention, findings)};
        }
    }
    Posture posture = posture_of(glimpses);
    return (Trial){convention, posture, posture_judge(posture, NULL)};
}

static bool is_possible(Convention convention, const Findings *findings)
{
    return (findings->axes == UNSAID || findings->axes == (int)convention.axes) &&
           (findings->length_unit == UNSAID || findings->length_unit == (int)convention.unit) &&
           (!convention.has_w_first || findings->has_unordered_quaternion) &&
           !(convention.axes == AXES_BLENDER && findings->has_euler);
}

/* Returns how many are the best, the commonest first. */
static int find_best(const VrTrack *raw, const Findings *findings, Trial *best)
{
    g_autofree Glimpses *glimpses = g_new(Glimpses, 1);
    glimpses_take(glimpses, raw);
    int count = 0;
    for (int index = 0; index < CONVENTION_COUNT; index++) {
        Convention convention = {.unit = index % UNIT_COUNT,
                                 .axes = index / UNIT_COUNT % AXES_COUNT,
                                 .has_w_first = index >= CONVENTION_COUNT / 2};
        if (!is_possible(convention, findings)) {
            continue;
        }
        Trial trial = try_convention(glimpses, convention, findings);
        count = count > 0 && trial.concerns < best->concerns ? 0 : count;
        if (count == 0 || trial.concerns == best->concerns) {
            best[count++] = trial;
        }
    }
    return count;
}

static void doubt_disagreements(const Trial *best, int count, GPtrArray *doubts)
{
    bool axes = false;
    bool unit = false;
    bool order = false;
    for (const Trial *other = best + 1; other < best + count; other++) {
        axes |= other->convention.axes != best->convention.axes;
        unit |= other->convention.unit != best->convention.unit;
        order |= other->convention.has_w_first != best->convention.has_w_first;
    }
    warn(axes ? doubts : NULL, "the values do not show the handedness and the up axis: state "
                               "\"axes\" as unity, openxr, unreal or blender");
    warn(unit ? doubts : NULL,
         "the values do not show the unit of length: state \"unit\" as m, cm or mm");
    warn(order ? doubts : NULL, "the values do not show the order of a quaternion's numbers: state "
                                "\"quaternionOrder\" as xyzw or wxyz");
}

static void propose_tracked_test(VrDevice hand, Trial chosen, Proposal *proposal)
{
    cJSON *member = cJSON_GetObjectItem(proposal->format, member_name(hand));
    const cJSON *position = json_member(member, "position");
    bool is_y_up = chosen.convention.axes == AXES_UNITY || chosen.convention.axes == AXES_OPENXR;
    if (chosen.posture.share_parked[hand] < 0.1 || json_member(member, "tracked") ||
        !cJSON_IsArray(position)) {
        return;
    }
    cJSON *test = cJSON_AddObjectToObject(member, "tracked");
    cJSON_AddStringToObject(test, "column",
                            cJSON_GetArrayItem(position, is_y_up ? 1 : 2)->valuestring);
    cJSON_AddNumberToObject(test, "above", PARKED_HEIGHT * units_per_metre(chosen.convention.unit));
    warn(proposal->doubts,
         "the %s hand often lies on the floor: keep its \"tracked\" test if that is where a lost "
         "hand is put",
         member_name(hand));
}

void propose_convention(const VrTrack *raw, Findings *findings)
{
    Proposal *proposal = findings->proposal;
    Trial best[CONVENTION_COUNT] = {0};
    int count = find_best(raw, findings, best);
    Convention chosen = best->convention;
    cJSON_ReplaceItemInObject(proposal->format, "axes",
                              cJSON_CreateString(axes_names[chosen.axes]));
    cJSON_ReplaceItemInObject(proposal->format, "unit",
                              cJSON_CreateString(length_unit_names[chosen.unit]));
    if (findings->has_unordered_quaternion) {
        cJSON_AddStringToObject(proposal->format, "quaternionOrder",
                                chosen.has_w_first ? "wxyz" : "xyzw");
    }
    doubt_disagreements(best, count, proposal->doubts);
    propose_tracked_test(VR_LEFT, *best, proposal);
    propose_tracked_test(VR_RIGHT, *best, proposal);
    if (posture_judge(best->posture, proposal->doubts) > 0) {
        warn(proposal->doubts, "so state \"axes\" and \"unit\"");
    }
    if (findings->has_euler && (chosen.axes == AXES_OPENXR ||
                                (chosen.axes == AXES_UNREAL && findings->has_lettered_euler))) {
        warn(proposal->doubts, "engines with these axes differ in their Euler angles: list "
                               "\"euler\" as pitch, yaw and roll, or state \"eulerOrder\"");
    }
}
