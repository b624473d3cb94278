#include "tests/support/commands.h"

enum { RATE = 100, RELEASE_SAMPLE = 50 };

const char *write_throw(const char *folder, const char *more)
{
    g_autoptr(GString) track = g_string_new("time,right_x,right_y,right_z,right_trigger\n");
    for (int sample = 0; sample <= RATE; sample++) {
        g_string_append_printf(track, "%g,0,1.5,%g,%d\n", (double)sample / RATE,
                               5.0 * sample / RATE, sample < RELEASE_SAMPLE);
    }
    scratch_file(formatted("%s/throw.csv", folder), track->str);
    const char *path = formatted("%s/throw.json", folder);
    scratch_json(path, formatted("{'version': 1, 'track': 'throw.csv', 'duration': 2,"
                                 " 'params': {'physics.flight': 'exact', 'physics.rate': 100},"
                                 " 'world': [{'id': 'ground', 'shape': 'plane'}],"
                                 " 'items': [{'id': 'ball', 'kind': 'prop', 'heldBy': 'right'}],"
                                 " 'targets': [{'id': 'dummy', 'shape': 'sphere', 'radius': 0.1,"
                                 " 'position': [0, 0.7152, 4.5]}]%s}",
                                 more));
    return path;
}

Outcome run_shell(const char *line)
{
    const char *script = formatted("PATH=$(dirname \"$0\"):$PATH; %s", line);
    return run_program((const char *const[]){"sh", "-c", script, VRSIM_PROGRAM, NULL});
}

const cJSON *parsed(const char *text)
{
    static GPtrArray *documents;
    documents = documents ? documents : g_ptr_array_new();
    GError *error = NULL;
    cJSON *json = json_parse(text, strlen(text), "the output", &error);
    assert_no_error(error);
    g_ptr_array_add(documents, json);
    return json;
}

const cJSON *json_of(Outcome outcome, int status)
{
    assert_status(outcome, status);
    return parsed(outcome.out);
}

const char *csv_cell(const char *csv, size_t row, const char *column)
{
    assert_true(row + 1 < count_lines(csv));
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    g_auto(GStrv) titles = g_strsplit(lines[0], ",", -1);
    g_auto(GStrv) cells = g_strsplit(lines[row + 1], ",", -1);
    assert_int_equal(g_strv_length(cells), g_strv_length(titles));
    for (size_t index = 0; titles[index]; index++) {
        if (g_str_equal(titles[index], column)) {
            return formatted("%s", cells[index]);
        }
    }
    fail_test("there is no column %s in %s", column, lines[0]);
}

size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}
