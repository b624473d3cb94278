#include "core/physics/contacts.h"

#include "core/physics/colliders.h"
#include "core/physics/flight.h"
#include "core/physics/items.h"
#include "core/physics/targets.h"

/* The share of an overlap that one tick removes. */
#define OVERLAP_RECOVERY 0.2

/* Two bodies may overlap by this much. Pushed right apart, those of a pile would keep losing touch.
 */
#define SLACK_IN_MARGINS 2

/* A touching body does not bounce at the speed that gravity gives it in this many ticks. */
#define RATTLE_TICKS 4

static bool is_in_hand(const VrItem *item)
{
    return vr_is_follower(item) || item->holder != VR_NO_HAND;
}

/* A piece is brought to another by hand, and must not shove it away on arrival. */
static bool spares_piece(const VrItem *carried, const VrItem *met)
{
    return vr_is_follower(carried) && vr_kind_is(met->kind, VR_BOARD_PIECE);
}

bool vr_items_collide(const VrRun *run, const VrItem *item, const VrItem *other)
{
    if (other == item || !vr_is_solid(other) || other->first_tick > run->state->tick ||
        spares_piece(item, other) || spares_piece(other, item)) {
        return false;
    }
    /* What one hand holds passes through what the other does, and projectiles through both. */
    return !is_in_hand(other) || (vr_is_solid(item) && !is_in_hand(item));
}

double vr_pair_margin(const VrItem *item, const VrItem *other)
{
    double margin = vr_contact_margin(&item->shape);
    return other ? vr_min(margin, vr_contact_margin(&other->shape)) : margin;
}

static int add_body(VrRun *run, VrItem *item)
{
    VrWorkspace *workspace = run->workspace;
    int index = (int)workspace->bodies.count;
    *VR_APPEND(workspace->bodies) =
        (VrBody){.item = item, .island = index, .next_in_island = VR_NONE};
    workspace->body_of_slot[vr_slot(run, item)] = index + 1;
    return index;
}

static int island_of(VrBody *bodies, int body)
{
    while (bodies[body].island != body) {
        bodies[body].island = bodies[bodies[body].island].island;
        body = bodies[body].island;
    }
    return body;
}

static void join_islands(VrBody *bodies, int a, int b)
{
    int first = island_of(bodies, a);
    int second = island_of(bodies, b);
    bodies[first > second ? first : second].island = first > second ? second : first;
}

static void chain_islands(VrBody *bodies, int count)
{
    for (int body = count - 1; body > 0; body--) {
        int first = island_of(bodies, body);
        if (first != body) {
            bodies[body].next_in_island = bodies[first].next_in_island;
            bodies[first].next_in_island = body;
        }
    }
}

/* How much faster gravity makes a body close on what is under it, in one tick. */
static double pull_toward(const VrRun *run, const VrItem *item, const VrItem *other, Vec3 normal)
{
    int falling = (item->motion == VR_FLYING) - (other && other->motion == VR_FLYING);
    return vr_max(falling * normal.y, 0) * vr_gravity(run) * run->tick_length;
}

/* A body that rattles on its corners gains whole ticks of gravity in steps that are cut short. At a
 * low rate that alone would keep it bouncing for ever. */
static double least_bouncing_speed(const VrRun *run, const VrItem *item)
{
    double rattle =
        item->motion == VR_FLYING ? 0 : RATTLE_TICKS * vr_gravity(run) * run->tick_length;
    return vr_max(run->params->physics_bounce_speed * item->scale, rattle);
}

static double parting_speed(const VrRun *run, const VrItem *item, const VrItem *other,
                            const VrContact *contact, double closing_speed, double bounce)
{
    const VrParams *params = run->params;
    double depth = contact->depth;
    double speed = depth * params->physics_rate; /* A gap may close, and no more. */
    if (depth > 0) {
        double slack = other && !item->chasing && !other->chasing
                           ? SLACK_IN_MARGINS * vr_pair_margin(item, other)
                           : 0;
        speed = vr_min(OVERLAP_RECOVERY * vr_max(depth - slack, 0) * params->physics_rate,
                       params->physics_separation_speed * item->scale);
    }
    if (bounce > 0 && closing_speed > least_bouncing_speed(run, item)) {
        double pull = pull_toward(run, item, other, contact->normal);
        return vr_max(speed, vr_rebound_speed(params, closing_speed, bounce, pull));
    }
    return speed;
}

static Vec3 surface_velocity(const VrRun *run, VrCollider collider)
{
    int target = vr_collider_target(run, collider);
    if (target == VR_NONE) {
        return VEC3_ZERO;
    }
    VrSweep sweep = vr_target_sweep(run, target, vr_tick_start(run), vr_tick_end(run));
    return vec3_scale(vec3_sub(sweep.to.position, sweep.from.position), run->params->physics_rate);
}

/* A projectile's first contact matters unless it is leaving; a body's only if it can be heard. */
static void add_strike(VrRun *run, const VrItem *item, VrCollider other, const VrContact *contact,
                       double normal_sign, double closing_speed)
{
    double least = item->live ? -1e-9 : run->params->impact_min_speed * item->scale;
    if (closing_speed > least) {
        *VR_APPEND(run->workspace->strikes) =
            (VrStrike){.slot = vr_slot(run, item),
                       .other = other,
                       .point = contact->point,
                       .normal = vec3_scale(contact->normal, normal_sign),
                       .velocity = item->velocity.linear,
                       .closing_speed = closing_speed};
    }
}

static void describe_contacts(VrRun *run, const VrItem *item, VrCollider collider, int other_body,
                              VrContact *contacts, int count)
{
    const VrItem *other = vr_collider_item(run, collider);
    const VrKindParams *material = &run->params->kinds[item->kind];
    const VrKindParams *other_material = other ? &run->params->kinds[other->kind] : material;
    double bounce = (material->bounce + other_material->bounce) / 2;
    Vec3 surface = surface_velocity(run, collider);
    const VrContact *hardest = contacts;
    double top_speed = -INFINITY;
    for (VrContact *contact = contacts; contact < contacts + count; contact++) {
        Vec3 other_velocity = other ? vr_point_velocity(other, contact->point) : surface;
        double closing_speed = vec3_dot(
            vec3_sub(other_velocity, vr_point_velocity(item, contact->point)), contact->normal);
        contact->other_body = other_body;
        contact->surface_velocity = surface;
        contact->friction = (material->friction + other_material->friction) / 2;
        contact->parting_speed = parting_speed(run, item, other, contact, closing_speed, bounce);
        if (closing_speed > top_speed) {
            top_speed = closing_speed;
            hardest = contact;
        }
    }
    add_strike(run, item, collider, hardest, 1, top_speed);
    if (other && other->live) {
        add_strike(run, other, vr_item_collider(run, item), hardest, -1, top_speed);
    }
}

/* A ball touches anything at one point, its nearest. ODE finds the patches where faces meet. */
static int touch(const VrRun *run, const VrItem *item, VrPlaced other, double margin,
                 VrContact contacts[VR_MAX_PAIR_CONTACTS])
{
    if (item->shape.kind != VR_SPHERE && other.shape->kind != VR_SPHERE) {
        return vr_collide(run->workspace->collision, (VrPlaced){&item->shape, &item->pose}, other,
                          margin, contacts);
    }
    VrSeparation nearest = vr_distance(&item->shape, &item->pose, other.shape, other.pose);
    contacts->point = nearest.point;
    contacts->normal = nearest.normal;
    contacts->depth = -nearest.distance;
    return nearest.distance <= margin;
}

/* A target that changed course within the tick may have had any speed before. */
static bool outruns(const VrRun *run, VrCollider collider, const VrItem *item)
{
    int target = vr_collider_target(run, collider);
    if (target == VR_NONE) {
        return false;
    }
    const VrLeg *leg = &vr_target_states(run->state)[target].leg;
    double safe_speed = vr_safe_step(&item->shape) * run->params->physics_rate;
    return leg->start_time > vr_tick_start(run) ||
           vec3_length_squared(leg->velocity) > safe_speed * safe_speed;
}

static void collide_pair(VrRun *run, int body, VrCollider collider)
{
    VrWorkspace *workspace = run->workspace;
    VrItem *item = workspace->bodies.at[body].item;
    VrItem *other = vr_collider_item(run, collider);
    int other_body = other ? workspace->body_of_slot[vr_slot(run, other)] - 1 : VR_NONE;
    bool seen_from_other_side = other_body != VR_NONE && other_body <= body;
    if (seen_from_other_side || (other && !vr_items_collide(run, item, other))) {
        return;
    }
    VR_RESERVE(workspace->contacts, workspace->contacts.count + VR_MAX_PAIR_CONTACTS);
    VrContact *contacts = &workspace->contacts.at[workspace->contacts.count];
    Pose pose = vr_collider_pose(run, collider, vr_tick_start(run));
    int count = touch(run, item, (VrPlaced){vr_collider_shape(run, collider), &pose},
                      vr_pair_margin(item, other), contacts);
    if (count == 0) {
        if (outruns(run, collider, item)) {
            vr_slots_put(&workspace->outrun, vr_slot(run, item), true);
        }
        return;
    }
    if (other) {
        vr_wake(run, other);
        other_body = other_body == VR_NONE ? add_body(run, other) : other_body;
        join_islands(workspace->bodies.at, body, other_body);
    }
    describe_contacts(run, item, collider, other_body, contacts, count);
    workspace->contacts.count += (size_t)count;
}

static void find_contacts_of(VrRun *run, int body)
{
    VrWorkspace *workspace = run->workspace;
    const VrItem *item = workspace->bodies.at[body].item;
    size_t first_contact = workspace->contacts.count;
    VrFound nearby = vr_neighbours(run, item);
    for (size_t i = 0; i < nearby.count; i++) {
        collide_pair(run, body, nearby.at[i]);
    }
    workspace->bodies.at[body].first_contact = first_contact;
    workspace->bodies.at[body].contact_count = workspace->contacts.count - first_contact;
}

void vr_find_contacts(VrRun *run)
{
    VrWorkspace *workspace = run->workspace;
    workspace->bodies.count = 0;
    workspace->contacts.count = 0;
    vr_slots_clear(&workspace->outrun);
    VR_EACH_SLOT (slot, &workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (vr_is_stepped(run, item) && vr_is_solid(item)) {
            add_body(run, item);
        }
    }
    /* The list grows as sleepers are woken. */
    for (size_t body = 0; body < workspace->bodies.count; body++) {
        find_contacts_of(run, (int)body);
    }
    for (size_t body = 0; body < workspace->bodies.count; body++) {
        workspace->body_of_slot[vr_slot(run, workspace->bodies.at[body].item)] = 0;
    }
    chain_islands(workspace->bodies.at, (int)workspace->bodies.count);
}
