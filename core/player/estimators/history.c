#include "core/player/estimators/history.h"

/* A shorter time, in seconds, is too short to divide by. */
#define SHORTEST_DURATION 1e-12

/* A smaller turn, in radians, is rounding. */
#define ROUNDING_TURN 1e-15

/* After this many time constants less than 1e-9 of a filter's start is left. */
#define FORGETTING_TIME_CONSTANTS 21

size_t vr_frame_before(const VrHistory *history, size_t sample)
{
    size_t frame = sample - 1;
    while (frame > 0 && vr_frame_length(history, frame) == 0) {
        frame--;
    }
    return frame;
}

size_t vr_frame_after(const VrHistory *history, size_t frame)
{
    size_t next = frame + 1;
    while (next < history->track->count && vr_frame_length(history, next) == 0) {
        next++;
    }
    return next;
}

bool vr_history_has_velocity(const VrHistory *history, size_t frame)
{
    if (frame == 0) {
        return !vr_track_is_lost(history->track, history->hold.hand, 0);
    }
    return vr_track_is_continuous(history->track, history->hold.hand, frame, history->max_speed);
}

/* Some runtimes lose a hand without saying so: it jumps to a fixed spot, and stays exactly there.
 * Gives the frame of that jump if the hand is parked so, and otherwise `frame`. */
static size_t skip_parking(const VrHistory *history, size_t frame)
{
    Vec3 spot = vr_hand_at(history, frame).position;
    size_t arrival = frame;
    while (arrival > history->hold.pickup && vr_history_has_velocity(history, arrival) &&
           vec3_distance(vr_hand_at(history, arrival - 1).position, spot) == 0) {
        arrival = vr_frame_before(history, arrival);
    }
    bool jumped = arrival > 0 && !vr_history_has_velocity(history, arrival) &&
                  !vr_track_is_lost(history->track, history->hold.hand, arrival - 1);
    return jumped ? arrival : frame;
}

bool vr_history_open(VrHistory *history, const VrTrack *track, const VrHold *hold, double max_speed)
{
    *history = (VrHistory){.track = track, .hold = *hold, .max_speed = max_speed};
    history->hold.restart = vr_frame_before(history, hold->restart + 1);
    history->hold.pickup = vr_frame_before(history, hold->pickup + 1);
    size_t release = skip_parking(history, vr_frame_before(history, hold->release + 1));
    while (!vr_history_has_velocity(history, release)) {
        history->tracking_lost = true;
        if (release <= history->hold.pickup) {
            return false;
        }
        release = skip_parking(history, vr_frame_before(history, release));
    }
    bool follows_gap =
        release > 0 && !vr_history_has_velocity(history, vr_frame_before(history, release));
    history->hold.release = release;
    history->recorded_end = history->tracking_lost || follows_gap ? release + 1 : release;
    return true;
}

VrWindow vr_window(const VrHistory *history, size_t earliest, size_t end, size_t count)
{
    VrWindow window = {end, end};
    for (size_t taken = 0; taken < count && window.begin > earliest; taken++) {
        size_t frame = vr_frame_before(history, window.begin);
        if (!vr_history_has_velocity(history, frame)) {
            break;
        }
        window.begin = frame;
    }
    return window;
}

VrWindow vr_recorded_frames(const VrHistory *history, size_t earliest, size_t count)
{
    return vr_window(history, earliest, history->recorded_end, count);
}

VrWindow vr_latest_frames(const VrHistory *history, size_t count)
{
    return vr_window(history, 0, history->hold.release + 1, count);
}

size_t vr_filter_memory(double weight)
{
    return (size_t)ceil(FORGETTING_TIME_CONSTANTS / weight);
}

Vec3 vr_window_mean(const VrHistory *history, VrWindow window, VrSignal *signal)
{
    Vec3 sum = VEC3_ZERO;
    int count = 0;
    for (size_t frame = window.begin; frame < window.end; frame = vr_frame_after(history, frame)) {
        sum = vec3_add(sum, signal(history, frame));
        count++;
    }
    return count > 0 ? vec3_scale(sum, 1.0 / count) : VEC3_ZERO;
}

size_t vr_window_fastest(const VrHistory *history, VrWindow window, VrSignal *signal)
{
    size_t fastest = window.begin;
    double top_speed = 0;
    for (size_t frame = window.begin; frame < window.end; frame = vr_frame_after(history, frame)) {
        double speed = vec3_length(signal(history, frame));
        if (speed >= top_speed) {
            fastest = frame;
            top_speed = speed;
        }
    }
    return fastest;
}

Quat vr_turn_between(Pose from, Pose to)
{
    Quat turn = quat_between(from.rotation, to.rotation);
    return vec3_length_squared((Vec3){turn.x, turn.y, turn.z}) < ROUNDING_TURN * ROUNDING_TURN
               ? QUAT_IDENTITY
               : turn;
}

Vec3 vr_rate_of(Vec3 change, double duration)
{
    return duration > SHORTEST_DURATION ? vec3_scale(change, 1 / duration) : VEC3_ZERO;
}

static size_t sample_before(size_t frame)
{
    return frame > 0 ? frame - 1 : 0;
}

Vec3 vr_hand_step_velocity(const VrHistory *history, size_t frame)
{
    Vec3 step = vec3_sub(vr_hand_at(history, frame).position,
                         vr_hand_at(history, sample_before(frame)).position);
    return vr_rate_of(step, vr_frame_length(history, frame));
}

Vec3 vr_item_step_velocity(const VrHistory *history, size_t frame)
{
    Vec3 step = vec3_sub(vr_item_at(history, frame).position,
                         vr_item_at(history, sample_before(frame)).position);
    return vr_rate_of(step, vr_frame_length(history, frame));
}

Vec3 vr_step_spin(const VrHistory *history, size_t frame)
{
    Quat turn =
        vr_turn_between(vr_hand_at(history, sample_before(frame)), vr_hand_at(history, frame));
    return vr_rate_of(quat_log(turn), vr_frame_length(history, frame));
}

Vec3 vr_runtime_velocity(const VrHistory *history, size_t frame)
{
    const VrDeviceTrack *hand = &history->track->devices[history->hold.hand];
    return hand->velocities ? hand->velocities[frame].linear
                            : vr_hand_step_velocity(history, frame);
}

static Vec3 runtime_spin(const VrHistory *history, size_t frame)
{
    const VrDeviceTrack *hand = &history->track->devices[history->hold.hand];
    return hand->velocities && hand->has_angular_velocity ? hand->velocities[frame].angular
                                                          : vr_step_spin(history, frame);
}

Velocity vr_runtime_at(const VrHistory *history, size_t frame)
{
    return (Velocity){vr_runtime_velocity(history, frame), runtime_spin(history, frame)};
}

Velocity vr_runtime_mean(const VrHistory *history, VrWindow window)
{
    return (Velocity){vr_window_mean(history, window, vr_runtime_velocity),
                      vr_window_mean(history, window, runtime_spin)};
}
