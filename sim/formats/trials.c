#include "sim/formats/trials.h"

#include "core/model/params.h"
#include "sim/base/number.h"
#include "sim/base/paths.h"
#include "sim/base/suggest.h"
#include "sim/formats/scenario/document.h"
#include "sim/formats/table/sheet.h"

#include <string.h>

typedef enum { TRACK, SCENARIO, PLAYER, FROM, TO, RELEASE, INTENDED, OBSERVED, ROLE_COUNT } Role;

static const char *const role_names[] = {"track",   "scenario", "player",      "from", "to",
                                         "release", "intended", "observedHit", NULL};

typedef struct {
    Sheet *sheet;
    TrialTable *table;
    char *titles[ROLE_COUNT + 1]; /* what the file calls each role */
    int columns[ROLE_COUNT];
} TableReader;

static void table_reader_clear(TableReader *reader)
{
    g_clear_pointer(&reader->sheet, sheet_free);
    g_clear_pointer(&reader->table, trial_table_free);
    for (int role = 0; role < ROLE_COUNT; role++) {
        g_free(reader->titles[role]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TableReader, table_reader_clear)

static bool take_alias(TableReader *reader, const char *alias, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(alias, "=", 2);
    int role = g_strv_length(parts) == 2 ? find_word(role_names, parts[0]) : VR_NONE;
    if (role == VR_NONE) {
        g_autofree char *names = g_strjoinv(", ", (char **)role_names);
        return fail(error, "--column %s: expected NAME=COLUMN, where NAME is one of %s", alias,
                    names);
    }
    g_free(reader->titles[role]);
    reader->titles[role] = g_strdup(parts[1]);
    return true;
}

static bool find_role(TableReader *reader, Role role, GError **error)
{
    const char *title = reader->titles[role];
    int *column = &reader->columns[role];
    *column = sheet_find(reader->sheet, title);
    if (*column == SHEET_NO_COLUMN && role == OBSERVED) {
        *column = sheet_find(reader->sheet, "observed_hit");
    }
    if (*column == SHEET_NO_COLUMN && role == TRACK) {
        return fail(error, "%s: no column \"%s\"; name the recordings' with --column track=COLUMN",
                    reader->sheet->path, title);
    }
    bool is_aliased = !g_str_equal(title, role_names[role]);
    return !is_aliased || sheet_require(reader->sheet, title, column, error);
}

/* Such as "targets.dummy.z" or "duration". Whether the thing exists is for the scenario to say. */
static bool is_scenario_key(const char *name)
{
    g_autofree char *first = g_strndup(name, strcspn(name, "."));
    const Key *key = find_key(&scenario_table, first);
    return key && (strchr(name, '.') || g_str_equal(name, "duration"));
}

/* A misspelt parameter must not pass for a label, which would change nothing. */
static bool name_other_column(TrialTable *table, int column, const char *name, GError **error)
{
    g_autofree const char **keys = g_new0(const char *, vr_param_count + 1);
    for (size_t index = 0; index < vr_param_count; index++) {
        keys[index] = vr_param_table[index].key;
    }
    int param = find_word(keys, name);
    table->names[column] = g_strdup(param == VR_NONE ? name : keys[param]);
    table->is_setting[column] = param != VR_NONE || is_scenario_key(name);
    if (table->is_setting[column] || !strchr(name, '.')) {
        return true;
    }
    g_autofree char *hint = suggest(name, keys);
    return !*hint ||
           fail(error, "%s: the column \"%s\" is no parameter%s", table->path, name, hint);
}

static bool name_column(TableReader *reader, int column, GError **error)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (reader->columns[role] == column) {
            reader->table->names[column] = g_strdup(role_names[role]);
            return true;
        }
    }
    return name_other_column(reader->table, column, reader->sheet->names[column], error);
}

static bool read_header(TableReader *reader, GError **error)
{
    TrialTable *table = reader->table;
    table->names = g_new0(char *, reader->sheet->column_count + 1);
    table->is_setting = g_new0(bool, reader->sheet->column_count);
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (!find_role(reader, role, error)) {
            return false;
        }
    }
    for (int column = 0; column < reader->sheet->column_count; column++) {
        if (!name_column(reader, column, error)) {
            return false;
        }
        const char *name = table->names[column];
        if (*name && find_word((const char *const *)table->names, name) != column) {
            return fail(error, "%s: two columns are named \"%s\"", table->path, name);
        }
    }
    return true;
}

static bool is_time(const TableReader *reader, int column)
{
    return column == reader->columns[FROM] || column == reader->columns[TO] ||
           column == reader->columns[RELEASE];
}

static char *read_cell(const TableReader *reader, int column, GError **error)
{
    Cell cell = sheet_cell(reader->sheet, column);
    bool is_setting = reader->table->is_setting[column];
    double number = NAN;
    if (!is_time(reader, column) && !(is_setting && cell_any_number(cell, &number))) {
        bool is_value = is_setting || column == reader->columns[INTENDED];
        return is_value && cell_is(cell, "NA") ? g_strdup("")
                                               : sheet_text(reader->sheet, column, error);
    }
    char text[NUMBER_TEXT_SIZE] = "";
    if (!sheet_number(reader->sheet, column, &number, error)) {
        return NULL;
    }
    if (!isnan(number)) {
        number_format(text, number);
    }
    return g_strdup(text);
}

/* NULL if the row has none. */
static const char *role_text(const TableReader *reader, const TrialRow *row, Role role)
{
    int column = reader->columns[role];
    return column != SHEET_NO_COLUMN && *row->cells[column] ? row->cells[column] : NULL;
}

static char *role_path(const TableReader *reader, const TrialRow *row, Role role)
{
    const char *path = role_text(reader, row, role);
    return path ? path_named_by(reader->table->path, path) : NULL;
}

static double role_time(const TableReader *reader, const TrialRow *row, Role role)
{
    const char *text = role_text(reader, row, role);
    return text ? g_ascii_strtod(text, NULL) : NAN;
}

static bool read_observed(const TableReader *reader, TrialRow *row, GError **error)
{
    int column = reader->columns[OBSERVED];
    if (column == SHEET_NO_COLUMN || cell_is_missing(sheet_cell(reader->sheet, column))) {
        return true;
    }
    Cell cell = sheet_cell(reader->sheet, column);
    bool hit = cell_is(cell, "hit");
    bool is_read = hit || cell_is(cell, "miss") || sheet_flag(reader->sheet, column, &hit, error);
    row->observed = hit ? OBSERVED_HIT : OBSERVED_MISS;
    return is_read;
}

static bool read_row(const TableReader *reader, TrialRow *row, GError **error)
{
    row->line = reader->sheet->line;
    row->cells = g_new0(char *, reader->sheet->column_count + 1);
    for (int column = 0; column < reader->sheet->column_count; column++) {
        row->cells[column] = read_cell(reader, column, error);
        if (!row->cells[column]) {
            return false;
        }
    }
    row->track = role_path(reader, row, TRACK);
    row->scenario = role_path(reader, row, SCENARIO);
    row->intended = g_strdup(role_text(reader, row, INTENDED));
    row->from = role_time(reader, row, FROM);
    row->to = role_time(reader, row, TO);
    row->release = role_time(reader, row, RELEASE);
    return row->track ? read_observed(reader, row, error)
                      : sheet_fail(reader->sheet, reader->columns[TRACK], error, "names no track");
}

static bool read_rows(const TableReader *reader, GError **error)
{
    while (sheet_next(reader->sheet, error)) {
        TrialRow *row = g_new0(TrialRow, 1);
        g_ptr_array_add(reader->table->rows, row);
        if (!read_row(reader, row, error)) {
            return false;
        }
    }
    return !reader->sheet->failed &&
           (reader->table->rows->len > 0 || fail(error, "%s: it has no rows", reader->table->path));
}

static void trial_row_free(void *data)
{
    TrialRow *row = data;
    g_free(row->track);
    g_free(row->scenario);
    g_free(row->intended);
    g_strfreev(row->cells);
    g_free(row);
}

TrialTable *trials_read(const char *path, const char *const *aliases, GError **error)
{
    g_auto(TableReader) reader = {.table = g_new0(TrialTable, 1)};
    reader.table->path = g_strdup(path);
    reader.table->rows = g_ptr_array_new_with_free_func(trial_row_free);
    for (int role = 0; role < ROLE_COUNT; role++) {
        reader.titles[role] = g_strdup(role_names[role]);
    }
    for (; *aliases; aliases++) {
        if (!take_alias(&reader, *aliases, error)) {
            return NULL;
        }
    }
    const SheetOptions options = {.expected = (const char *const *)reader.titles};
    reader.sheet = sheet_open(path, &options, error);
    bool is_read = reader.sheet && read_header(&reader, error) && read_rows(&reader, error);
    return is_read ? g_steal_pointer(&reader.table) : NULL;
}

void trial_table_free(TrialTable *table)
{
    g_free(table->path);
    g_strfreev(table->names);
    g_free(table->is_setting);
    g_ptr_array_unref(table->rows);
    g_free(table);
}
