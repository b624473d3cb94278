/* Two games on a table 0.8 m high. Every point here is in the room. */
#include "recordings/makers/maker.h"

static const Vec3 idle[VR_HAND_COUNT] = {{-0.25, 1.15, 0.2}, {0.25, 1.15, 0.2}};

static VrKeyframes keys_at_table(uint64_t seed)
{
    VrKeyframes keys = human_keyframes(seed);
    vr_key_pose(&keys, VR_HEAD, 0, (Pose){{0, 1.65, 0}, quat_from_euler_degrees((Vec3){35, 0, 0})},
                VR_SMOOTH);
    return keys;
}

/* Takes 1.2 s, and doubles the distance between the hands. */
static void key_zoom(VrKeyframes *keys)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        double side = hand == VR_LEFT ? -1 : 1;
        vr_key_rest(keys, hand, 0, 0.2, (Vec3){0.15 * side, 1.15, 0.4});
        vr_key_rest(keys, hand, 1, 1.2, (Vec3){0.3 * side, 1.15, 0.4});
        vr_key_press(keys, hand, VR_PRIMARY, 0.1, 1.15);
    }
}

/* Takes 1.1 s. */
static void key_carry(VrKeyframes *keys, VrDevice hand, double start, Vec3 from, Vec3 to)
{
    Vec3 apex = vec3_lerp(from, to, 0.5);
    apex.y = vr_max(from.y, to.y) + 0.2;
    vr_key_rest(keys, hand, start, start + 0.1, from);
    vr_key_pass(keys, hand, start + 0.5, apex, vec3_scale(vec3_sub(to, from), 2));
    vr_key_rest(keys, hand, start + 0.95, start + 1.1, to);
    vr_key_press(keys, hand, VR_TRIGGER, start + 0.05, start + 1.05);
}

/* Takes 1.1 s. */
static void key_spear_throw(VrKeyframes *keys, VrRandom *random, double start)
{
    double release = start + 0.6;
    vr_key_move(keys, VR_RIGHT, start, idle[VR_RIGHT], VR_SMOOTH);
    vr_key_move(keys, VR_RIGHT, release - 0.18, (Vec3){0.3, 1.5, -0.35}, VR_SMOOTH);
    vr_key_pass(keys, VR_RIGHT, release, (Vec3){0.25, 1.45, 0.3},
                scattered(random, (Vec3){0, -2.5, 6.5}, 0.3));
    vr_key_move(keys, VR_RIGHT, release + 0.18, (Vec3){0.15, 1.15, 0.7}, VR_SMOOTH);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, start + 0.1, release);
}

/* Takes 1.4 s. */
static void key_bow_shot(VrKeyframes *keys, double start, Vec3 direction)
{
    const Vec3 anchor = {0.1, 1.55, 0};
    Vec3 bow = vec3_add_scaled(anchor, vec3_unit_or(direction, VEC3_FORWARD), 0.65);
    vr_key_rest(keys, VR_LEFT, start + 0.4, start + 1.4, bow);
    vr_key_rest(keys, VR_RIGHT, start + 0.4, start + 0.5, vec3_lerp(bow, anchor, 0.2));
    vr_key_rest(keys, VR_RIGHT, start + 1.1, start + 1.4, anchor);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, start + 0.45, start + 1.3);
}

/* Zooms in, sets a flag on the tower, takes the bow, shrinks onto the tower, throws three spears,
 * shoots an arrow and grows back. */
static void make_tower_defence(void)
{
    VrKeyframes keys = keys_at_table(21);
    key_zoom(&keys);
    key_carry(&keys, VR_LEFT, 1.7, (Vec3){-0.3, 0.85, 0.4}, (Vec3){0, 1.07, 0.5});
    vr_key_rest(&keys, VR_LEFT, 3.3, 3.5, (Vec3){-0.5, 0.85, 0.3});
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 3.4, INFINITY);
    vr_key_rest(&keys, VR_LEFT, 4, 4.2, (Vec3){0, 1.08, 0.5});
    vr_key_press(&keys, VR_LEFT, VR_PRIMARY, 4.1, 4.2);
    vr_key_rest(&keys, VR_LEFT, 5, 9, idle[VR_LEFT]);
    for (int number = 0; number < 3; number++) {
        VrRandom random = vr_random_stream(keys.seed, number, 'S');
        key_spear_throw(&keys, &random, 5.6 + 1.1 * number);
    }
    key_bow_shot(&keys, 9, (Vec3){0, -8, 20});
    vr_key_press(&keys, VR_LEFT, VR_PRIMARY, 11.5, 11.6);
    keys.duration = 13.2;
    save_recording("tower-defence", &keys);
}

static void key_building(VrKeyframes *keys, double start)
{
    vr_key_rest(keys, VR_LEFT, start, start + 0.1, (Vec3){-0.6, 1.1, 0.1});
    vr_key_rest(keys, VR_LEFT, start + 0.5, start + 1, (Vec3){-0.15, 1.2, 0.3});
    vr_key_press(keys, VR_LEFT, VR_TRIGGER, start + 0.05, start + 1);
    key_carry(keys, VR_RIGHT, start + 0.6, (Vec3){-0.1, 1.23, 0.3}, (Vec3){0.1, 0.84, 0.65});
    key_carry(keys, VR_RIGHT, start + 2.2, (Vec3){0.5, 0.82, 0.3}, (Vec3){0.1, 0.86, 0.65});
}

/* Zooms in, gives one settler a job and another a mount, builds, and flings the table aside. */
static void make_frontier_town(void)
{
    VrKeyframes keys = keys_at_table(22);
    key_zoom(&keys);
    key_carry(&keys, VR_LEFT, 1.7, (Vec3){-0.1, 0.82, 0.3}, (Vec3){-0.4, 0.88, 0.6});
    key_carry(&keys, VR_RIGHT, 1.9, (Vec3){0.15, 0.82, 0.3}, (Vec3){0.4, 0.87, 0.6});
    key_building(&keys, 3.2);
    vr_key_move(&keys, VR_LEFT, 6.6, idle[VR_LEFT], VR_SMOOTH);
    vr_key_move(&keys, VR_LEFT, 7.4, (Vec3){0.15, 1.15, 0.25}, VR_SMOOTH);
    vr_key_press(&keys, VR_LEFT, VR_PRIMARY, 6.6, 7.1);
    keys.duration = 9;
    save_recording("frontier-town", &keys);
}

void make_table_games(void)
{
    make_tower_defence();
    make_frontier_town();
}
