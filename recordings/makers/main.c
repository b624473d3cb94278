/* make_recordings FOLDER: writes every synthetic recording. */
#include "recordings/makers/maker.h"

#include "sim/base/output.h"
#include "sim/formats/track/write.h"

#include <stdlib.h>

static const char *folder;

VrKeyframes human_keyframes(uint64_t seed)
{
    VrKeyframes keys = vr_keyframes(72);
    keys.seed = seed;
    keys.jitter = 0.05;
    keys.tremor = 0.0003;
    keys.tremor_degrees = 0.1;
    return keys;
}

Vec3 scattered(VrRandom *random, Vec3 centre, double deviation)
{
    double x = vr_random_normal(random);
    double y = vr_random_normal(random);
    double z = vr_random_normal(random);
    return vec3_add_scaled(centre, (Vec3){x, y, z}, deviation);
}

/* To four decimals. Adding 0 turns -0 into 0. */
static double rounded(double value)
{
    return round(value * 1e4) / 1e4 + 0;
}

static Vec3 rounded_vector(Vec3 vector)
{
    return (Vec3){rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

static Pose rounded_pose(Pose pose)
{
    Quat turn = pose.rotation;
    return (Pose){rounded_vector(pose.position),
                  {rounded(turn.x), rounded(turn.y), rounded(turn.z), rounded(turn.w)}};
}

static void round_sample(VrTrack *track, size_t sample)
{
    track->times[sample] = rounded(track->times[sample]);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            track->devices[device].poses[sample] =
                rounded_pose(track->devices[device].poses[sample]);
        }
    }
    if (track->rigs) {
        VrRig *rig = &track->rigs[sample];
        *rig =
            (VrRig){rounded_vector(rig->position), rounded(rig->yaw_degrees), rounded(rig->scale)};
    }
}

void save_recording(const char *name, VrKeyframes *keys)
{
    VrTrack *track = vr_keyframes_finish(keys);
    for (size_t sample = 0; sample < track->count; sample++) {
        round_sample(track, sample);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    track_write(text, track);
    vr_track_free(track);

    g_autofree char *path = g_strdup_printf("%s/%s.csv", folder, name);
    g_autoptr(GError) error = NULL;
    if (!output_save(path, text->str, &error)) {
        g_printerr("%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

int main(int count, char **arguments)
{
    if (count != 2) {
        g_printerr("usage: make_recordings FOLDER\n");
        return EXIT_FAILURE;
    }
    folder = arguments[1];
#define CALL_MAKER(name) name();
    MAKERS(CALL_MAKER)
    return EXIT_SUCCESS;
}
