#include "sim/formats/track/samples.h"

#include "core/model/limits.h"
#include "core/model/memory.h"

enum { FIRST_CAPACITY = 128, MAX_GROWTH = 64 };

/* A member's format, bound to a table. */
typedef struct {
    int index;
    const MemberFormat *format;
    const Convention *convention;
    Sheet *sheet;
    int columns[FIELD_COUNT][4];
    Test tracked;
    Test buttons[VR_BUTTON_COUNT];
} Member;

static bool has_field(const Member *member, Field field)
{
    return member->format->fields[field].count > 0;
}

static bool bind_field(Member *member, Field field, GError **error)
{
    const Columns *columns = &member->format->fields[field];
    for (int index = 0; index < columns->count; index++) {
        int *column = &member->columns[field][index];
        if (!sheet_require(member->sheet, columns->names[index], column, error)) {
            return false;
        }
        sheet_expect_numbers(member->sheet, *column);
    }
    return true;
}

static bool bind_member(Member *member, GError **error)
{
    static const Condition none = {0};
    bool is_bound = true;
    for (int field = 0; is_bound && field < FIELD_COUNT; field++) {
        is_bound = bind_field(member, field, error);
    }
    for (int index = 0; is_bound && index < VR_BUTTON_COUNT; index++) {
        const ButtonFormat *button = &member->format->buttons[index];
        is_bound = test_bind(&member->buttons[index], button->is_logged ? &none : &button->down,
                             member->sheet, error);
    }
    return is_bound && test_bind(&member->tracked, &member->format->tracked, member->sheet, error);
}

/* `numbers` is left alone if the field is not recorded. */
static inline bool read_field(const Member *member, Field field, double *numbers, GError **error)
{
    int count = member->format->fields[field].count;
    const int *columns = member->columns[field];
    if (count == 1 && track_fields[field].size > 1) {
        return sheet_vector(member->sheet, columns[0], numbers, track_fields[field].size, error);
    }
    for (int index = 0; index < count; index++) {
        if (!sheet_number(member->sheet, columns[index], &numbers[index], error)) {
            return false;
        }
    }
    return true;
}

/* NaN passes: it stands for no value. */
static bool is_within(Vec3 vector, double limit)
{
    return !(fabs(vector.x) > limit || fabs(vector.y) > limit || fabs(vector.z) > limit);
}

static bool fail_beyond(const Member *member, const char *what, double limit, const char *unit,
                        GError **error)
{
    return sheet_fail(member->sheet, SHEET_NO_COLUMN, error,
                      "%s: its %s is beyond the limit of %g %s", member_name(member->index), what,
                      limit, unit);
}

static inline bool store_pose(VrDeviceTrack *device, size_t sample, Pose pose)
{
    double squared = quat_dot(pose.rotation, pose.rotation);
    if (!is_within(pose.position, VR_MAX_COORDINATE) || isinf(squared)) {
        return false;
    }
    if (isnan(pose.position.x + pose.position.y + pose.position.z) || !(squared > 1e-24)) {
        device->flags[sample] |= VR_LOST_FLAG;
        device->poses[sample] = POSE_IDENTITY;
    } else {
        device->poses[sample] = (Pose){pose.position, quat_normalize(pose.rotation)};
    }
    return true;
}

bool sample_store_pose(VrDeviceTrack *device, size_t sample, Pose pose)
{
    return store_pose(device, sample, pose);
}

static bool read_rotation(const Member *member, Quat *rotation, GError **error)
{
    double numbers[4] = {0};
    if (has_field(member, FIELD_QUATERNION)) {
        bool is_read = read_field(member, FIELD_QUATERNION, numbers, error);
        *rotation = convention_quaternion(member->convention, numbers);
        return is_read;
    }
    if (!read_field(member, FIELD_EULER, numbers, error)) {
        return false;
    }
    *rotation = has_field(member, FIELD_EULER) ? convention_euler(member->convention, numbers)
                                               : QUAT_IDENTITY;
    return is_within((Vec3){numbers[0], numbers[1], numbers[2]}, VR_MAX_COORDINATE) ||
           fail_beyond(member, "angle", VR_MAX_COORDINATE, "degrees", error);
}

static bool read_pose(const Member *member, VrDeviceTrack *device, size_t sample, GError **error)
{
    double position[3] = {0};
    Pose pose = POSE_IDENTITY;
    if (!read_field(member, FIELD_POSITION, position, error) ||
        !read_rotation(member, &pose.rotation, error)) {
        return false;
    }
    pose.position = convention_vector(member->convention, position);
    return store_pose(device, sample, pose) ||
           fail_beyond(member,
                       is_within(pose.position, VR_MAX_COORDINATE) ? "quaternion" : "position",
                       VR_MAX_COORDINATE, "from 0", error);
}

static bool read_velocity(const Member *member, Velocity *velocity, GError **error)
{
    double linear[3] = {NAN, NAN, NAN};
    double angular[3] = {0};
    if (!read_field(member, FIELD_VELOCITY, linear, error) ||
        !read_field(member, FIELD_ANGULAR_VELOCITY, angular, error)) {
        return false;
    }
    *velocity = (Velocity){convention_vector(member->convention, linear),
                           convention_spin(member->convention, angular)};
    return (is_within(velocity->linear, VR_MAX_SPEED) ||
            fail_beyond(member, "velocity", VR_MAX_SPEED, "m/s", error)) &&
           (is_within(velocity->angular, VR_MAX_SPIN) ||
            fail_beyond(member, "angular velocity", VR_MAX_SPIN, "rad/s", error));
}

/* A lost device whose button cells are empty has not let go. */
static bool read_buttons(Member *member, uint8_t *flags, GError **error)
{
    for (int index = 0; index < VR_BUTTON_COUNT; index++) {
        Test *button = &member->buttons[index];
        if (button->column != SHEET_NO_COLUMN &&
            !test_update(button, member->sheet, button->holds && (*flags & VR_LOST_FLAG), error)) {
            return false;
        }
        *flags |= button->holds ? VR_BUTTON_FLAG(index) : 0;
    }
    return true;
}

static bool read_device(Member *member, VrDeviceTrack *device, size_t sample, GError **error)
{
    bool has_test = member->tracked.column != SHEET_NO_COLUMN;
    if (has_test && !test_update(&member->tracked, member->sheet, true, error)) {
        return false;
    }
    device->flags[sample] = 0;
    if (has_test && !member->tracked.holds) {
        store_pose(device, sample, (Pose){0});
    } else if (!read_pose(member, device, sample, error) ||
               (device->velocities && !read_velocity(member, &device->velocities[sample], error))) {
        return false;
    }
    return read_buttons(member, &device->flags[sample], error);
}

/* Where cells are empty, the rig stays as it was. */
static bool read_rig(const Member *member, VrRig *rigs, size_t sample, GError **error)
{
    double position[3] = {0};
    double yaw = 0;
    double scale = 1;
    if (!read_field(member, FIELD_POSITION, position, error) ||
        !read_field(member, FIELD_YAW, &yaw, error) ||
        !read_field(member, FIELD_SCALE, &scale, error)) {
        return false;
    }
    VrRig rig = {convention_vector(member->convention, position),
                 convention_yaw_degrees(member->convention, yaw), scale};
    VrRig before = sample > 0 ? rigs[sample - 1] : (VrRig){.scale = 1};
    rigs[sample] = (VrRig){isnan(vec3_length(rig.position)) ? before.position : rig.position,
                           isnan(yaw) ? before.yaw_degrees : rig.yaw_degrees,
                           isnan(scale) ? before.scale : scale};
    if (!is_within(rig.position, VR_MAX_COORDINATE) || fabs(rig.yaw_degrees) > VR_MAX_COORDINATE) {
        return fail_beyond(member, "position or yaw", VR_MAX_COORDINATE, "from 0", error);
    }
    return !(scale < VR_MIN_RIG_SCALE || scale > VR_MAX_RIG_SCALE) ||
           sheet_fail(member->sheet, member->columns[FIELD_SCALE][0], error, "expected %g to %g",
                      VR_MIN_RIG_SCALE, VR_MAX_RIG_SCALE);
}

static void make_room(VrTrack *track, const Member *members, int count, size_t capacity)
{
    track->times = vr_reallocate(track->times, capacity, sizeof *track->times);
    for (const Member *member = members; member < members + count; member++) {
        if (member->index == RIG) {
            track->rigs = vr_reallocate(track->rigs, capacity, sizeof *track->rigs);
            continue;
        }
        VrDeviceTrack *device = &track->devices[member->index];
        device->has_rotation =
            has_field(member, FIELD_QUATERNION) || has_field(member, FIELD_EULER);
        device->has_angular_velocity = has_field(member, FIELD_ANGULAR_VELOCITY);
        device->poses = vr_reallocate(device->poses, capacity, sizeof(Pose));
        device->flags = vr_reallocate(device->flags, capacity, sizeof(uint8_t));
        if (has_field(member, FIELD_VELOCITY) || device->has_angular_velocity) {
            device->velocities = vr_reallocate(device->velocities, capacity, sizeof(Velocity));
        }
    }
}

/* Room for the whole file, if its other rows are like those so far. */
static size_t next_capacity(const Sheet *sheet, size_t count)
{
    double read = (double)(sheet->splitter.at - sheet->first_row.at);
    double all = (double)(sheet->splitter.end - sheet->first_row.at);
    return (size_t)((double)count * vr_min(1.1 * all / read, MAX_GROWTH)) + FIRST_CAPACITY;
}

static bool read_rows(TimedRows *rows, Member *members, int count, VrTrack *track, GError **error)
{
    for (size_t capacity = 0; rows_next(rows, error); track->count++) {
        size_t sample = track->count;
        if (sample == capacity) {
            capacity = next_capacity(rows->sheet, sample);
            make_room(track, members, count, capacity);
        }
        track->times[sample] = rows->time;
        for (Member *member = members; member < members + count; member++) {
            if (!(member->index == RIG
                      ? read_rig(member, track->rigs, sample, error)
                      : read_device(member, &track->devices[member->index], sample, error))) {
                return false;
            }
        }
    }
    return !rows->sheet->failed;
}

static bool has_any_column(const Sheet *sheet, const MemberFormat *member)
{
    for (const Columns *field = member->fields; field < member->fields + FIELD_COUNT; field++) {
        for (int index = 0; index < field->count; index++) {
            if (sheet_find(sheet, field->names[index]) != SHEET_NO_COLUMN) {
                return true;
            }
        }
    }
    return false;
}

/* A file that has none of them is not of this format, which the missing columns will then say. */
static unsigned without_absent(const Sheet *sheet, const TrackFormat *format, unsigned members)
{
    unsigned kept = members;
    for (unsigned index = 0; index < MEMBER_COUNT; index++) {
        const MemberFormat *member = &format->members[index];
        kept &= ~((unsigned)(member->is_optional && !has_any_column(sheet, member)) << index);
    }
    return kept ? kept : members;
}

VrTrack *samples_read(TimedRows *rows, const TrackFormat *format, unsigned members, GError **error)
{
    Member bound[MEMBER_COUNT];
    int count = 0;
    members = without_absent(rows->sheet, format, members);
    for (int index = 0; index < MEMBER_COUNT; index++) {
        if (members & (1U << (unsigned)index)) {
            bound[count] = (Member){.index = index,
                                    .format = &format->members[index],
                                    .convention = &format->convention,
                                    .sheet = rows->sheet};
            if (!bind_member(&bound[count++], error)) {
                return NULL;
            }
        }
    }
    g_autoptr(VrTrack) track = vr_track_new(0);
    return read_rows(rows, bound, count, track, error) ? g_steal_pointer(&track) : NULL;
}
