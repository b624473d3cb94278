/* A small project for tests of the command line, and ways to read what the program wrote. */
#pragma once

#include "sim/base/json_fields.h"
#include "tests/support/program.h"

/* Writes FOLDER/throw.json and FOLDER/throw.csv in the scratch folder, and returns the first as a
 * relative path. A hand at a height of 1.5 m moves level at 5 m/s, and lets a ball go at 0.5 s and
 * z = 2.5. Its exact arc goes through the centre of `dummy` 0.4 s later. `more` are further members
 * of the scenario, each after a comma. */
const char *write_throw(const char *folder, const char *more);

/* Runs a line of sh, in which `vrsim` is the program under test. */
Outcome run_shell(const char *line);

/* It lasts until the test program ends. */
const cJSON *parsed(const char *text);

/* Asserts the exit code, and parses standard output. */
const cJSON *json_of(Outcome outcome, int status);

/* A cell of CSV that has no quotes; rows count from 0 below the header. */
const char *csv_cell(const char *csv, size_t row, const char *column);

size_t count_lines(const char *text);
