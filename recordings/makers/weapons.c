/* A right-handed player with each weapon in turn, and with all of them against a wave. */
#include "recordings/makers/maker.h"

static const Vec3 head = {0, 1.68, 0};
static const Vec3 hip = {0.28, 1.0, 0.15};
static const Vec3 release_point = {0.25, 1.78, 0.3};
static const Vec3 shield_lowered = {-0.3, 1.0, 0.25};
static const Vec3 shield_raised = {-0.05, 1.45, 0.42};

/* The scenarios' throw.forceMultiplier. */
static const double multiplier = 1.8;

static const double seconds_per_throw = 1.6;

static VrKeyframes standing_player(uint64_t seed, double duration)
{
    VrKeyframes keys = human_keyframes(seed);
    vr_key_rest(&keys, VR_HEAD, 0, duration, head);
    return keys;
}

static Vec3 launch_velocity(Vec3 from, Vec3 to, double flight_time)
{
    return vec3_add_scaled(vec3_scale(vec3_sub(to, from), 1 / flight_time), VEC3_UP,
                           9.81 * flight_time / 2);
}

typedef struct {
    double start; /* the release comes 1.1 s later */
    Vec3 pick_up;
    Vec3 aim;
    double flight_time;
    double error; /* of the hand's velocity along each axis, in m/s */
} Throw;

static void key_throw(VrKeyframes *keys, Throw throw)
{
    VrRandom random = vr_random_stream(keys->seed, (uint64_t)(throw.start * 10), 'W');
    double release = throw.start + 1.1;
    Vec3 meant = launch_velocity(release_point, throw.aim, throw.flight_time);
    Vec3 velocity = scattered(&random, vec3_scale(meant, 1 / multiplier), throw.error);
    vr_key_rest(keys, VR_RIGHT, throw.start + 0.3, throw.start + 0.45, throw.pick_up);
    vr_key_move(keys, VR_RIGHT, release - 0.16, vec3_add_scaled(release_point, velocity, -0.075),
                VR_SMOOTH);
    vr_key_pass(keys, VR_RIGHT, release, release_point, velocity);
    vr_key_move(keys, VR_RIGHT, release + 0.12, vec3_add_scaled(release_point, velocity, 0.05),
                VR_SMOOTH);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, throw.start + 0.38, release);
}

static void save_spear_throws(void)
{
    enum { THROWS = 6 };
    VrKeyframes keys = standing_player(11, THROWS * seconds_per_throw);
    for (int number = 0; number < THROWS; number++) {
        key_throw(&keys, (Throw){number * seconds_per_throw, hip, {0, 1.5, 15}, 1, 0.5});
    }
    save_recording("spear-throws", &keys);
}

static void save_bomb_throws(void)
{
    enum { THROWS = 3 };
    VrKeyframes keys = standing_player(12, THROWS * seconds_per_throw);
    for (int number = 0; number < THROWS; number++) {
        key_throw(&keys, (Throw){number * seconds_per_throw, hip, {0, 0, 14}, 1.5, 0.3});
    }
    save_recording("bomb-throws", &keys);
}

static void key_block(VrKeyframes *keys, double start, double end)
{
    vr_key_move(keys, VR_LEFT, start - 0.4, shield_lowered, VR_SMOOTH);
    vr_key_rest(keys, VR_LEFT, start, end, shield_raised);
    vr_key_move(keys, VR_LEFT, end + 0.4, shield_lowered, VR_SMOOTH);
}

static void save_shield_blocks(void)
{
    VrKeyframes keys = standing_player(13, 4.5);
    key_block(&keys, 0.8, 1.9);
    key_block(&keys, 3.4, 3.9);
    save_recording("shield-blocks", &keys);
}

/* The string is let go 1 s after `start`. */
static void key_bow_shot(VrKeyframes *keys, double start, Vec3 aim)
{
    const Vec3 lowered = {-0.1, 1.25, 0.45};
    const Vec3 anchor = {0.06, 1.56, 0.02};
    const double arrow_speed = 40;
    Vec3 way = launch_velocity(anchor, aim, vec3_distance(anchor, aim) / arrow_speed);
    Vec3 raised = vec3_add_scaled(anchor, vec3_unit_or(way, VEC3_FORWARD), 0.66);
    vr_key_rest(keys, VR_LEFT, start, start + 0.15, lowered);
    vr_key_rest(keys, VR_LEFT, start + 0.75, start + 1.1, raised);
    vr_key_rest(keys, VR_RIGHT, start, start + 0.15, vec3_add(lowered, (Vec3){0.03, 0, -0.13}));
    vr_key_rest(keys, VR_RIGHT, start + 0.8, start + 1.1, anchor);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, start + 0.1, start + 1);
}

/* The places and times are those of scenarios/wave.json. */
static void save_wave(void)
{
    VrKeyframes keys = standing_player(14, 9.5);
    key_block(&keys, 0.8, 4.2);
    key_throw(&keys, (Throw){0, {0.3, 0.96, 0.1}, {1, 1.1, 6.4}, 0.6, 0.05});
    key_throw(&keys, (Throw){1.5, {0.55, 0.92, 0.1}, {-2, 4, 12}, 1, 0.3});
    key_throw(&keys, (Throw){3, {0.3, 0.98, -0.3}, {0, 0, 13}, 1.5, 0.3});

    /* A try for the second bomb, while the other hand swaps the shield for the bow. */
    vr_key_rest(&keys, VR_RIGHT, 4.9, 5.4, (Vec3){0.3, 0.98, -0.55});
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 5, 5.2);
    vr_key_rest(&keys, VR_LEFT, 4.7, 4.9, shield_lowered);
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 4.7, 4.85);
    vr_key_rest(&keys, VR_LEFT, 5.4, 5.6, (Vec3){-0.7, 0.94, 0});
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 5.5, INFINITY);

    key_bow_shot(&keys, 6.2, (Vec3){3, 5, 14.2});
    key_bow_shot(&keys, 7.8, (Vec3){-3, 1.1, 20.9});
    save_recording("wave", &keys);
}

/* The bottle is pulled out of its box at a slant, and later swung at a pillar. */
static void save_tight_box(void)
{
    VrKeyframes keys = standing_player(15, 4.5);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0.2, 1.3, 0.3}, VR_SMOOTH);
    vr_key_rest(&keys, VR_RIGHT, 0.7, 1, (Vec3){0, 1, 0.5});
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.9, INFINITY);
    vr_key_rest(&keys, VR_RIGHT, 2.2, 3, (Vec3){0.2, 1.3, 0.3});
    vr_key_move(&keys, VR_RIGHT, 3.3, (Vec3){0.9, 1.3, 0.3}, VR_SMOOTH);
    save_recording("tight-box", &keys);
}

void make_weapons(void)
{
    save_spear_throws();
    save_bomb_throws();
    save_shield_blocks();
    save_wave();
    save_tight_box();
}
