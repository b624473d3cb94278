#include "sim/formats/track/infer.h"

#include "core/model/memory.h"
#include "sim/formats/track/join.h"
#include "sim/formats/track/median.h"

#include <glib.h>
#include <stdlib.h>

/* In seconds. A swing that follows another sooner is its tail, or a glitch. */
#define SHORTEST_PAUSE 0.4
#define LONGEST_HOLD 1.0

/* Speed is measured over at least this long, so that jitter in the time stamps makes no peak. */
#define SHORTEST_WINDOW 0.02

typedef struct {
    size_t release;
    double speed;
} Throw;

typedef VR_LIST(Throw) Throws;

Inference inference_defaults(void)
{
    return (Inference){.min_speed = 1.5, .count = INFINITY};
}

static Vec3 direction_at(const VrTrack *track, size_t sample, const Inference *inference)
{
    if (vec3_length_squared(inference->toward) > 0) {
        return inference->toward;
    }
    const VrDeviceTrack *head = &track->devices[VR_HEAD];
    Quat facing = head->poses ? head->poses[sample].rotation : QUAT_IDENTITY;
    return vec3_unit_or(vec3_horizontal(quat_forward(facing)), VEC3_FORWARD);
}

/* Around the step that ends at `sample`; 0 where the hand is not tracked throughout. */
static double speed_toward(const VrTrack *track, VrDevice hand, size_t sample, size_t margin,
                           const Inference *inference)
{
    size_t first = sample - 1;
    size_t last = sample;
    if (!vr_track_is_continuous(track, hand, sample, TRACK_JUMP_SPEED)) {
        return 0;
    }
    for (; margin > 0; margin--) {
        first -= vr_track_is_continuous(track, hand, first, TRACK_JUMP_SPEED);
        last += last + 1 < track->count &&
                vr_track_is_continuous(track, hand, last + 1, TRACK_JUMP_SPEED);
    }
    const Pose *poses = track->devices[hand].poses;
    double duration = track->times[last] - track->times[first];
    Vec3 move = vec3_sub(poses[last].position, poses[first].position);
    return duration > 0 ? vec3_dot(move, direction_at(track, sample, inference)) / duration : 0;
}

/* The fastest moment of each swing toward the target. */
static Throws find_peaks(const VrTrack *track, VrDevice hand, const Inference *inference)
{
    double steps = SHORTEST_WINDOW / vr_max(track_typical_step(track), SHORTEST_WINDOW / 20);
    size_t margin = (size_t)ceil((steps - 1) / 2);
    Throws throws = {0};
    double last_fast = -INFINITY;
    for (size_t sample = 1; sample < track->count; sample++) {
        Throw peak = {sample, speed_toward(track, hand, sample, margin, inference)};
        if (peak.speed < inference->min_speed) {
            continue;
        }
        if (throws.count == 0 || track->times[sample] - last_fast > SHORTEST_PAUSE) {
            *VR_APPEND(throws) = peak;
        } else if (peak.speed > throws.at[throws.count - 1].speed) {
            throws.at[throws.count - 1] = peak;
        }
        last_fast = track->times[sample];
    }
    return throws;
}

static int earliest_first(const void *a, const void *b)
{
    return ((const Throw *)a)->release < ((const Throw *)b)->release ? -1 : 1;
}

static int fastest_first(const void *a, const void *b)
{
    double lead = ((const Throw *)a)->speed - ((const Throw *)b)->speed;
    return lead == 0 ? earliest_first(a, b) : (lead < 0) - (lead > 0);
}

size_t infer_throws(VrTrack *track, VrDevice hand, const Inference *inference)
{
    Throws throws = find_peaks(track, hand, inference);
    if (throws.count > 0 && (double)throws.count > inference->count) {
        qsort(throws.at, throws.count, sizeof(Throw), fastest_first);
        throws.count = (size_t)inference->count;
        qsort(throws.at, throws.count, sizeof(Throw), earliest_first);
    }
    for (size_t index = 0; index < throws.count; index++) {
        size_t release = throws.at[index].release;
        size_t pickup = 0;
        if (index > 0) {
            size_t previous = throws.at[index - 1].release;
            double start = vr_max(track->times[release] - LONGEST_HOLD,
                                  track->times[previous] + SHORTEST_PAUSE / 2);
            pickup = MAX(vr_track_sample_at(track, start), previous + 1);
        }
        track_set_button(track, hand, VR_TRIGGER, pickup, release, true);
    }
    free(throws.at);
    return throws.count;
}
