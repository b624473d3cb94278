#include "sim/formats/replay/stored_track.h"

#include "core/model/limits.h"
#include "sim/base/json_fields.h"
#include "sim/formats/replay/columns.h"
#include "sim/formats/replay/predict.h"
#include "sim/formats/table/sheet.h"
#include "sim/formats/track/read.h"

/* How far the squared length of a stored quaternion may be from 1. */
#define UNIT_SLACK 1e-9

static GArray *stored_columns(const VrTrack *track)
{
    GArray *columns = track_columns(track);
    /* The time stays, as it bounds the number of samples that a reader must believe. */
    for (guint index = columns->len; index > 1; index--) {
        if (column_is_zero(&g_array_index(columns, Column, index - 1), track->count)) {
            g_array_remove_index(columns, index - 1);
        }
    }
    return columns;
}

static void describe_device(cJSON *json, const VrDeviceTrack *device)
{
    cJSON_AddBoolToObject(json, "rotation", device->has_rotation);
    cJSON_AddBoolToObject(json, "velocity", device->velocities != NULL);
    cJSON_AddBoolToObject(json, "angularVelocity", device->has_angular_velocity);
}

cJSON *stored_track_describe(const VrTrack *track)
{
    cJSON *json = cJSON_CreateObject();
    json_add_figure(json, "samples", (double)track->count);
    json_add_figure(json, "timeOrigin", track->time_origin);
    cJSON_AddBoolToObject(json, "releasesInferred", track->releases_inferred);
    cJSON_AddBoolToObject(json, "rig", track->rigs != NULL);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            describe_device(cJSON_AddObjectToObject(json, vr_device_names[device]),
                            &track->devices[device]);
        }
    }
    cJSON *names = cJSON_AddArrayToObject(json, "columns");
    g_autoptr(GArray) columns = stored_columns(track);
    for (size_t index = 0; index < columns->len; index++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(g_array_index(columns, Column, index).name));
    }
    return json;
}

static Predictions predict_sample(const History *history)
{
    Predictions expected = predict_steady(history);
    expected.bits[expected.count++] = history->latest;
    return expected;
}

static void put_column(WireWriter *streams, const Column *column, size_t sample_count)
{
    History history = {0};
    NumberRow numbers = wire_open_numbers(streams, sample_count);
    for (size_t sample = 0; sample < sample_count; sample++) {
        uint64_t bits = bits_of(column_get(column, sample));
        Predictions expected = predict_sample(&history);
        wire_put_number(&numbers, bits, &expected);
        history_push(&history, bits);
    }
    wire_close_numbers(streams, numbers);
}

void stored_track_pack(Packer *packer, const VrTrack *track)
{
    g_autoptr(GArray) columns = stored_columns(track);
    WireWriter streams = {0};
    for (size_t index = 0; index < columns->len; index++) {
        put_column(&streams, &g_array_index(columns, Column, index), track->count);
        packer_add_streams(packer, &streams);
    }
    wire_writer_clear(&streams);
}

size_t stored_track_part_count(const cJSON *description)
{
    return 2 * (size_t)cJSON_GetArraySize(json_member(description, "columns"));
}

static VrTrack *blank_track(const cJSON *description, size_t sample_count)
{
    VrTrack *track = vr_track_new(sample_count);
    track->time_origin = json_figure(description, "timeOrigin");
    track->releases_inferred = json_flag(description, "releasesInferred");
    if (json_flag(description, "rig")) {
        vr_track_add_rigs(track);
    }
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        const cJSON *json = json_member(description, vr_device_names[device]);
        if (json) {
            vr_track_add_device(track, device);
        }
        if (json_flag(json, "velocity")) {
            vr_track_add_velocities(track, device);
        }
        track->devices[device].has_rotation = json_flag(json, "rotation");
        track->devices[device].has_angular_velocity =
            json_flag(json, "velocity") && json_flag(json, "angularVelocity");
    }
    return track;
}

static bool get_column(const Column *column, size_t sample_count, GBytes *const *parts)
{
    g_autoptr(GBytes) control = part_unpack(parts[0]);
    g_autoptr(GBytes) noise = part_unpack(parts[1]);
    if (!control || !noise) {
        return false;
    }
    WireReader reader = wire_reader(control, noise);
    History history = {0};
    for (size_t sample = 0; sample < sample_count && !reader.broken; sample++) {
        Predictions expected = predict_sample(&history);
        history_push(&history, wire_get_number(&reader, &expected));
        column_set(column, sample, number_of(history.latest));
        reader.broken |= fabs(number_of(history.latest)) > column->limit;
    }
    return !reader.broken;
}

static const Column *find_column(const GArray *columns, const char *name)
{
    for (size_t index = 0; index < columns->len; index++) {
        if (g_strcmp0(g_array_index(columns, Column, index).name, name) == 0) {
            return &g_array_index(columns, Column, index);
        }
    }
    return NULL;
}

/* A column that this version does not know is skipped. */
static bool fill_track(VrTrack *track, const cJSON *names, GBytes *const *parts)
{
    g_autoptr(GArray) columns = track_columns(track);
    const cJSON *name = NULL;
    cJSON_ArrayForEach (name, names) {
        const Column *column = find_column(columns, cJSON_GetStringValue(name));
        if (column && !get_column(column, track->count, parts)) {
            return false;
        }
        parts += 2;
    }
    return true;
}

static bool is_sound_sample(const VrTrack *track, size_t sample)
{
    bool sound = sample ? track->times[sample] >= track->times[sample - 1] : track->times[0] == 0;
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            Quat rotation = track->devices[device].poses[sample].rotation;
            sound &= fabs(quat_dot(rotation, rotation) - 1) <= UNIT_SLACK;
        }
    }
    return sound && (!track->rigs || track->rigs[sample].scale >= VR_MIN_RIG_SCALE);
}

/* The first column has a byte of control for each sample. */
static size_t count_samples(const cJSON *description, GBytes *const *parts)
{
    g_autoptr(GBytes) control = stored_track_part_count(description) ? part_unpack(parts[0]) : NULL;
    return control ? g_bytes_get_size(control) : 0;
}

VrTrack *stored_track_unpack(const cJSON *description, GBytes *const *parts)
{
    size_t count = count_samples(description, parts);
    if ((double)count != json_figure(description, "samples") || count > SHEET_MAX_LINES) {
        return NULL;
    }
    g_autoptr(VrTrack) track = blank_track(description, count);
    bool sound = fill_track(track, json_member(description, "columns"), parts);
    for (size_t sample = 0; sound && sample < count; sample++) {
        sound = is_sound_sample(track, sample);
    }
    return sound ? g_steal_pointer(&track) : NULL;
}
