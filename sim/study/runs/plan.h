/* A study, ready to be played: its design, and what each trial plays. */
#pragma once

#include "sim/formats/players.h"
#include "sim/formats/trials.h"
#include "sim/study/runs/design.h"

/* With neither a track nor a player, a trial plays only the scenario's launches. */
typedef struct {
    const Scenario *scenario;
    const TrackFormat *format; /* may be NULL */
    const Player *player;      /* NULL unless it is synthetic */
    const TrialTable *table;   /* both NULL unless it comes from a table of trials */
    const TrialRow *row;
    char *error; /* NULL unless it is known that it cannot be played */
} Trial;

typedef struct {
    Design design;
    VR_LIST(Trial) trials;
    GPtrArray *tables;
    GPtrArray *players; /* NULL unless they were listed */
} Plan;

Plan plan_new(void);
void plan_clear(Plan *plan);

/* The plan borrows scenarios and formats. A NULL format stands for the scenario's. A pattern that
 * finds nothing becomes a trial with an error. A file that two of them name counts once. */
void plan_add_tracks(Plan *plan, const char *const *patterns, const Scenario *scenario,
                     const TrackFormat *format);

/* The scenario's own tracks or players. */
bool plan_add_own(Plan *plan, const Scenario *scenario, const TrackFormat *format,
                  GPtrArray *warnings, GError **error);

/* The table must be one of the plan's. Fails if the scenario cannot take the row's settings. */
bool plan_add_row(Plan *plan, const TrialTable *table, const TrialRow *row,
                  const Scenario *scenario, const TrackFormat *format, GError **error);

/* Fills empty cells from each trial's path: a named capture gives the column of that name, and the
 * first without a name the player. */
bool plan_label_by_path(Plan *plan, const char *expression, GError **error);

/* Call it last. Without `by`, the groups are those of synthetic players, or else the players. */
bool plan_finish(Plan *plan, GError **error);

/* NULL if it plays no recording. */
const char *plan_track(const Plan *plan, size_t trial);

/* The scenario with the trial's own settings, and then these. Thread-safe. */
Scenario *trial_scenario(const Trial *trial, const Setting *settings, size_t count, GError **error);

/* VR_NONE unless the trial names a target; fails if the scenario has no such. */
bool trial_intended_target(const Trial *trial, const Scenario *scenario, int *target,
                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
