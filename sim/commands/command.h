/* One use of a verb: what the user typed, checked, and the outputs that they asked for, open. */
#pragma once

#include "sim/base/json.h"
#include "sim/base/outputs.h"
#include "sim/base/terminal.h"
#include "sim/commands/options.h"

typedef struct Verb Verb;
typedef struct GivenOption GivenOption;

typedef struct {
    const Verb *verb;
    char **arguments; /* NULL-terminated, and as many as the verb allows */
    int argument_count;
    GivenOption *given; /* one for each of the verb's options */

    /* They are kept when the verb ends, unless with an error. Files among the arguments and the
     * options are protected already; the verb protects any other that it reads. */
    Outputs *outputs;

    /* What people read. It is printed at the end, unless --json or an output has taken standard
     * output. */
    Terminal report;
} Command;

/* `words` start with the verb's name, and end with NULL. Clear the command even on failure. */
bool command_parse(Command *command, const Verb *verb, char *const *words, GError **error);
bool command_open_outputs(Command *command, GError **error);
bool command_commit_outputs(Command *command, GError **error);
void command_clear(Command *command);

/* An option that the verb does not take counts as not given. */
bool command_has(const Command *command, const Option *option);

/* Every value given, in order; NULL-terminated. */
const char *const *command_values(const Command *command, const Option *option);

/* The last value given, or NULL. */
const char *command_text(const Command *command, const Option *option);
double command_number(const Command *command, const Option *option, double fallback);

/* NULL if it was not asked for. */
Output *command_output(const Command *command, const Option *option);

int command_jobs(const Command *command);

/* Does nothing without --json. */
void command_print_json(const Command *command, const cJSON *json);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Command, command_clear)
