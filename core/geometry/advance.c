/* Shapes are apart while some plane parts them. The forecast follows one such plane to second
 * order, so a search converges like Newton's method, and a grazing pass takes few steps. */
#include "core/geometry/advance.h"

/* An arm lies along the gap if the cosine of its angle to the normal is below this. */
#define FLAT_COSINE 1e-6

/* Following two arms nearer to parallel than this sine would swing the plane wildly. */
#define DISTINCT_SINE 0.02

/* A vector that turns with a shape. */
typedef struct {
    Vec3 vector, spin;
} Arm;

/* The plane's normal after a time t is normal + t * drift, not scaled to unit length. */
typedef struct {
    Vec3 normal, drift;
} Divider;

static int gather_arms(const VrMover *mover, Arm *arms)
{
    if (mover->shape->kind == VR_SPHERE || mover->shape->kind == VR_PLANE) {
        return 0;
    }
    VrCore core = vr_core(mover->shape, &mover->pose);
    int count = 0;
    for (int axis = 0; axis < 3; axis++) {
        if (vec3_length_squared(core.arms[axis]) > 0) {
            arms[count++] = (Arm){core.arms[axis], mover->velocity.angular};
        }
    }
    return count;
}

/* Any drift is safe. This one keeps the plane along the nearest face or edges, whose far ends
 * would otherwise cross it long before the shapes meet. */
static Vec3 drift_with_flat_arms(const Arm *arms, int count, Vec3 normal)
{
    Vec3 drift = VEC3_ZERO;
    Vec3 followed = VEC3_ZERO;
    for (int i = 0; i < count; i++) {
        Vec3 along = vec3_unit_or(arms[i].vector, normal);
        if (fabs(vec3_dot(along, normal)) > FLAT_COSINE) {
            continue;
        }
        bool is_first = vec3_length_squared(followed) == 0;
        Vec3 freedom =
            is_first ? vec3_cross(normal, vec3_cross(along, normal)) : vec3_cross(normal, followed);
        double effect = vec3_dot(freedom, along);
        if (fabs(effect) < DISTINCT_SINE) {
            continue;
        }
        double wanted = vec3_dot(vec3_sub(vec3_cross(arms[i].spin, normal), drift), along);
        drift = vec3_add_scaled(drift, freedom, wanted / effect);
        if (!is_first) {
            break;
        }
        followed = along;
    }
    return drift;
}

/* Takes from the forecast's bend the most that the arm's reach can stray from a straight line. */
static VrArmForecast follow_arm(Arm arm, Divider divider, VrGapForecast *forecast)
{
    Vec3 velocity = vec3_cross(arm.spin, arm.vector);
    double speed = vec3_length(velocity);
    if (speed > 0) {
        double tilt = vec3_length(vec3_cross(arm.spin, divider.normal)) +
                      vec3_length(vec3_cross(arm.spin, divider.drift));
        forecast->bend -= fabs(vec3_dot(divider.drift, velocity)) + tilt * speed / 2;
    }
    return (VrArmForecast){vec3_dot(divider.normal, arm.vector),
                           vec3_dot(divider.normal, velocity) +
                               vec3_dot(divider.drift, arm.vector)};
}

/* `side` is 1 for the shape that the normal points to, and -1 for the other. */
static void follow_centre(const VrMover *mover, double side, Divider divider,
                          VrGapForecast *forecast)
{
    Vec3 linear = mover->velocity.linear;
    Vec3 pivot = vec3_sub(mover->pose.position, mover->lever);
    VrArmForecast lever =
        follow_arm((Arm){mover->lever, mover->velocity.angular}, divider, forecast);
    forecast->rate +=
        side * (vec3_dot(divider.normal, linear) + vec3_dot(divider.drift, pivot) + lever.rate);
    forecast->bend +=
        side * (vec3_dot(divider.normal, mover->curve) + vec3_dot(divider.drift, linear)) -
        fabs(vec3_dot(divider.drift, mover->curve)) -
        mover->shape->radius * vec3_length_squared(divider.drift) / 2;
}

VrGapForecast vr_forecast_gap(const VrMover *first, const VrMover *second, Vec3 normal)
{
    Arm arms[6];
    int count = gather_arms(second, arms);
    count += gather_arms(first, arms + count);
    Divider divider = {normal, VEC3_ZERO};
    if (second->shape->kind != VR_PLANE) {
        divider.drift = drift_with_flat_arms(arms, count, normal);
    }
    VrGapForecast forecast = {.arm_count = count};
    follow_centre(first, 1, divider, &forecast);
    follow_centre(second, -1, divider, &forecast);
    for (int i = 0; i < count; i++) {
        forecast.arms[i] = follow_arm(arms[i], divider, &forecast);
    }
    return forecast;
}

/* The first positive root of room + rate * t + bend * t^2, in forms that do not cancel. */
static double first_root(double room, double rate, double bend)
{
    double discriminant = rate * rate - 4 * bend * room;
    if (discriminant < 0 || (rate >= 0 && bend >= 0)) {
        return INFINITY;
    }
    double sum = fabs(rate) + sqrt(discriminant);
    return rate < 0 ? 2 * room / sum : sum / (-2 * bend);
}

/* When the gap closes at the corners that face each other at `time`. */
static double closing_time(const VrGapForecast *forecast, double room, double bend, double time)
{
    double rate = forecast->rate;
    for (int i = 0; i < forecast->arm_count; i++) {
        VrArmForecast arm = forecast->arms[i];
        double side = arm.reach + arm.rate * time < 0 ? -1 : 1;
        room += fabs(arm.reach) - side * arm.reach;
        rate -= side * arm.rate;
    }
    return first_root(room, rate, bend);
}

double vr_safe_time(const VrGapForecast *forecast, double room, double limit)
{
    /* With arms the bound must be concave, so that being open at two times it is open between. */
    double bend = forecast->arm_count > 0 ? vr_min(forecast->bend, 0) : forecast->bend;
    double time = limit;
    double earlier = closing_time(forecast, room, bend, time);
    while (earlier < time) {
        time = earlier;
        earlier = closing_time(forecast, room, bend, time);
    }
    return time;
}
