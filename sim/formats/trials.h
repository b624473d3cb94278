/* The table of --trials: a row for each run. */
#pragma once

#include "sim/base/error.h"

typedef enum { OBSERVED_NOTHING, OBSERVED_MISS, OBSERVED_HIT } Observed;

typedef struct {
    size_t line;
    char *track, *scenario;   /* relative to the working directory; the scenario may be NULL */
    char *intended;           /* may be NULL */
    double from, to, release; /* NAN unless given */
    Observed observed;
    char **cells; /* as text, with a decimal point in times and settings; "" for none */
} TrialRow;

typedef struct {
    char *path;
    char **names;     /* of the columns; those with a meaning are spelt as the manual does */
    bool *is_setting; /* by column: it is a key that --set takes */
    GPtrArray *rows;  /* of TrialRow */
} TrialTable;

/* Each of the NULL-terminated `aliases` is NAME=COLUMN, for a table that has its own name for a
 * column, as in "track=file". */
TrialTable *trials_read(const char *path, const char *const *aliases, GError **error);
void trial_table_free(TrialTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrialTable, trial_table_free)
