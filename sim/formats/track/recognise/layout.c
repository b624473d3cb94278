/* How a recording is laid out: a row for all devices, a row for each, or a file for each. */
#include "sim/base/json.h"
#include "sim/base/warn.h"
#include "sim/formats/track/find.h"
#include "sim/formats/track/recognise/survey.h"

#include <string.h>

static const int member_order[MEMBER_COUNT] = {VR_HEAD, VR_LEFT, VR_RIGHT, RIG};

static Survey survey_new(Sheet *sheet)
{
    return (Survey){sheet, meanings_of(sheet->names, sheet->column_count)};
}

static void survey_clear(Survey *survey)
{
    g_free(survey->meanings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

/* A column whose cells name devices, and the word for each. */
typedef struct {
    int column;
    char *words[VR_DEVICE_COUNT];
} Labels;

static void labels_clear(Labels *labels)
{
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        g_clear_pointer(&labels->words[device], g_free);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Labels, labels_clear)

/* Returns how many devices the column names. It gives up on one that holds other things. */
static int read_labels(Sheet *sheet, Labels *labels)
{
    enum { MAX_OTHER_WORDS = 16 };
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int count = 0;
    sheet_rewind(sheet);
    for (int row = 0; row < SURVEYED_ROWS && g_hash_table_size(seen) < MAX_OTHER_WORDS &&
                      sheet_next(sheet, NULL);
         row++) {
        char *word = sheet_text(sheet, labels->column, NULL);
        int device = word && g_hash_table_add(seen, word) ? device_named(word) : UNSAID;
        if (device != UNSAID && !labels->words[device]) {
            labels->words[device] = g_strdup(word);
            count++;
        }
    }
    return count;
}

static Labels find_labels(const Survey *survey)
{
    enum { MAX_TRIED = 32 };
    Labels best = {.column = SHEET_NO_COLUMN};
    int most = 0;
    for (int column = 0, tried = 0; column < survey->sheet->column_count && tried < MAX_TRIED;
         column++) {
        if (survey->meanings[column].quantity != SAYS_NOTHING) {
            continue;
        }
        tried++;
        Labels labels = {.column = column};
        int count = read_labels(survey->sheet, &labels);
        labels_clear(count > most ? &best : &labels);
        best = count > most ? labels : best;
        most = MAX(most, count);
    }
    return best;
}

static void add_where(cJSON *json, const Survey *survey, const Labels *labels, VrDevice device)
{
    cJSON *where = cJSON_AddObjectToObject(json, "where");
    cJSON_AddStringToObject(where, "column", survey->sheet->names[labels->column]);
    cJSON_AddStringToObject(where, "equals", labels->words[device]);
}

/* The first file's time is the format's, and another that differs is its device's own. */
static double add_time(cJSON *member, const Survey *survey, int where_column, Proposal *proposal)
{
    double step = 0;
    g_autoptr(cJSON) time = propose_time(survey, where_column, &step, proposal->doubts);
    const cJSON *shared = json_member(proposal->format, "time");
    if (!shared) {
        cJSON_AddItemToObject(proposal->format, "time", g_steal_pointer(&time));
    } else if (!cJSON_Compare(time, shared, true)) {
        cJSON_AddItemToObject(member, "time", g_steal_pointer(&time));
    }
    return step;
}

static bool has_loose_buttons(const Survey *survey)
{
    for (int column = 0; column < survey->sheet->column_count; column++) {
        Meaning meaning = survey->meanings[column];
        if (meaning.member == UNSAID && meaning.quantity == SAYS_TRIGGER) {
            return true;
        }
    }
    return false;
}

/* Beside a head, a position that names no device may be the one hand's. */
static void propose_only_hand(const Survey *survey, Findings *findings)
{
    Proposal *proposal = findings->proposal;
    if (cJSON_AddItemToObject(proposal->format, "right",
                              propose_member(survey, VR_RIGHT, UNSAID, findings))) {
        warn(proposal->doubts, "no name says left or right: check the columns of \"right\"");
    } else {
        warn(proposal->doubts, "no columns look like a hand's: add \"left\" or \"right\"");
    }
}

static bool propose_named_devices(const Survey *survey, Findings *findings)
{
    cJSON *format = findings->proposal->format;
    bool has_any = false;
    for (int index = 0; index < MEMBER_COUNT; index++) {
        int member = member_order[index];
        has_any |= cJSON_AddItemToObject(format, member_name(member),
                                         propose_member(survey, member, member, findings));
    }
    cJSON *right = cJSON_GetObjectItem(format, "right");
    cJSON *left = cJSON_GetObjectItem(format, "left");
    if (has_any && !right && !left) {
        propose_only_hand(survey, findings);
    } else if (has_any && has_loose_buttons(survey)) {
        propose_flags(right ? right : left, survey, UNSAID, findings);
        warn(right && left ? findings->proposal->doubts : NULL,
             "a button's name does not say its hand: check that it is the right's");
    }
    return has_any;
}

static bool propose_file(const Survey *survey, Findings *findings)
{
    Proposal *proposal = findings->proposal;
    if (propose_named_devices(survey, findings)) {
        add_time(NULL, survey, SHEET_NO_COLUMN, proposal);
        return true;
    }
    g_autoptr(cJSON) member = propose_member(survey, VR_RIGHT, UNSAID, findings);
    if (!member) {
        return false;
    }
    g_auto(Labels) labels = find_labels(survey);
    add_time(NULL, survey, labels.column, proposal);
    for (int index = 0; index < VR_DEVICE_COUNT; index++) {
        if (labels.words[member_order[index]]) {
            cJSON *copy = cJSON_Duplicate(member, true);
            add_where(copy, survey, &labels, member_order[index]);
            cJSON_AddItemToObject(proposal->format, member_name(member_order[index]), copy);
        }
    }
    if (labels.column == SHEET_NO_COLUMN) {
        int device = device_of_file(survey->sheet->path);
        warn(device == UNSAID ? proposal->doubts : NULL,
             "no name says which device this is: check that it is the \"right\" hand");
        cJSON_AddItemToObject(proposal->format, member_name(device == UNSAID ? VR_RIGHT : device),
                              g_steal_pointer(&member));
    }
    return true;
}

static bool propose_device_file(const Survey *survey, const char *name, Findings *findings)
{
    Proposal *proposal = findings->proposal;
    int device = device_of_file(name);
    cJSON *member = propose_member(survey, device, device, findings);
    member = member ? member : propose_member(survey, device, UNSAID, findings);
    if (member && json_member(proposal->format, member_name(device))) {
        warn(proposal->doubts, "%s is one more file of \"%s\": state which to use", name,
             member_name(device));
        cJSON_Delete(member);
    } else if (member) {
        cJSON_AddStringToObject(member, "file", name);
        add_time(member, survey, SHEET_NO_COLUMN, proposal);
        cJSON_AddItemToObject(proposal->format, member_name(device), member);
    }
    return member != NULL;
}

static void propose_grab_log(const Survey *survey, const char *name, Proposal *proposal)
{
    const double longest_frame = 0.05;
    g_auto(Labels) labels = find_labels(survey);
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        cJSON *member = cJSON_GetObjectItem(proposal->format, member_name(hand));
        if (member && labels.words[hand] && !json_member(member, "trigger")) {
            cJSON *trigger = cJSON_AddObjectToObject(member, "trigger");
            cJSON_AddStringToObject(trigger, "file", name);
            add_where(trigger, survey, &labels, hand);
            warn(add_time(trigger, survey, labels.column, proposal) > longest_frame
                     ? proposal->doubts
                     : NULL,
                 "%s has no row for each held frame: state the %s trigger's \"column\", \"equals\" "
                 "and \"until\"",
                 name, member_name(hand));
        }
    }
}

static bool propose_entry(Recording *recording, const char *path, bool as_log, Findings *findings)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool is_wanted = as_log ? strstr(lower, "grab") != NULL : device_of_file(name) != UNSAID;
    Sheet *sheet = is_wanted ? recording_sheet(recording, name, NULL, NULL) : NULL;
    if (!sheet) {
        return false;
    }
    g_auto(Survey) survey = survey_new(sheet);
    if (as_log) {
        propose_grab_log(&survey, name, findings->proposal);
    }
    return as_log || propose_device_file(&survey, name, findings);
}

static bool propose_folder(Recording *recording, Findings *findings, GError **error)
{
    g_autoptr(GPtrArray) entries = find_entries(recording->path, error);
    if (!entries) {
        return false;
    }
    bool has_device = false;
    for (guint index = 0; index < entries->len; index++) {
        has_device |= propose_entry(recording, entries->pdata[index], false, findings);
    }
    for (guint index = 0; has_device && index < entries->len; index++) {
        propose_entry(recording, entries->pdata[index], true, findings);
    }
    return has_device || fail(error,
                              "%s: it is a folder, and no table in it is named after a device; "
                              "give one file, or a format that names each",
                              recording->path);
}

/* The XR Motion Dataset Catalogue prescribes these names together with its axes and unit. */
static void heed_known_layouts(const Sheet *sheet, Findings *findings)
{
    if (sheet_find(sheet, "delta_time_ms") != SHEET_NO_COLUMN &&
        sheet_find(sheet, "right_hand_rot_w") != SHEET_NO_COLUMN) {
        findings->axes = AXES_OPENXR;
        findings->length_unit = UNIT_CENTIMETRES;
    }
}

bool propose_layout(Recording *recording, Findings *findings, GError **error)
{
    if (g_file_test(recording->path, G_FILE_TEST_IS_DIR)) {
        return propose_folder(recording, findings, error);
    }
    Sheet *sheet = recording_sheet(recording, NULL, NULL, error);
    if (!sheet) {
        return false;
    }
    g_auto(Survey) survey = survey_new(sheet);
    heed_known_layouts(sheet, findings);
    if (!sheet->header.start) {
        return fail(error,
                    "%s: it has no header, so it needs a format that gives its columns by number, "
                    "as in \"position\": [\"2\", \"3\", \"4\"]",
                    recording->path);
    }
    return propose_file(&survey, findings) ||
           fail(error,
                "%s: no columns look like a position; a native track has \"time\", \"right_x\", "
                "\"right_y\", \"right_z\" and so on, and any other table needs a format",
                recording->path);
}
