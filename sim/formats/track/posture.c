#include "sim/formats/track/posture.h"

#include "sim/base/warn.h"
#include "sim/formats/track/median.h"
#include "sim/formats/track/rounding.h"

/* Wide enough for a seated child and for a tall player on a badly set floor. */
#define LOWEST_HEAD 0.7
#define HIGHEST_HEAD 2.4
#define LOWEST_HAND 0.3
#define HIGHEST_HAND 2.6
#define SHORTEST_REACH 0.14
#define LONGEST_REACH 1.3
#define LEAST_UPRIGHTNESS 0.6
#define LEAST_SHARE 0.2

/* Hands that hang are a little behind the eyes, and must not pass for mirrored ones. */
#define TELLING_OFFSET 0.15
enum { FEWEST_TELLING = 6 };

typedef struct {
    double at[VR_HAND_COUNT * POSTURE_GLIMPSES];
    size_t count;
} Values;

void glimpses_take(Glimpses *glimpses, const VrTrack *track)
{
    glimpses->has_head_rotation = track->devices[VR_HEAD].has_rotation;
    for (size_t glimpse = 0; glimpse < POSTURE_GLIMPSES; glimpse++) {
        size_t sample = glimpse * track->count / POSTURE_GLIMPSES;
        for (int device = 0; device < VR_DEVICE_COUNT; device++) {
            bool is_tracked =
                vr_track_has(track, device) && !vr_track_is_lost(track, device, sample);
            glimpses->is_tracked[glimpse][device] = is_tracked;
            glimpses->poses[glimpse][device] =
                is_tracked ? track->devices[device].poses[sample] : POSE_IDENTITY;
        }
    }
}

static void add_if(Values *values, bool is_known, double value)
{
    if (is_known) {
        values->at[values->count++] = value;
    }
}

static double median_of(Values *values)
{
    return median(values->at, values->count);
}

static double positive_share(const Values *values)
{
    double positive = 0;
    for (size_t index = 0; index < values->count; index++) {
        positive += values->at[index] > 0;
    }
    return values->count >= FEWEST_TELLING ? positive / (double)values->count : NAN;
}

static bool is_parked(const Pose *poses, VrDevice device)
{
    return fabs(poses[device].position.y) < PARKED_HEIGHT &&
           poses[VR_HEAD].position.y > LOWEST_HEAD;
}

/* 1 in front of the head and -1 behind it, both along its gaze and on the level; else 0. */
static int side_of_face(Vec3 arm, Vec3 gaze)
{
    double along = vec3_dot(arm, gaze);
    double level = vec3_dot(arm, vec3_unit_or(vec3_horizontal(gaze), VEC3_ZERO));
    return (vr_min(along, level) > TELLING_OFFSET) - (vr_max(along, level) < -TELLING_OFFSET);
}

Posture posture_of(const Glimpses *glimpses)
{
    struct {
        Values heads, hands, reaches, ups, fronts, sides;
    } seen = {0};
    double parked[VR_HAND_COUNT] = {0};
    for (size_t glimpse = 0; glimpse < POSTURE_GLIMPSES; glimpse++) {
        const Pose *poses = glimpses->poses[glimpse];
        bool is_tracked[VR_DEVICE_COUNT];
        for (int device = 0; device < VR_DEVICE_COUNT; device++) {
            is_tracked[device] = glimpses->is_tracked[glimpse][device] && !is_parked(poses, device);
        }
        bool is_facing = is_tracked[VR_HEAD] && glimpses->has_head_rotation;
        Axes head = quat_axes(poses[VR_HEAD].rotation);
        add_if(&seen.heads, is_tracked[VR_HEAD], poses[VR_HEAD].position.y);
        add_if(&seen.ups, is_facing, head.up.y);
        add_if(&seen.sides, is_facing && is_tracked[VR_LEFT] && is_tracked[VR_RIGHT],
               vec3_dot(vec3_sub(poses[VR_RIGHT].position, poses[VR_LEFT].position), head.right));
        for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
            Vec3 arm = vec3_sub(poses[hand].position, poses[VR_HEAD].position);
            parked[hand] += glimpses->is_tracked[glimpse][hand] && !is_tracked[hand];
            add_if(&seen.hands, is_tracked[hand], poses[hand].position.y);
            add_if(&seen.reaches, is_tracked[hand] && is_tracked[VR_HEAD], vec3_length(arm));
            int side = side_of_face(arm, head.forward);
            add_if(&seen.fronts, is_tracked[hand] && is_facing && side != 0, side);
        }
    }
    return (Posture){median_of(&seen.heads),
                     median_of(&seen.hands),
                     median_of(&seen.reaches),
                     median_of(&seen.ups),
                     positive_share(&seen.fronts),
                     {parked[VR_LEFT] / POSTURE_GLIMPSES, parked[VR_RIGHT] / POSTURE_GLIMPSES},
                     positive_share(&seen.sides)};
}

/* NaN is never outside. */
static bool is_outside(double value, double low, double high)
{
    return value < low || value > high;
}

int posture_judge(Posture posture, GPtrArray *concerns)
{
    const struct {
        bool is_implausible;
        const char *before;
        double value;
        const char *after;
    } checks[] = {
        {is_outside(posture.head_height, LOWEST_HEAD, HIGHEST_HEAD), "the head is at a height of",
         posture.head_height, " m: the unit or the up axis looks wrong, or 0 is not the floor"},
        {isnan(posture.head_height) && is_outside(posture.hand_height, LOWEST_HAND, HIGHEST_HAND),
         "the hands are at a height of", posture.hand_height,
         " m: the unit or the up axis looks wrong, or 0 is not the floor"},
        {is_outside(posture.reach, SHORTEST_REACH, LONGEST_REACH), "the hands are", posture.reach,
         " m from the head: the unit of length looks wrong"},
        {posture.uprightness < LEAST_UPRIGHTNESS, "the head leans by",
         posture_lean_degrees(posture),
         " degrees: the axes, or the order of a rotation's numbers, look wrong"},
        {posture.share_in_front < LEAST_SHARE, "the hands are behind the head",
         100 - 100 * posture.share_in_front,
         "% of the time: the axes look mirrored, so check their handedness"},
        {posture.share_uncrossed < LEAST_SHARE, "the hands are crossed",
         100 - 100 * posture.share_uncrossed,
         "% of the time: the axes look mirrored, or left and right swapped"},
    };
    int count = 0;
    for (size_t index = 0; index < G_N_ELEMENTS(checks); index++) {
        if (checks[index].is_implausible) {
            warn(concerns, "%s %.3g%s", checks[index].before, checks[index].value,
                 checks[index].after);
            count++;
        }
    }
    return count;
}

/* Headsets draw up to 144 frames a second. Faster trackers run at round rates. */
static bool is_plausible_rate(double rate)
{
    static const double tracker_rates[] = {180, 200, 240, 250, 300, 333, 360, 400, 480, 500, 1000};
    for (size_t index = 0; index < G_N_ELEMENTS(tracker_rates); index++) {
        if (fabs(rate / tracker_rates[index] - 1) < 0.03) {
            return true;
        }
    }
    return rate >= 9 && rate <= 170;
}

bool track_looks_recorded(const VrTrack *track)
{
    const double slowest_keyframes = 2; /* s */
    const Pose *head = track->devices[VR_HEAD].poses;
    return track->count >= POSTURE_GLIMPSES &&
           (track_has_rounded_times(track) || track_has_rounded_hand(track) ||
            (head && vec3_distance(head[0].position, head[track->count / 2].position) > 0) ||
            track_typical_step(track) > slowest_keyframes);
}

/* Between the lowest and the highest place of a hand. */
static double hands_rise(const Glimpses *glimpses)
{
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (size_t glimpse = 0; glimpse < POSTURE_GLIMPSES; glimpse++) {
        for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
            if (glimpses->is_tracked[glimpse][hand]) {
                lowest = vr_min(lowest, glimpses->poses[glimpse][hand].position.y);
                highest = vr_max(highest, glimpses->poses[glimpse][hand].position.y);
            }
        }
    }
    return highest - lowest;
}

/* As a person does from frame to frame. A long wait written by hand has sparse samples too. */
static bool creeps(const VrTrack *track)
{
    const double longest_step = 0.2; /* m */
    size_t small_steps = 0;
    for (VrDevice device = 0; device < VR_DEVICE_COUNT; device++) {
        const Pose *poses = track->devices[device].poses;
        for (size_t sample = 1; poses && sample < track->count; sample++) {
            double step = vec3_distance(poses[sample].position, poses[sample - 1].position);
            small_steps += step > 0 && step < longest_step;
        }
    }
    return small_steps > track->count / 8;
}

const char *track_unit_mistake(const VrTrack *track)
{
    const double step_of_fastest_headset = 4; /* ms */
    const double height_in_cm = 30;           /* someone on a tower is as high, */
    const double arm_in_cm = 10;              /* but has no such arm */
    if (track->count < POSTURE_GLIMPSES) {
        return NULL;
    }
    if (track_typical_step(track) >= step_of_fastest_headset && creeps(track)) {
        return "its samples are 4 s or more apart, so the unit of time looks wrong";
    }
    g_autofree Glimpses *glimpses = g_new(Glimpses, 1);
    glimpses_take(glimpses, track);
    Posture posture = posture_of(glimpses);
    bool is_giant = isnan(posture.head_height)
                        ? posture.hand_height > height_in_cm && hands_rise(glimpses) > arm_in_cm
                        : posture.head_height > height_in_cm && posture.reach > arm_in_cm;
    return is_giant ? "its player is over 30 m tall, so the unit of length looks wrong" : NULL;
}

void track_warn_of_implausible(const VrTrack *track, const char *path, GPtrArray *warnings)
{
    g_autoptr(GPtrArray) concerns = g_ptr_array_new_with_free_func(g_free);
    g_autofree Glimpses *glimpses = g_new(Glimpses, 1);
    glimpses_take(glimpses, track);
    posture_judge(posture_of(glimpses), concerns);
    double step = track_typical_step(track);
    if (step > 0 && !is_plausible_rate(1 / step)) {
        warn(concerns,
             "no usual headset or tracker records at %.4g Hz: the unit of time looks wrong",
             1 / step);
    }
    if (track_has_rounded_times(track)) {
        warn(concerns, "its times are rounded to 0.01 s, so its speeds are far off: use a file "
                       "with all digits, or a format whose \"time\" has a \"rate\"");
    }
    if (track_has_rounded_hand(track)) {
        warn(concerns, "its positions are rounded to 1 cm, so its speeds are far off: use a file "
                       "with all digits");
    }
    for (guint index = 0; index < concerns->len; index++) {
        warn(warnings, "%s: %s", path, (char *)concerns->pdata[index]);
    }
}
