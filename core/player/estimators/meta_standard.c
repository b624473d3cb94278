/* Meta's StandardVelocityCalculator: the sum of a filtered velocity, its trend and a lever arm. */
#include "core/player/estimators/estimators.h"

/* The toolkit's filter assumes this many frames a second, whatever the real rate. */
#define ASSUMED_RATE 60

/* An entry follows the trend if the cosine between their directions is above this. */
#define TREND_COSINE 0.6

/* A slower velocity, in m/s, has no direction. */
#define LEAST_SPEED 1e-5

typedef struct {
    size_t frames[VR_MAX_WINDOW_FRAMES];
    Velocity entries[VR_MAX_WINDOW_FRAMES]; /* oldest first; only the linear part is filtered */
    int count;
} Buffer;

static bool is_still(Vec3 velocity)
{
    return velocity.x == 0 && velocity.y == 0 && velocity.z == 0;
}

/* The trend tells an exact 0 from a velocity that has all but died away, so the filter starts
 * early enough to have forgotten its start, and never in the middle of a standstill. */
static size_t filter_start(const VrHistory *history, size_t first_kept, double weight)
{
    size_t restart = history->hold.restart;
    size_t start = vr_window(history, restart, first_kept, vr_filter_memory(weight)).begin;
    while (is_still(vr_hand_step_velocity(history, start))) {
        size_t earlier = vr_window(history, restart, start, 1).begin;
        if (earlier == start) {
            break;
        }
        start = earlier;
    }
    return start;
}

static void fill_buffer(const VrParams *params, const VrHistory *history, VrWindow kept,
                        Buffer *buffer)
{
    double weight = 1 / (1 + ASSUMED_RATE / (2 * VR_PI * params->meta_cutoff));
    size_t start = filter_start(history, kept.begin, weight);
    Vec3 filtered = vr_hand_step_velocity(history, start);
    buffer->count = 0;
    for (size_t frame = start; frame < kept.end; frame = vr_frame_after(history, frame)) {
        filtered = vec3_lerp(filtered, vr_hand_step_velocity(history, frame), weight);
        if (frame >= kept.begin) {
            buffer->frames[buffer->count] = frame;
            buffer->entries[buffer->count++] = (Velocity){filtered, vr_step_spin(history, frame)};
        }
    }
}

/* The toolkit blends spins as rotations, reading their radians as degrees. */
static Velocity blend(Velocity from, Velocity to, double share)
{
    Quat between = quat_slerp(quat_exp(vec3_scale(from.angular, vr_radians(1))),
                              quat_exp(vec3_scale(to.angular, vr_radians(1))), share);
    return (Velocity){vec3_lerp(from.linear, to.linear, share),
                      vec3_scale(quat_log(between), vr_degrees(1))};
}

/* The newest entry, unless `time` lies strictly between two. */
static Velocity instant_at(const VrHistory *history, const Buffer *buffer, double time)
{
    Velocity newest = VELOCITY_ZERO;
    double before = INFINITY;
    for (int i = 0; i < buffer->count; i++) {
        double after = vr_frame_time(history, buffer->frames[i]);
        if (before < time && time < after) {
            return blend(newest, buffer->entries[i], vr_ramp(time, before, after));
        }
        newest = buffer->entries[i];
        before = after;
    }
    return newest;
}

static Vec3 direction_of(Vec3 velocity)
{
    double speed = vec3_length(velocity);
    return speed > LEAST_SPEED ? vec3_scale(velocity, 1 / speed) : VEC3_ZERO;
}

/* Runs lie between entries of no velocity. Of each, those that go the way of its newest count. */
static Velocity mean_of_longest_run(const Buffer *buffer)
{
    Velocity best = VELOCITY_ZERO;
    int best_count = 0;
    for (int i = buffer->count - 1; i >= 0; i--) {
        Vec3 heading = direction_of(buffer->entries[i].linear);
        Velocity sum = VELOCITY_ZERO;
        int count = 0;
        for (; i >= 0 && !is_still(buffer->entries[i].linear); i--) {
            if (vec3_dot(direction_of(buffer->entries[i].linear), heading) > TREND_COSINE) {
                sum = vr_add_weighted(sum, buffer->entries[i], 1);
                count++;
            }
        }
        if (count > best_count) {
            best = vr_add_weighted(VELOCITY_ZERO, sum, 1.0 / count);
            best_count = count;
        }
    }
    return best;
}

static Velocity trend_of(const Buffer *buffer)
{
    int still_count = 0;
    Velocity last_moving = VELOCITY_ZERO;
    for (int i = 0; i < buffer->count; i++) {
        if (is_still(buffer->entries[i].linear)) {
            still_count++;
        } else if (!is_still(buffer->entries[i].angular)) {
            last_moving = buffer->entries[i];
        }
    }
    return 2 * still_count > buffer->count ? last_moving : mean_of_longest_run(buffer);
}

/* The item has moved on by a frame, so there is an arm even if it sits at the hand's origin. */
static Vec3 tangential_velocity(const VrHistory *history, size_t newest)
{
    Vec3 arm = vec3_sub(vr_item_at(history, history->hold.release).position,
                        vr_hand_at(history, newest).position);
    return vec3_cross(vr_step_spin(history, newest), arm);
}

Velocity vr_estimate_meta_standard(const VrParams *params, const VrHistory *history)
{
    VrWindow kept = vr_recorded_frames(history, history->hold.restart, params->meta_frames);
    if (kept.begin == kept.end) {
        return VELOCITY_ZERO;
    }
    Buffer buffer;
    fill_buffer(params, history, kept, &buffer);
    double time = vr_frame_time(history, history->hold.release) - params->meta_step_back;
    Vec3 tangential = tangential_velocity(history, vr_frame_before(history, kept.end));
    Velocity sum = {vec3_scale(tangential, params->meta_tangential_weight), VEC3_ZERO};
    sum = vr_add_weighted(sum, instant_at(history, &buffer, time), params->meta_instant_weight);
    return vr_add_weighted(sum, trend_of(&buffer), params->meta_trend_weight);
}
