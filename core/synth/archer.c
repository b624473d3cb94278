/* An archer nocks, draws to an anchor under the headset, steadies the bow, and lets go. */
#include "core/player/devices.h"
#include "core/player/launch_velocity.h"
#include "core/synth/aiming.h"
#include "core/synth/models.h"

/* Standard deviations at middling skill. Each thing that `bow.aim` may follow errs by itself. */
#define HANDS_ERROR ((VrScatter){0.9, 0.9})
#define WRIST_ERROR ((VrScatter){1.3, 2.7})
#define GAZE_ERROR ((VrScatter){1, 1})
#define DRAW_ERROR 0.05 /* as a share */
enum { HANDS_YAW, HANDS_PITCH, WRIST_YAW, WRIST_PITCH, GAZE_YAW, GAZE_PITCH, DRAW };

/* In seconds before the release. */
#define NOCK_LEAD 1.2
#define FULL_DRAW_LEAD 0.4

#define FOLLOW_THROUGH_TIME 0.15 /* s */
#define FOLLOW_THROUGH 0.04      /* m that the string hand flies back */
#define NOCK_GAP 0.2             /* m between the hands */
#define DRAW_MARGIN 0.08         /* m over bow.minDraw */
#define LONGEST_DRAW 0.5         /* in heights */
#define DRAW_STEP 0.02           /* m */
#define RANGE_MARGIN 1.05        /* over the arrow speed that barely gets there */
#define NOCK_DROP 0.12           /* m that the bow is lowered to nock */
#define NOCK_RETREAT 0.15        /* m that it is drawn in */

typedef struct {
    VrBearing hands, wrist, gaze;
    double draw;
} Shot;

typedef struct {
    Pose head, bow_hand, string_hand;
} Stance;

/* How far the game's corrections move the string hand. */
static Vec3 correction_at(const VrPerson *person, Vec3 string_hand, const Pose *head)
{
    VrParams by_hands = *person->params;
    by_hands.bow_model = VR_BOW_PLAIN;
    by_hands.bow_aim = VR_BOW_AIM_HANDS;
    VrBowAim aim = vr_aim_bow(&by_hands, (Pose){string_hand, QUAT_IDENTITY}, string_hand, head);
    return vec3_scale(aim.direction, -aim.draw);
}

/* How far behind the bow hand the draw starts. */
static double brace_height(const VrParams *params)
{
    return params->bow_model == VR_BOW_LONGBOW ? params->longbow_nock_offset : 0;
}

static double longest_draw(const VrPerson *person)
{
    return LONGEST_DRAW * person->params->player_height;
}

static Stance stance_for(const VrPerson *person, const Shot *shot)
{
    Pose head = vr_head_pose(person, shot->gaze);
    Quat along = vr_bearing_rotation(shot->hands);
    Vec3 anchor = {-0.1 * vr_side_of(person->weapon->held_by), -0.17, 0.02};
    Vec3 string_hand = pose_point((Pose){head.position, along}, anchor);
    Vec3 span = vec3_add_scaled(correction_at(person, string_hand, &head), quat_forward(along),
                                brace_height(person->params) + shot->draw);
    Vec3 bow_hand = vec3_add(string_hand, vec3_limit(span, longest_draw(person)));
    return (Stance){head, {bow_hand, vr_bearing_rotation(shot->wrist)}, {string_hand, along}};
}

/* The draw that the archer likes, or as much more as it takes to get there. */
static double choose_draw(const VrPerson *person, VrTurn turn)
{
    const VrParams *params = person->params;
    double draw = vr_max(params->player_draw, params->bow_min_draw + DRAW_MARGIN);
    double speed = vr_arrow_speed(params, draw) / RANGE_MARGIN;
    double needed =
        vec3_length(vr_launch_to_hit(person, turn, VR_KIND_ARROW, vr_eyes(person), speed));
    while (vr_arrow_speed(params, draw) / RANGE_MARGIN < needed &&
           draw < vr_min(params->bow_max_draw, longest_draw(person))) {
        draw += DRAW_STEP;
    }
    return draw;
}

static VrFlight rehearse(const VrPerson *person, VrBearing way, const void *draw)
{
    const VrParams *params = person->params;
    Stance stance = stance_for(person, &(Shot){way, way, way, *(const double *)draw});
    VrBowAim bow = vr_aim_bow(params, stance.bow_hand, stance.string_hand.position, &stance.head);
    return (VrFlight){stance.bow_hand.position,
                      vec3_scale(bow.direction, vr_arrow_speed(params, bow.draw))};
}

static Shot aim(const VrPerson *person, VrTurn turn)
{
    double draw = choose_draw(person, turn);
    VrBearing way =
        vr_aim(person, turn, VR_KIND_ARROW, vr_line_of_sight(person, turn), rehearse, &draw)
            .bearing;
    return (Shot){way, way, way, draw};
}

static Shot with_errors(const VrPerson *person, Shot shot, int attempt)
{
    double draw_error = person->params->player_spread_up * vr_error(person, attempt, DRAW);
    return (Shot){vr_unsteady(person, shot.hands, HANDS_ERROR, attempt, HANDS_YAW),
                  vr_unsteady(person, shot.wrist, WRIST_ERROR, attempt, WRIST_YAW),
                  vr_unsteady(person, shot.gaze, GAZE_ERROR, attempt, GAZE_YAW),
                  shot.draw * (1 + vr_clamp(DRAW_ERROR * draw_error, -0.3, 0.3))};
}

static Pose moved_along(Pose pose, double distance)
{
    return (Pose){pose_point(pose, (Vec3){0, 0, distance}), pose.rotation};
}

static Pose nocking_hand(const VrPerson *person, Pose bow_hand)
{
    const VrParams *params = person->params;
    if (params->bow_model != VR_BOW_LONGBOW) {
        return moved_along(bow_hand, -vr_min(NOCK_GAP, 0.7 * params->bow_nock_radius));
    }
    Quat bow = quat_multiply(bow_hand.rotation, person->weapon->grip.rotation);
    return (Pose){vr_longbow_nock(params, bow_hand.position, bow), bow_hand.rotation};
}

static void key_shot(const VrPerson *person, VrKeyframes *keys, const Stance *stance, double time)
{
    VrDevice bow_hand = person->weapon->held_by;
    VrDevice string_hand = vr_other_hand(bow_hand);
    double nock_time = vr_next_sample_time(person, time - NOCK_LEAD);
    Pose lowered = moved_along(stance->bow_hand, -NOCK_RETREAT);
    lowered.position.y -= NOCK_DROP;
    vr_key_pose(keys, bow_hand, nock_time, lowered, VR_SMOOTH);
    vr_key_pose(keys, string_hand, nock_time, nocking_hand(person, lowered), VR_SMOOTH);
    vr_key_press(keys, string_hand, person->params->bow_button, nock_time, time);

    double drawn_time = time - FULL_DRAW_LEAD;
    double end_time = time + FOLLOW_THROUGH_TIME;
    vr_key_hold(keys, VR_HEAD, drawn_time, end_time, stance->head);
    vr_key_hold(keys, bow_hand, drawn_time, end_time, stance->bow_hand);
    vr_key_hold(keys, string_hand, drawn_time, time, stance->string_hand);
    vr_key_pose(keys, string_hand, end_time, moved_along(stance->string_hand, -FOLLOW_THROUGH),
                VR_SMOOTH);
}

/* Drops whatever the string hand holds at the start, before it first moves. */
static void free_string_hand(const VrPerson *person, VrKeyframes *keys)
{
    VrDevice hand = vr_other_hand(person->weapon->held_by);
    for (int i = 0; i < person->scene->item_count; i++) {
        if (person->scene->items[i].held_by == hand) {
            vr_key_press(keys, hand, person->params->grab_button, 0, 0.1);
        }
    }
}

static void perform(const VrPerson *person, VrKeyframes *keys)
{
    free_string_hand(person, keys);
    VrTurn turn = {.target = VR_NONE};
    Shot aimed = {0};
    for (int attempt = 0; attempt < person->attempts; attempt++) {
        double earliest = attempt ? turn.time + person->params->player_interval : VR_FIRST_TURN;
        VrTurn last = turn;
        turn = vr_next_turn(person, last.target, earliest);
        if (!vr_aim_holds(person, last, turn)) {
            aimed = aim(person, turn);
        }
        Shot shot = with_errors(person, aimed, attempt);
        Stance stance = stance_for(person, &shot);
        key_shot(person, keys, &stance, turn.time);
    }
}

static bool is_bow(VrKind kind)
{
    return kind == VR_KIND_BOW;
}

const VrModelOfPlayer vr_archer = {
    is_bow,
    "an archer needs a bow; add to \"items\": "
    "{\"id\": \"bow\", \"kind\": \"bow\", \"heldBy\": \"left\"}",
    perform,
};
