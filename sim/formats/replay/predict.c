#include "sim/formats/replay/predict.h"

enum { SERIES_TERMS = 6 };

_Static_assert(VR_LEFT == 0 && VR_RIGHT == 1 && VR_HEAD == 2 && WIRE_PREDICTIONS == 4,
               "The format numbers the predictions so");

/* sin(fraction * angle) / sin(angle), as a power series in cos(angle) - 1. */
static double arc_weight(double fraction, double cosine)
{
    double term = fraction;
    double sum = fraction;
    for (int order = 1; order <= SERIES_TERMS; order++) {
        term =
            term * (fraction * fraction - order * order) / (order * (2 * order + 1)) * (cosine - 1);
        sum += term;
    }
    return sum;
}

static void list_pose(const Pose *pose, double fields[POSE_FIELDS])
{
    Vec3 place = pose->position;
    Quat turn = pose->rotation;
    const double list[POSE_FIELDS] = {place.x, place.y, place.z, turn.x, turn.y, turn.z, turn.w};
    memcpy(fields, list, sizeof list);
}

static void move_toward(double pose[POSE_FIELDS], const Pose *goal, double fraction)
{
    double end[POSE_FIELDS];
    list_pose(goal, end);
    double cosine = 0;
    for (int field = POSITION_FIELDS; field < POSE_FIELDS; field++) {
        cosine += pose[field] * end[field];
    }
    double start_weight = arc_weight(1 - fraction, fabs(cosine));
    double end_weight = (cosine < 0 ? -1 : 1) * arc_weight(fraction, fabs(cosine));
    for (int field = 0; field < POSE_FIELDS; field++) {
        pose[field] = field < POSITION_FIELDS
                          ? pose[field] + (end[field] - pose[field]) * fraction
                          : pose[field] * start_weight + end[field] * end_weight;
    }
}

void guide_advance(Guide *guide, int64_t tick)
{
    const VrTrack *track = guide->track;
    double time = (double)tick / guide->rate;
    while (guide->sample + 1 < track->count && track->times[guide->sample + 1] <= time) {
        guide->sample++;
    }
    size_t sample = guide->sample;
    for (int device = 0; track->count > 0 && device < VR_DEVICE_COUNT; device++) {
        const Pose *poses = track->devices[device].poses;
        if (poses) {
            list_pose(&poses[sample], guide->poses[device]);
        }
        if (poses && sample + 1 < track->count) {
            const double *times = &track->times[sample];
            move_toward(guide->poses[device], &poses[sample + 1],
                        (time - times[0]) / (times[1] - times[0]));
        }
    }
}
