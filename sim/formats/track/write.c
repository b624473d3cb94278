#include "sim/formats/track/write.h"

#include "sim/base/number.h"
#include "sim/formats/track/native.h"

static bool has_field(const VrTrack *track, int member, Field field)
{
    if (member == RIG) {
        return field_belongs_to(field, RIG) && track->rigs;
    }
    const VrDeviceTrack *device = &track->devices[member];
    return device->poses &&
           (field == FIELD_POSITION || (field == FIELD_QUATERNION && device->has_rotation) ||
            (field == FIELD_VELOCITY && device->velocities) ||
            (field == FIELD_ANGULAR_VELOCITY && device->velocities &&
             device->has_angular_velocity));
}

/* The flags that are ever set in a device: the others need no column. */
static unsigned used_flags(const VrTrack *track, VrDevice device)
{
    unsigned used = 0;
    for (size_t sample = 0; vr_track_has(track, device) && sample < track->count; sample++) {
        used |= track->devices[device].flags[sample];
    }
    return used;
}

static void write_header(GString *text, const VrTrack *track, const unsigned *flags)
{
    g_string_append(text, "time");
    for (int member = 0; member < MEMBER_COUNT; member++) {
        for (int field = 0; field < FIELD_COUNT; field++) {
            for (const char *const *suffix = native_suffixes[field];
                 *suffix && has_field(track, member, field); suffix++) {
                g_string_append_printf(text, ",%s_%s", member_name(member), *suffix);
            }
        }
        for (int bit = 0; bit <= VR_BUTTON_COUNT; bit++) {
            if (flags[member] & VR_BUTTON_FLAG(bit)) {
                g_string_append_printf(text, ",%s_%s", member_name(member),
                                       bit < VR_BUTTON_COUNT ? vr_button_names[bit] : "tracked");
            }
        }
    }
    g_string_append(text, track->releases_inferred ? "," NATIVE_INFERRED_COLUMN "\n" : "\n");
}

static void write_number(GString *text, double number)
{
    char cell[1 + NUMBER_TEXT_SIZE] = ",";
    g_string_append_len(text, cell, number_format(cell + 1, number) - cell);
}

static void write_vector(GString *text, Vec3 vector)
{
    write_number(text, vector.x);
    write_number(text, vector.y);
    write_number(text, vector.z);
}

static void write_device(GString *text, const VrTrack *track, VrDevice index, size_t sample,
                         unsigned flags)
{
    const VrDeviceTrack *device = &track->devices[index];
    Pose pose = device->poses[sample];
    write_vector(text, pose.position);
    if (has_field(track, index, FIELD_QUATERNION)) {
        write_vector(text, (Vec3){pose.rotation.x, pose.rotation.y, pose.rotation.z});
        write_number(text, pose.rotation.w);
    }
    if (has_field(track, index, FIELD_VELOCITY)) {
        write_vector(text, device->velocities[sample].linear);
    }
    if (has_field(track, index, FIELD_ANGULAR_VELOCITY)) {
        write_vector(text, device->velocities[sample].angular);
    }
    for (int bit = 0; bit <= VR_BUTTON_COUNT; bit++) {
        if (flags & VR_BUTTON_FLAG(bit)) {
            bool is_on = (device->flags[sample] ^ VR_LOST_FLAG) & VR_BUTTON_FLAG(bit);
            g_string_append(text, is_on ? ",1" : ",0");
        }
    }
}

static void write_sample(GString *text, const VrTrack *track, size_t sample, const unsigned *flags)
{
    char time[NUMBER_TEXT_SIZE];
    g_string_append_len(text, time, number_format(time, track->times[sample]) - time);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            write_device(text, track, device, sample, flags[device]);
        }
    }
    if (track->rigs) {
        write_vector(text, track->rigs[sample].position);
        write_number(text, track->rigs[sample].yaw_degrees);
        write_number(text, track->rigs[sample].scale);
    }
    g_string_append(text, track->releases_inferred ? ",1\n" : "\n");
}

/* `output`, whose text it is, may be NULL. */
static void write_track(GString *text, Output *output, const VrTrack *track)
{
    unsigned flags[MEMBER_COUNT] = {0};
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        flags[device] = used_flags(track, device);
    }
    write_header(text, track, flags);
    for (size_t sample = 0; sample < track->count; sample++) {
        write_sample(text, track, sample, flags);
        if (output) {
            output_drain(output);
        }
    }
}

void track_write(GString *text, const VrTrack *track)
{
    write_track(text, NULL, track);
}

void track_write_to(Output *output, const VrTrack *track)
{
    write_track(output_text(output), output, track);
}
