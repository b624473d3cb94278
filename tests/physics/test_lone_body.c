/* The routine for a body that touches only fixed things, against ODE and Coulomb's law. */
#include "core/physics/impulse.h"
#include "core/physics/ode.h"
#include "tests/math/draw.h"
#include "tests/support/check.h"

enum { TRIALS = 3000 };

typedef struct {
    VrItem item;
    VrContact contacts[VR_MAX_PAIR_CONTACTS];
    size_t count;
} Landing;

/* A ball, a capsule or a box, tumbled or lying flat, that comes down on the ground. */
static Landing draw_landing(VrCollisionScratch *scratch, uint64_t trial, double friction)
{
    VrRandom random = vr_random_stream(11, trial, 0);
    Vec3 size = vec3_add(vec3_abs(draw_vector(&random, 0.15)), (Vec3){0.2, 0.2, 0.2});
    const VrShape shapes[] = {vr_sphere(size.x), vr_capsule(size.x / 2, size.x + size.y),
                              vr_box(size)};
    Vec3 angles = draw_vector(&random, 2);
    Vec3 lying = {VR_PI / 2, angles.y, 0};
    Landing landing = {.item = {.shape = shapes[trial % 3], .mass = 2}};
    VrItem *item = &landing.item;
    item->pose.rotation = quat_from_euler(trial % 2 ? angles : lying);
    item->pose.position.y = -vr_shape_bounds(&item->shape, &item->pose).low.y;
    item->velocity.linear = vec3_sub(draw_vector(&random, 0.5), (Vec3){0, 2, 0});
    item->velocity.angular = draw_vector(&random, 1);

    const VrShape ground = vr_plane();
    const Pose origin = POSE_IDENTITY;
    landing.count = (size_t)vr_collide(scratch, (VrPlaced){&item->shape, &item->pose},
                                       (VrPlaced){&ground, &origin}, 1e-6, landing.contacts);
    assert_true(landing.count > 0);
    for (size_t i = 0; i < landing.count; i++) {
        landing.contacts[i].other_body = VR_NONE;
        landing.contacts[i].friction = friction;
    }
    return landing;
}

/* ODE bounds friction by a box, sized from a first solve without it. So the two must agree only
 * where the bound does not matter: with no friction, and with enough to grip. */
static void compare_with_ode(double friction, bool lone_contacts_only)
{
    VrCollisionScratch *collision = vr_collision_scratch_new();
    VrSolverScratch *solver = vr_solver_scratch_new();
    int compared = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Landing ours = draw_landing(collision, trial, friction);
        VrItem theirs = ours.item;
        if ((lone_contacts_only && ours.count > 1) ||
            !vr_solve_lone_body(&ours.item, ours.contacts, ours.count)) {
            continue;
        }
        VrBody body = {.item = &theirs, .contact_count = ours.count, .next_in_island = VR_NONE};
        assert_int_equal(vr_solve_island(solver, &body, 0, ours.contacts), VR_SOLVED_EXACTLY);
        assert_vec3_near(ours.item.velocity.linear, theirs.velocity.linear, 0.02);
        assert_vec3_near(ours.item.velocity.angular, theirs.velocity.angular, 0.1);
        compared++;
    }
    assert_true(compared > TRIALS / 2);
    vr_solver_scratch_free(solver);
    vr_collision_scratch_free(collision);
}

TEST(without_friction_it_agrees_with_ode)
{
    compare_with_ode(0, false);
}

TEST(a_contact_that_grips_agrees_with_ode)
{
    compare_with_ode(100, true);
}

TEST(friction_stays_in_its_cone_and_opposes_the_slip)
{
    const double friction = 0.2;
    VrCollisionScratch *collision = vr_collision_scratch_new();
    int slides = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Landing landing = draw_landing(collision, trial, friction);
        Vec3 before = landing.item.velocity.linear;
        if (!vr_solve_lone_body(&landing.item, landing.contacts, landing.count)) {
            continue;
        }
        Vec3 impulse = vec3_sub(landing.item.velocity.linear, before);
        Vec3 grip = vec3_horizontal(impulse);
        assert_true(vec3_length(grip) <= friction * impulse.y + 1e-9);
        Vec3 slip = vr_point_velocity(&landing.item, landing.contacts[0].point);
        assert_true(slip.y > -0.02);
        if (landing.count == 1 && impulse.y > 0 && vec3_length(slip) > 0.3) {
            assert_near(vec3_length(grip), friction * impulse.y, 1e-9);
            assert_near(vec3_angle(grip, slip), VR_PI, 0.05);
            slides++;
        }
    }
    assert_true(slides > TRIALS / 10);
    vr_collision_scratch_free(collision);
}

int main(void)
{
    vr_ode_initialize();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_friction_it_agrees_with_ode),
        cmocka_unit_test(a_contact_that_grips_agrees_with_ode),
        cmocka_unit_test(friction_stays_in_its_cone_and_opposes_the_slip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
