/* A verb is one file, verbs/NAME.c, that defines `const Verb verb_NAME`. The build lists them. */
#pragma once

#include "sim/commands/command.h"

#include <limits.h>

typedef enum {
    STATUS_DONE,
    STATUS_FAILED,            /* a comparison failed, or some of many inputs did */
    STATUS_BAD_INPUT,         /* the error is set, and no output is kept */
    STATUS_INTERRUPTED = 130, /* by Ctrl-C; the outputs are kept */
} ExitStatus;

enum { ANY_NUMBER = INT_MAX };

typedef struct {
    const char *command; /* what follows "vrsim VERB" */
    const char *purpose;
} Example;

#define EXAMPLES(...) ((const Example[]){__VA_ARGS__, {NULL, NULL}})

struct Verb {
    const char *name;
    int place;         /* in the help, rising */
    const char *usage; /* its arguments, such as "SCENARIO [TRACK]" */
    int min_arguments, max_arguments;
    const char *summary;          /* one line */
    const char *description;      /* a paragraph, which the help wraps; may be NULL */
    const Option *const *options; /* OPTIONS(...) */
    const Example *examples;      /* EXAMPLES(...) */
    ExitStatus (*run)(Command *command, GError **error);
};

/* By name; NULL-terminated. */
extern const Verb *const verb_list[];

const Verb *verb_find(const char *name, GError **error);

/* The verbs by `place`. */
GPtrArray *verbs_in_order(void);

static inline ExitStatus status_of(bool done)
{
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}
