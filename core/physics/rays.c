#include "core/physics/rays.h"

/* The box round a long, slanting ray holds half the scene, so it is searched stretch by stretch. */
#define STRETCH_LENGTH 3.0 /* m */
enum { MAX_STRETCHES = 16 };

typedef struct {
    Vec3 start, end;
    VrRayFilter *accept;
    const void *context;
} Ray;

/* Whether the ray's line passes through the sphere round the bounds; true if they are endless. */
static bool may_cross(const Ray *ray, const VrBounds *bounds)
{
    Vec3 way = vec3_sub(ray->end, ray->start);
    Vec3 centre = vec3_lerp(bounds->low, bounds->high, 0.5);
    double radius = vec3_distance(bounds->low, bounds->high) / 2 + VR_TOUCH_DISTANCE;
    Vec3 aside = vec3_cross(vec3_sub(centre, ray->start), way);
    return !(vec3_length_squared(aside) > radius * radius * vec3_length_squared(way));
}

static bool is_nearer(const VrRayHit *a, const VrRayHit *b)
{
    return a->meeting.fraction != b->meeting.fraction ? a->meeting.fraction < b->meeting.fraction
                                                      : a->collider < b->collider;
}

static void search_stretch(const VrRun *run, const Ray *ray, Vec3 from, Vec3 to, VrRayHit *first)
{
    VrBounds bounds = {vec3_min(from, to), vec3_max(from, to)};
    VrFound nearby = vr_nearby(run, vr_bounds_widen(bounds, VR_TOUCH_DISTANCE));
    for (size_t i = 0; i < nearby.count; i++) {
        VrRayHit hit = {.collider = nearby.at[i]};
        if (hit.collider == first->collider ||
            !may_cross(ray, vr_grid_bounds(run->workspace->grid, hit.collider)) ||
            !ray->accept(run, hit.collider, ray->context)) {
            continue;
        }
        Pose pose = vr_collider_pose(run, hit.collider, run->state->time);
        if (vr_cast_ray(ray->start, ray->end, vr_collider_shape(run, hit.collider), &pose,
                        &hit.meeting) &&
            is_nearer(&hit, first)) {
            *first = hit;
        }
    }
}

bool vr_cast_into_world(const VrRun *run, Vec3 start, Vec3 end, VrRayFilter *accept,
                        const void *context, VrRayHit *hit)
{
    const Ray ray = {start, end, accept, context};
    int stretches = 1 + (int)vr_min(vec3_distance(start, end) / STRETCH_LENGTH, MAX_STRETCHES - 1);
    *hit = (VrRayHit){.collider = VR_NONE, .meeting.fraction = INFINITY};
    for (int stretch = 0; stretch < stretches; stretch++) {
        double from = (double)stretch / stretches;
        double to = vr_min((stretch + 1.0) / stretches, hit->meeting.fraction);
        if (from > to) {
            break;
        }
        search_stretch(run, &ray, vec3_lerp(start, end, from), vec3_lerp(start, end, to), hit);
    }
    return hit->collider != VR_NONE;
}
