/* Runs programs as a user would, in the scratch folder, so that a scratch file's name is its path.
 */
#pragma once

#include "tests/support/files.h"

/* The strings last until the test program ends. */
typedef struct {
    int status; /* the exit code; a program that is killed by a signal fails the test */
    const char *out;
    const char *err;
} Outcome;

/* `arguments` starts with the program, which is looked for on the PATH, and ends with NULL. */
Outcome run_program(const char *const *arguments);

/* run_vrsim("run", "range.json", "--json") */
#define run_vrsim(...) run_program((const char *const[]){VRSIM_PROGRAM, __VA_ARGS__, NULL})

/* Asserts the exit code, and shows standard error if it is another. */
#define assert_status(outcome, expected) check_status(outcome, expected, __FILE__, __LINE__)

/* Asserts exit 2, nothing on standard output, and a message that holds every one of the words. */
#define assert_refused(outcome, ...) \
    check_refused(outcome, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)

void check_status(Outcome outcome, int expected, const char *file, int line);
void check_refused(Outcome outcome, const char *const *words, const char *file, int line);
