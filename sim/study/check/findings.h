/* What was found in checking one file. */
#pragma once

#include "core/model/words.h"
#include "sim/study/single/chosen_track.h"

/* clang-format off */
#define CHECK_STATUSES(WORD) \
    WORD(CHECK_PASSED, "passed") WORD(CHECK_UPDATED, "updated") WORD(CHECK_SKIPPED, "skipped") \
    WORD(CHECK_FAILED, "failed") WORD(CHECK_ERROR, "error") /* it could not be run or compared */
/* clang-format on */
typedef enum { CHECK_STATUSES(VR_WORD_ENUMERATOR) CHECK_STATUS_COUNT } CheckStatus;
extern const char *const check_status_names[];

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

Check *check_new(const char *path);
void check_free(Check *check);

/* Adds a message. The worst status stays. */
void check_conclude(Check *check, CheckStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Keeps the inputs and warnings of a track. */
void check_note_choice(Check *check, const ChosenTrack *chosen);

/* `paths` is NULL-terminated. */
void check_note_inputs(Check *check, const char *const *paths);

static inline bool check_has_failed(const Check *check)
{
    return check->status >= CHECK_FAILED;
}

cJSON *check_json(const Check *check);
