#include "sim/formats/track/format_parts.h"

#define CONDITION_KEYS "column", "equals", "until", "above", "below"

static void use_column(TrackFormat *format, const char *name)
{
    if (name) {
        g_ptr_array_add(format->column_names, (char *)name);
    }
}

static bool is_value(const cJSON *json)
{
    return cJSON_IsString(json) || cJSON_IsNumber(json) || cJSON_IsBool(json);
}

static bool read_values(const cJSON *object, const char *key, const cJSON **values, GError **error)
{
    *values = json_member(object, key);
    const cJSON *value = cJSON_IsArray(*values) ? (*values)->child : NULL;
    while (value && value->next && is_value(value)) {
        value = value->next;
    }
    return !*values || is_value(value ? value : *values) ||
           fail(error, "%s: expected a number, a string, true or false, or a list of them", key);
}

static bool read_test(TrackFormat *format, const cJSON *json, Condition *test, GError **error)
{
    *test = (Condition){.above = NAN, .below = NAN};
    if (!key_string(json, "column", &test->column, error) ||
        !read_values(json, "equals", &test->equals, error) ||
        !read_values(json, "until", &test->until, error) ||
        !key_number(json, "above", &test->above, error) ||
        !key_number(json, "below", &test->below, error)) {
        return false;
    }
    use_column(format, test->column);
    bool has_bounds = !isnan(test->above) || !isnan(test->below);
    if (test->equals && has_bounds) {
        return fail(error, "give either \"equals\", or \"above\" and \"below\"");
    }
    if (test->until && !test->equals) {
        return fail(error, "\"until\" needs \"equals\"");
    }
    return test->column || !(test->equals || has_bounds) || fail(error, "\"column\" is missing");
}

static bool read_condition(TrackFormat *format, const cJSON *parent, const char *key,
                           Condition *condition, GError **error)
{
    const cJSON *json = json_member(parent, key);
    return !json || key_within(key,
                               keys_check(json, KEYS(CONDITION_KEYS), error) &&
                                   read_test(format, json, condition, error) &&
                                   (condition->column || fail(error, "\"column\" is missing")),
                               error);
}

static bool read_time(TrackFormat *format, const cJSON *json, TimeFormat *time, GError **error)
{
    *time = (TimeFormat){0};
    int unit = json_member(json, "rate") ? TIME_FRAMES : TIME_SECONDS;
    if (!keys_check(json, KEYS("column", "unit", "rate", "delta"), error) ||
        !key_flag(json, "delta", &time->is_step, error) ||
        !key_string(json, "column", &time->column, error) ||
        !key_word(json, "unit", time_unit_names, &unit, error) ||
        !key_positive(json, "rate", &time->rate, error)) {
        return false;
    }
    time->unit = unit;
    use_column(format, time->column);
    if ((unit == TIME_FRAMES) != (time->rate > 0)) {
        return fail(error, "the unit \"frames\" and a \"rate\" go together");
    }
    if (time->is_step && (!time->column || unit == TIME_DATE)) {
        return fail(error, "\"delta\" needs a \"column\" of numbers");
    }
    return time->column || unit == TIME_FRAMES || fail(error, "give a \"column\" or a \"rate\"");
}

bool format_read_source(TrackFormat *format, const cJSON *json, Source *source, GError **error)
{
    const cJSON *time = json_member(json, "time");
    source->has_own_time = time && json != format->json;
    return key_string(json, "file", &source->file, error) &&
           read_condition(format, json, "where", &source->where, error) &&
           (!time || key_within("time", read_time(format, time, &source->time, error), error));
}

static bool read_direction(const cJSON *json, Inference *inference, GError **error)
{
    double toward[3] = {0};
    const cJSON *component = cJSON_GetArraySize(json) == 3 ? json->child : NULL;
    for (int axis = 0; component; axis++, component = component->next) {
        toward[axis] = cJSON_GetNumberValue(component);
    }
    inference->toward = vec3_unit_or((Vec3){toward[0], toward[1], toward[2]}, VEC3_ZERO);
    return !json || vec3_length(inference->toward) > 0 ||
           fail(error, "toward: expected a direction, such as [0, 0, 1]");
}

static bool read_inference(const cJSON *json, Inference *inference, GError **error)
{
    int word = 0;
    *inference = inference_defaults();
    return keys_check(json, KEYS("infer", "toward", "minSpeed", "count"), error) &&
           key_word(json, "infer", KEYS("throw"), &word, error) &&
           read_direction(json_member(json, "toward"), inference, error) &&
           key_positive(json, "minSpeed", &inference->min_speed, error) &&
           key_positive(json, "count", &inference->count, error);
}

static bool read_button(TrackFormat *format, const cJSON *json, MemberFormat *member,
                        VrButton index, GError **error)
{
    if (index == VR_TRIGGER && json_member(json, "infer")) {
        member->infers_throws = true;
        return read_inference(json, &member->inference, error);
    }
    ButtonFormat *button = &member->buttons[index];
    button->log = (Source){.file = member->source.file, .time = member->source.time};
    button->is_logged = json_member(json, "file") || json_member(json, "where");
    return keys_check(json, KEYS(CONDITION_KEYS, SOURCE_KEYS), error) &&
           read_test(format, json, &button->down, error) &&
           format_read_source(format, json, &button->log, error) &&
           (button->down.column || button->is_logged ||
            fail(error, "give a \"column\", a \"file\" or, for a trigger, \"infer\""));
}

static bool read_columns(TrackFormat *format, const cJSON *json, int size, Columns *columns,
                         GError **error)
{
    bool is_list = cJSON_IsArray(json) && cJSON_GetArraySize(json) == size;
    columns->count = is_list ? size : 1;
    const cJSON *name = is_list ? json->child : json;
    for (int index = 0; index < columns->count; index++, name = name->next) {
        if (!cJSON_IsString(name)) {
            return fail(error, "expected a column's name, or a list of %d", size);
        }
        columns->names[index] = name->valuestring;
        use_column(format, name->valuestring);
    }
    return true;
}

static bool read_fields(TrackFormat *format, const cJSON *json, Columns *fields, GError **error)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        const FieldInfo *info = &track_fields[field];
        const cJSON *names = json_member(json, info->key);
        if (names && !read_columns(format, names, info->size, &fields[field], error)) {
            return key_within(info->key, false, error);
        }
    }
    return !(fields[FIELD_QUATERNION].count && fields[FIELD_EULER].count) ||
           fail(error, "give either \"quaternion\" or \"euler\"");
}

bool format_read_member(TrackFormat *format, const cJSON *json, int index, GError **error)
{
    MemberFormat *member = &format->members[index];
    const char *const *keys =
        index == RIG
            ? KEYS(SOURCE_KEYS, "optional", "position", "yaw", "scale")
            : KEYS(SOURCE_KEYS, "optional", "position", "quaternion", "euler", "velocity",
                   "angularVelocity", "tracked", "trigger", "grip", "primary", "secondary");
    if (!keys_check(json, keys, error) ||
        !format_read_source(format, json, &member->source, error) ||
        !key_flag(json, "optional", &member->is_optional, error) ||
        !read_fields(format, json, member->fields, error) ||
        !read_condition(format, json, "tracked", &member->tracked, error)) {
        return false;
    }
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        const cJSON *described = json_member(json, vr_button_names[button]);
        if (described && !read_button(format, described, member, button, error)) {
            return key_within(vr_button_names[button], false, error);
        }
    }
    return index == RIG || member->fields[FIELD_POSITION].count ||
           fail(error, "\"position\" is missing");
}
