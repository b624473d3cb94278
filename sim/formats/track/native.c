#include "sim/formats/track/native.h"

#include "sim/base/json.h"
#include "sim/formats/track/recognise/names.h"

enum { MAX_NAME = 32 };

const char *const native_header_names[] = {"time", "head_x", "left_x", "right_x", "rig_x", NULL};

const char *const native_suffixes[FIELD_COUNT][5] = {
    [FIELD_POSITION] = {"x", "y", "z"},
    [FIELD_QUATERNION] = {"qx", "qy", "qz", "qw"},
    [FIELD_VELOCITY] = {"vx", "vy", "vz"},
    [FIELD_ANGULAR_VELOCITY] = {"wx", "wy", "wz"},
    [FIELD_YAW] = {"yaw"},
    [FIELD_SCALE] = {"scale"},
};

static bool has_column(const Sheet *sheet, int member, const char *suffix, char name[MAX_NAME])
{
    g_snprintf(name, MAX_NAME, "%s_%s", member_name(member), suffix);
    return sheet_find(sheet, name) != SHEET_NO_COLUMN;
}

/* One column of a vector calls for all, so that a missing one is an error. */
static void describe_field(cJSON *json, const Sheet *sheet, int member, Field field, bool is_needed)
{
    g_autoptr(cJSON) names = cJSON_CreateArray();
    for (const char *const *suffix = native_suffixes[field]; *suffix; suffix++) {
        char name[MAX_NAME];
        is_needed |= has_column(sheet, member, *suffix, name);
        cJSON_AddItemToArray(names, cJSON_CreateString(name));
    }
    if (is_needed) {
        cJSON_AddItemToObject(json, track_fields[field].key, g_steal_pointer(&names));
    }
}

static void describe_flag(cJSON *json, const Sheet *sheet, int member, const char *key)
{
    char name[MAX_NAME];
    if (member != RIG && has_column(sheet, member, key, name)) {
        cJSON_AddStringToObject(cJSON_AddObjectToObject(json, key), "column", name);
    }
}

static cJSON *describe_member(const Sheet *sheet, int member)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    for (Field field = FIELD_POSITION + 1; field < FIELD_COUNT; field++) {
        if (field_belongs_to(field, member)) {
            describe_field(json, sheet, member, field, false);
        }
    }
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        describe_flag(json, sheet, member, vr_button_names[button]);
    }
    describe_flag(json, sheet, member, "tracked");
    describe_field(json, sheet, member, FIELD_POSITION, json->child && member != RIG);
    return json->child ? g_steal_pointer(&json) : NULL;
}

cJSON *native_format(const Sheet *sheet)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "axes", axes_names[AXES_UNITY]);
    cJSON_AddStringToObject(json, "unit", length_unit_names[UNIT_METRES]);
    cJSON *clock = cJSON_AddObjectToObject(json, "time");
    cJSON_AddStringToObject(clock, "column", "time");
    cJSON_AddStringToObject(clock, "unit", "s");
    bool has_position = false;
    for (int member = 0; member < MEMBER_COUNT; member++) {
        char name[MAX_NAME];
        has_position |=
            has_column(sheet, member, "x", name) || has_column(sheet, member, "y", name);
        cJSON_AddItemToObject(json, member_name(member), describe_member(sheet, member));
    }
    return has_position && sheet_find(sheet, "time") != SHEET_NO_COLUMN ? g_steal_pointer(&json)
                                                                        : NULL;
}

static bool names_column(const cJSON *json, const char *name)
{
    bool names = cJSON_IsString(json) && sheet_name_is(name, json->valuestring);
    for (const cJSON *child = json->child; child && !names; child = child->next) {
        names = names_column(child, name);
    }
    return names;
}

static bool is_lacking(const cJSON *format, Meaning meaning)
{
    static const char *const keys[SAYS_OTHER + 1] = {
        [SAYS_POSITION] = "position", [SAYS_ROTATION] = "quaternion", [SAYS_TRIGGER] = "trigger"};
    if (!json_member(format, "left") && !json_member(format, "right") &&
        meaning.quantity == SAYS_POSITION) {
        return true;
    }
    return keys[meaning.quantity] && meaning.member != UNSAID && meaning.member != RIG &&
           meaning.unknown_words == 0 &&
           !json_member(json_member(format, member_name(meaning.member)), keys[meaning.quantity]);
}

const char *native_overlooked_column(const Sheet *sheet, const cJSON *format)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (char **name = sheet->names; *name; name++) {
        if (!names_column(format, *name)) {
            g_ptr_array_add(others, *name);
        }
    }
    g_autofree Meaning *meanings = meanings_of((char **)others->pdata, (int)others->len);
    for (guint index = 0; index < others->len; index++) {
        if (is_lacking(format, meanings[index])) {
            return others->pdata[index];
        }
    }
    return NULL;
}

bool native_says_inferred(Sheet *sheet)
{
    int column = sheet_find(sheet, NATIVE_INFERRED_COLUMN);
    bool is_inferred = false;
    sheet_rewind(sheet);
    return column != SHEET_NO_COLUMN && sheet_next(sheet, NULL) &&
           sheet_flag(sheet, column, &is_inferred, NULL) && is_inferred;
}
