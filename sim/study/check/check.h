/* Checking one file: a scenario against its golden and its `expect`, or a replay against itself. */
#pragma once

#include "core/model/words.h"
#include "sim/formats/scenario/scenario.h"

/* clang-format off */
#define CHECK_STATUSES(WORD) \
    WORD(CHECK_PASSED, "passed") WORD(CHECK_UPDATED, "updated") WORD(CHECK_SKIPPED, "skipped") \
    WORD(CHECK_FAILED, "failed") WORD(CHECK_ERROR, "error") /* it could not be run or compared */
/* clang-format on */
typedef enum { CHECK_STATUSES(VR_WORD_ENUMERATOR) CHECK_STATUS_COUNT } CheckStatus;
extern const char *const check_status_names[];

typedef struct {
    bool update;
    double tolerance;          /* NAN: exact */
    const TrackFormat *format; /* replaces the scenarios' own; may be NULL */

    /* Lays the user's settings over a scenario, on any thread. */
    bool (*adjust)(const void *context, Scenario *scenario, GError **error);
    const void *context;
} CheckPlan;

typedef struct {
    char *path;
    CheckStatus status;
    GPtrArray *messages; /* why it has that status, other than by the comparison */
    GPtrArray *warnings;
    GPtrArray *inputs;   /* the files and folders that were read, or might have been */
    char *first_run;     /* the name of the first track or player; NULL if it is the only one */
    GError *usage_error; /* the settings do not fit the scenario */
    cJSON *golden;       /* the stored summary; each of these may be NULL */
    cJSON *summary;      /* of the new run; the caller saves it if the status is CHECK_UPDATED */
    cJSON *comparison;
} Check;

/* NULL for JSON that is no scenario and has no golden. Writes nothing. Thread-safe. */
Check *check_file(const char *path, const CheckPlan *plan);
void check_free(Check *check);

static inline bool check_has_failed(const Check *check)
{
    return check->status >= CHECK_FAILED;
}

cJSON *check_json(const Check *check);
