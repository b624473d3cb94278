#include "core/mechanics/saber/turrets.h"

#include "core/model/limits.h"
#include "core/model/shots.h"
#include "core/physics/targets.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

/* Where a player whose head was not recorded is taken to have it, in the room. */
static const Pose standing_head = {{0, 1.7, 0}, {0, 0, 0, 1}};

static bool is_any_shot_due(const VrRun *run)
{
    return run->state->saber.next_shot_time <= run->state->time + VR_TIME_SLACK;
}

/* A turret without a number of shots would otherwise keep the run going for ever. */
static double last_firing_time(const VrRun *run, int turret)
{
    bool open_ended = run->scene->turrets[turret].shots == 0 && isnan(run->scene->duration);
    return open_ended ? vr_track_duration(run->track) : INFINITY;
}

static int shots_by(const VrRun *run, int turret, double time)
{
    return vr_shots_by(run->scene, turret,
                       vr_min(time + VR_TIME_SLACK, last_firing_time(run, turret)));
}

int vr_bolts_due(const VrRun *run)
{
    int due = 0;
    for (int turret = 0; is_any_shot_due(run) && turret < run->scene->turret_count; turret++) {
        due += shots_by(run, turret, vr_tick_end(run)) - shots_by(run, turret, vr_tick_start(run));
    }
    return due;
}

static Vec3 head_position(const VrRun *run)
{
    bool recorded = run->track->count > 0 && vr_track_has(run->track, VR_HEAD);
    return recorded ? vr_device_pose(run, VR_HEAD)->position
                    : vr_world_pose(run, standing_head).position;
}

static void fire(VrRun *run, int turret, int number)
{
    const VrTurret *spec = &run->scene->turrets[turret];
    double now = run->state->time;
    if (spec->mount != VR_NONE && !vr_target_is_alive(run, spec->mount, now)) {
        return;
    }
    VrShot shot =
        vr_aim_shot(run->scene, turret, number, now, head_position(run), vr_player_sized(run, 1));
    VrItem *bolt = vr_make_item(run, VR_KIND_BOLT, (Pose){shot.origin, QUAT_IDENTITY}, 1);
    vr_set_flying(run, bolt, (Velocity){shot.velocity, VEC3_ZERO});
    double lifetime = spec->range * vec3_distance(shot.origin, shot.aim) / spec->speed;
    bolt->bolt.latest_expiry = bolt->expiry;
    vr_set_expiry(run, bolt, vr_min(now + lifetime, bolt->expiry));

    VrEvent *event = vr_emit(run, VR_EVENT_FIRE);
    event->item = bolt->name;
    event->position = shot.origin;
    event->velocity = shot.velocity;
    if (spec->mount != VR_NONE) {
        event->other = vr_target_name(spec->mount);
    }
}

/* INFINITY if it will never be fired. */
static double time_of_shot(const VrRun *run, int turret, int number)
{
    const VrTurret *spec = &run->scene->turrets[turret];
    bool mount_is_gone = spec->mount != VR_NONE && spec->mount < run->state->next_target &&
                         !vr_target_states(run->state)[spec->mount].alive;
    double time = vr_shot_time(run->scene, turret, number);
    bool finished =
        (spec->shots > 0 && number >= spec->shots) || time > last_firing_time(run, turret);
    return mount_is_gone || finished ? INFINITY : time;
}

void vr_fire_turrets(VrRun *run)
{
    if (!is_any_shot_due(run)) {
        return;
    }
    double next_time = INFINITY;
    for (int turret = 0; turret < run->scene->turret_count; turret++) {
        int end = shots_by(run, turret, vr_tick_end(run));
        for (int number = shots_by(run, turret, vr_tick_start(run)); number < end; number++) {
            fire(run, turret, number);
        }
        next_time = vr_min(next_time, time_of_shot(run, turret, end));
    }
    run->state->saber.next_shot_time = next_time;
}

bool vr_bolts_are_settled(const VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->expiring) {
        const VrItem *item = &run->state->items[slot];
        if (item->kind == VR_KIND_BOLT && item->live) {
            return false;
        }
    }
    return run->state->saber.next_shot_time == INFINITY;
}
