#include "sim/formats/replay/columns.h"

#include "core/model/limits.h"
#include "sim/base/bits.h"

#include <float.h>
#include <xxhash.h>

enum { DIGEST_BLOCK = 512 };

/* Adds the columns OWNER_SUFFIX of one array of structs. */
typedef struct {
    GArray *columns;
    const char *owner;
    size_t stride;
} Lister;

static void add_column(const Lister *lister, const char *suffix, Column column)
{
    g_snprintf(column.name, sizeof column.name, "%s_%s", lister->owner, suffix);
    column.stride = lister->stride;
    g_array_append_val(lister->columns, column);
}

static void add_number(const Lister *lister, const char *suffix, void *first, double limit)
{
    add_column(lister, suffix, (Column){.first = first, .limit = limit});
}

static void add_vector(const Lister *lister, const char *const suffixes[3], Vec3 *first,
                       double limit)
{
    add_number(lister, suffixes[0], &first->x, limit);
    add_number(lister, suffixes[1], &first->y, limit);
    add_number(lister, suffixes[2], &first->z, limit);
}

static void add_poses(const Lister *lister, Pose *first)
{
    add_vector(lister, (const char *[]){"x", "y", "z"}, &first->position, VR_MAX_COORDINATE);
    add_number(lister, "qx", &first->rotation.x, DBL_MAX);
    add_number(lister, "qy", &first->rotation.y, DBL_MAX);
    add_number(lister, "qz", &first->rotation.z, DBL_MAX);
    add_number(lister, "qw", &first->rotation.w, DBL_MAX);
}

static void add_flags(const Lister *lister, void *first)
{
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        add_column(lister, vr_button_names[button],
                   (Column){.first = first, .limit = 1, .flag = VR_BUTTON_FLAG(button)});
    }
    add_column(lister, "lost", (Column){.first = first, .limit = 1, .flag = VR_LOST_FLAG});
}

static void add_device(GArray *columns, const char *name, const VrDeviceTrack *device)
{
    if (device->poses) {
        add_poses(&(Lister){columns, name, sizeof(Pose)}, device->poses);
        add_flags(&(Lister){columns, name, sizeof *device->flags}, device->flags);
    }
    if (device->velocities) {
        const Lister lister = {columns, name, sizeof(Velocity)};
        Velocity *first = device->velocities;
        add_vector(&lister, (const char *[]){"vx", "vy", "vz"}, &first->linear, VR_MAX_SPEED);
        add_vector(&lister, (const char *[]){"wx", "wy", "wz"}, &first->angular, VR_MAX_SPIN);
    }
}

GArray *track_columns(const VrTrack *track)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    if (track->count == 0) {
        return columns;
    }
    const Column time = {"time", VR_MAX_DURATION, (char *)track->times, sizeof(double), 0};
    g_array_append_val(columns, time);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        add_device(columns, vr_device_names[device], &track->devices[device]);
    }
    if (track->rigs) {
        const Lister rig = {columns, "rig", sizeof(VrRig)};
        add_vector(&rig, (const char *[]){"x", "y", "z"}, &track->rigs->position,
                   VR_MAX_COORDINATE);
        add_number(&rig, "yaw", &track->rigs->yaw_degrees, VR_MAX_COORDINATE);
        add_number(&rig, "scale", &track->rigs->scale, VR_MAX_RIG_SCALE);
    }
    return columns;
}

double column_get(const Column *column, size_t sample)
{
    const void *cell = column->first + sample * column->stride;
    return column->flag ? (*(const uint8_t *)cell & column->flag) != 0 : *(const double *)cell;
}

void column_set(const Column *column, size_t sample, double value)
{
    void *cell = column->first + sample * column->stride;
    if (!column->flag) {
        *(double *)cell = value;
    } else if (value != 0) {
        *(uint8_t *)cell |= column->flag;
    }
}

bool column_is_zero(const Column *column, size_t sample_count)
{
    for (size_t sample = 0; sample < sample_count; sample++) {
        if (bits_of(column_get(column, sample)) != 0) {
            return false;
        }
    }
    return true;
}

static uint64_t column_digest(const Column *column, size_t sample_count)
{
    XXH3_state_t *state = XXH3_createState();
    XXH3_64bits_reset_withSeed(state, XXH3_64bits(column->name, strlen(column->name)));
    uint64_t block[DIGEST_BLOCK];
    for (size_t start = 0; start < sample_count; start += DIGEST_BLOCK) {
        size_t count = MIN(DIGEST_BLOCK, sample_count - start);
        for (size_t index = 0; index < count; index++) {
            block[index] = GUINT64_TO_LE(bits_of(column_get(column, start + index)));
        }
        XXH3_64bits_update(state, block, count * sizeof *block);
    }
    uint64_t digest = XXH3_64bits_digest(state);
    XXH3_freeState(state);
    return digest;
}

/* A sum, so that the order of the columns does not matter. */
uint64_t track_digest(const VrTrack *track)
{
    g_autoptr(GArray) columns = track_columns(track);
    uint64_t digest = 0;
    for (size_t index = 0; index < columns->len; index++) {
        const Column *column = &g_array_index(columns, Column, index);
        digest += column_is_zero(column, track->count) ? 0 : column_digest(column, track->count);
    }
    return digest;
}
