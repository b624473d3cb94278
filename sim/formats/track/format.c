#include "sim/formats/track/format.h"

#include "sim/formats/track/format_parts.h"

const FieldInfo track_fields[FIELD_COUNT] = {
    [FIELD_POSITION] = {"position", 3},
    [FIELD_QUATERNION] = {"quaternion", 4},
    [FIELD_EULER] = {"euler", 3},
    [FIELD_VELOCITY] = {"velocity", 3},
    [FIELD_ANGULAR_VELOCITY] = {"angularVelocity", 3},
    [FIELD_YAW] = {"yaw", 1},
    [FIELD_SCALE] = {"scale", 1},
};

const char *member_name(int member)
{
    return member == RIG ? "rig" : vr_device_names[member];
}

static bool read_convention(const cJSON *json, Convention *convention, GError **error)
{
    int axes = AXES_UNITY;
    int unit = UNIT_METRES;
    int angle_unit = 0;
    int quaternion_order = 0;
    int euler_order = 0;
    bool is_read =
        key_word(json, "axes", axes_names, &axes, error) &&
        key_word(json, "unit", length_unit_names, &unit, error) &&
        key_word(json, "angleUnit", KEYS("deg", "rad"), &angle_unit, error) &&
        key_word(json, "quaternionOrder", KEYS("xyzw", "wxyz"), &quaternion_order, error) &&
        key_word(json, "eulerOrder", euler_order_names, &euler_order, error);
    *convention = (Convention){
        .axes = axes,
        .unit = unit,
        .uses_radians = angle_unit == 1,
        .has_w_first = quaternion_order == 1,
        .euler_order = json_member(json, "eulerOrder") ? euler_order_names[euler_order] : NULL};
    return is_read;
}

static bool check_members(const TrackFormat *format, GError **error)
{
    int present = 0;
    for (int index = 0; index < MEMBER_COUNT; index++) {
        const MemberFormat *member = &format->members[index];
        present += member->is_present;
        if (member->is_present && !member->source.file && track_format_folder_file(format)) {
            return fail(error, "%s: \"file\" is missing, though others have one",
                        member_name(index));
        }
    }
    return present > 0 || fail(error, "it describes none of \"head\", \"left\" and \"right\"");
}

static bool read_format(TrackFormat *format, GError **error)
{
    const cJSON *json = format->json;
    Source source = {.time = {.column = "time", .unit = TIME_SECONDS}};
    int space = 0;
    if (!keys_check(json,
                    KEYS(SOURCE_KEYS, "match", "axes", "unit", "angleUnit", "quaternionOrder",
                         "eulerOrder", "space", "head", "left", "right", "rig"),
                    error) ||
        !format_read_source(format, json, &source, error) ||
        !key_string(json, "match", &format->match, error) ||
        !key_word(json, "space", KEYS("room", "world"), &space, error) ||
        !read_convention(json, &format->convention, error)) {
        return false;
    }
    format->is_world_space = space == 1;
    for (int index = 0; index < MEMBER_COUNT; index++) {
        const cJSON *member = json_member(json, member_name(index));
        format->members[index] = (MemberFormat){.is_present = member != NULL, .source = source};
        if (member && !format_read_member(format, member, index, error)) {
            return key_within(member_name(index), false, error);
        }
    }
    g_ptr_array_add(format->column_names, NULL);
    return check_members(format, error);
}

TrackFormat *track_format_from_json(const cJSON *json, const char *origin, GError **error)
{
    TrackFormat *format = g_new0(TrackFormat, 1);
    format->json = cJSON_Duplicate(json, true);
    format->column_names = g_ptr_array_new();
    if (!key_within(origin, read_format(format, error), error)) {
        track_format_free(format);
        return NULL;
    }
    return format;
}

TrackFormat *track_format_load(const char *path, GError **error)
{
    g_autoptr(cJSON) json = json_load(path, error);
    return json ? track_format_from_json(json, path, error) : NULL;
}

void track_format_free(TrackFormat *format)
{
    if (format) {
        cJSON_Delete(format->json);
        g_ptr_array_unref(format->column_names);
        g_free(format);
    }
}

const char *track_format_folder_file(const TrackFormat *format)
{
    for (int index = 0; format && index < MEMBER_COUNT; index++) {
        if (format->members[index].is_present && format->members[index].source.file) {
            return format->members[index].source.file;
        }
    }
    return NULL;
}
