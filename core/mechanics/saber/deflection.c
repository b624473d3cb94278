#include "core/mechanics/saber/deflection.h"

#include "core/mechanics/saber/trail.h"
#include "core/physics/items.h"
#include "core/physics/strikes.h"
#include "core/player/guard.h"

/* A bolt that is wedged between two blades waits for the next tick after this many bounces. */
enum { MAX_BOUNCES = 16 };

typedef struct {
    const VrStroke *stroke;
    double time;
    VrSeparation touch;
    Vec3 surface_velocity;
    bool by_trail;
} Bounce;

static bool is_closing(const VrItem *bolt, const Bounce *bounce)
{
    Vec3 relative = vec3_sub(bolt->velocity.linear, bounce->surface_velocity);
    return vec3_dot(relative, bounce->touch.normal) < 0;
}

static void meet_blade(const VrItem *bolt, const VrSweep *way, const VrSwing *swing, double start,
                       double end, Bounce *first)
{
    VrBounds bolt_bounds = vr_sweep_bounds(way);
    if (!vr_bounds_overlap(&swing->bounds, &bolt_bounds)) {
        return;
    }
    VrSweep blade = vr_swing_part(swing, start, end);
    VrMeeting meeting;
    if (vr_time_of_impact(way, &blade, &meeting)) {
        double time = vr_lerp(start, end, meeting.fraction);
        Bounce bounce = {first->stroke, time, meeting.separation,
                         vr_swing_velocity(swing, time, meeting.separation.point), false};
        /* A bolt that starts out in the blade may leave it. */
        if (meeting.fraction > 0 || is_closing(bolt, &bounce)) {
            *first = bounce;
        }
    }
}

/* Its time is INFINITY if there is none. */
static Bounce bounce_in_stroke(const VrRun *run, const VrItem *bolt, const VrStroke *stroke,
                               double earliest)
{
    Bounce first = {.stroke = stroke, .time = INFINITY};
    double start = vr_max(vr_max(stroke->start, earliest), bolt->bolt.pass_end[stroke->hand]);
    double end = stroke->end;
    if (start >= end) {
        return first;
    }
    VrSweep flight = vr_item_sweep(run, bolt);
    VrSweep way = vr_sweep_part(&flight, vr_tick_fraction(run, start), vr_tick_fraction(run, end));
    VrSwing swing = vr_swing(run, stroke);
    meet_blade(bolt, &way, &swing, start, end, &first);
    VrMeeting meeting;
    if (vr_meet_trail(run, stroke, &swing, &way, start, end, &meeting) &&
        vr_lerp(start, end, meeting.fraction) < first.time) {
        first = (Bounce){stroke, vr_lerp(start, end, meeting.fraction), meeting.separation,
                         VEC3_ZERO, true};
    }
    return first;
}

static bool is_stopped_before(const VrRun *run, const VrItem *bolt, double fraction)
{
    VrStrike strike;
    VrGuarding guarding;
    return (vr_find_strike(run, bolt, &strike) && strike.fraction < fraction) ||
           (vr_find_guarding(run, bolt, &guarding) && guarding.fraction < fraction);
}

static bool find_bounce(const VrRun *run, const VrItem *bolt, double earliest, Bounce *first)
{
    *first = (Bounce){.time = INFINITY};
    for (size_t i = 0; i < run->strokes.count && run->strokes.at[i].start < first->time; i++) {
        Bounce bounce = bounce_in_stroke(run, bolt, &run->strokes.at[i], earliest);
        if (bounce.time < first->time) {
            *first = bounce;
        }
    }
    return first->stroke && !is_stopped_before(run, bolt, vr_tick_fraction(run, first->time));
}

/* The direction is that of a mirror which moves with the blade, so a swing bats a bolt its own way.
 * The speed is the bolt's own. */
static Vec3 rebound(const VrRun *run, Vec3 velocity, const Bounce *bounce)
{
    Vec3 normal = bounce->touch.normal;
    double closing = vec3_dot(vec3_sub(bounce->surface_velocity, velocity), normal);
    Vec3 direction = vec3_unit_or(vec3_add_scaled(velocity, normal, 2 * fabs(closing)), normal);
    return vec3_scale(direction,
                      vr_min(run->params->saber_bounce * vec3_length(velocity), VR_MAX_SPEED));
}

/* A swing can overtake the bolt that it has just turned, which is no new pass. A blade that is not
 * swinging is ready again as soon as the other one sends the bolt back. */
static void begin_pass(const VrRun *run, VrItem *bolt, const Bounce *bounce)
{
    VrBolt *state = &bolt->bolt;
    VrSwing swing = vr_swing(run, bounce->stroke);
    if (state->deflected && !state->swung_at) {
        state->pass_end[bolt->thrower] = 0;
    }
    state->pass_end[bounce->stroke->hand] = bounce->time + run->params->saber_pass_time;
    state->swung_at = vr_is_fast(run, bounce->stroke, &swing);
    state->deflected = true;
    bolt->thrower = bounce->stroke->hand;
}

/* A turret's bolt has a range, whatever its speed. */
static void keep_range(VrRun *run, VrItem *bolt, double time)
{
    const VrParams *params = run->params;
    if (bolt->spec == VR_NONE && params->saber_bounce > 0) {
        double left = (bolt->expiry - time) / params->saber_bounce;
        vr_set_expiry(run, bolt, vr_min(time + left, bolt->bolt.latest_expiry));
    }
}

static void deflect(VrRun *run, VrItem *bolt, const Bounce *bounce)
{
    if (!bolt->bolt.deflected) {
        vr_measure(run, VR_MEASURE_BOLTS_DEFLECTED, 1);
    }
    begin_pass(run, bolt, bounce);
    keep_range(run, bolt, bounce->time);
    double fraction = vr_tick_fraction(run, bounce->time);
    vr_turn_item(run, bolt, fraction, rebound(run, bolt->velocity.linear, bounce));

    VrEvent *event = vr_emit(run, VR_EVENT_DEFLECT);
    event->time = vr_time_in_tick(run, fraction);
    event->item = bolt->name;
    event->other = run->state->items[bounce->stroke->saber.slot].name;
    event->position = bounce->touch.point;
    event->velocity = bolt->velocity.linear;
    event->hand = bounce->stroke->hand;
    event->word = bounce->by_trail ? "trail" : "blade";
}

static void follow_bolt(VrRun *run, VrItem *bolt)
{
    Bounce bounce = {.time = 0};
    for (int count = 0; find_bounce(run, bolt, bounce.time, &bounce); count++) {
        if (count == MAX_BOUNCES) {
            vr_stop_item(run, bolt, bolt->turned_fraction);
            return;
        }
        deflect(run, bolt, &bounce);
    }
}

static bool is_bolt_in_flight(const VrRun *run, const VrItem *item)
{
    return item->kind == VR_KIND_BOLT && vr_is_stepped(run, item) && !item->chasing;
}

/* Holds every blade and trail of this tick. */
static VrBounds reach_of_strokes(const VrRun *run)
{
    VrBounds reach = vr_stroke_bounds(run, &run->strokes.at[0]);
    for (size_t i = 1; i < run->strokes.count; i++) {
        reach = vr_bounds_join(reach, vr_stroke_bounds(run, &run->strokes.at[i]));
    }
    return reach;
}

static bool comes_within(const VrRun *run, const VrItem *bolt, const VrBounds *reach)
{
    VrSweep flight = vr_item_sweep(run, bolt);
    VrBounds bounds = vr_sweep_bounds(&flight);
    return vr_bounds_overlap(&bounds, reach);
}

void vr_deflect_bolts(VrRun *run)
{
    if (run->strokes.count == 0) {
        return;
    }
    VrBounds reach = {VEC3_ZERO, VEC3_ZERO};
    bool reach_is_known = false;
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (!is_bolt_in_flight(run, item)) {
            continue;
        }
        if (!reach_is_known) {
            reach = reach_of_strokes(run);
            reach_is_known = true;
        }
        if (comes_within(run, item, &reach)) {
            follow_bolt(run, item);
        }
    }
}
