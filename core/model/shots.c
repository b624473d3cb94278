#include "core/model/shots.h"

#include "core/math/random.h"
#include "core/model/path.h"

enum { TIMING, AIM, PURPOSE_COUNT };

VrTurret vr_default_turret(void)
{
    return (VrTurret){.mount = VR_NONE,
                      .start = 1,
                      .interval = 1,
                      .jitter = 0.5,
                      .speed = 12,
                      .range = 4,
                      .below_head = 0.25,
                      .spread = 0.15};
}

static VrRandom stream_of(const VrScene *scene, int turret, int number, int purpose)
{
    return vr_random_stream((uint64_t)scene->turrets[turret].seed, (uint64_t)number,
                            (uint64_t)turret * PURPOSE_COUNT + (uint64_t)purpose);
}

double vr_shot_time(const VrScene *scene, int turret, int number)
{
    const VrTurret *spec = &scene->turrets[turret];
    VrRandom random = stream_of(scene, turret, number, TIMING);
    return spec->start +
           (number + spec->jitter * vr_random_uniform(&random, 0, 1)) * spec->interval;
}

int vr_shots_by(const VrScene *scene, int turret, double time)
{
    const VrTurret *spec = &scene->turrets[turret];
    if (time < spec->start) {
        return 0;
    }
    int whole_intervals = (int)floor((time - spec->start) / spec->interval);
    int count = whole_intervals + (vr_shot_time(scene, turret, whole_intervals) <= time);
    return spec->shots > 0 && count > spec->shots ? spec->shots : count;
}

/* Evenly over the unit disc in the XY plane. */
static Vec3 point_in_disc(VrRandom random)
{
    double radius = sqrt(vr_random_uniform(&random, 0, 1));
    SinCos around = vr_sincos(vr_random_uniform(&random, 0, 2 * VR_PI));
    return (Vec3){radius * around.cos, radius * around.sin, 0};
}

VrShot vr_aim_shot(const VrScene *scene, int turret, int number, double time, Vec3 head,
                   double rig_scale)
{
    const VrTurret *spec = &scene->turrets[turret];
    Vec3 origin = spec->position;
    if (spec->mount != VR_NONE) {
        origin = pose_point(vr_target_pose(&scene->targets[spec->mount], time), origin);
    }
    Vec3 centre = vec3_add_scaled(head, VEC3_UP, -spec->below_head * rig_scale);
    Vec3 error = quat_rotate(quat_look(vec3_sub(centre, origin), VEC3_UP),
                             point_in_disc(stream_of(scene, turret, number, AIM)));
    Vec3 aim = vec3_add_scaled(centre, error, spec->spread * rig_scale);
    Vec3 direction = vec3_unit_or(vec3_sub(aim, origin), VEC3_FORWARD);
    return (VrShot){origin, aim, vec3_scale(direction, spec->speed)};
}
