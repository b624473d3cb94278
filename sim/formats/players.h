/* A scenario's synthetic players, which stand in for recordings:
 *
 *     g_autoptr(GPtrArray) players = players_list(scenario, NULL, warnings, error);
 *     g_autoptr(Scenario) own = player_scenario(players->pdata[0], scenario);
 *     g_autoptr(VrTrack) track = player_track(players->pdata[0], own, error);
 *     VrModel model = scenario_model(own, track);
 *
 * Later wins: the scenario's `params`, what `like` fitted, the group's `params`, and any setting
 * from the command line, whenever it is made. */
#pragma once

#include "sim/formats/scenario/scenario.h"

enum { MAX_PLAYERS = 100000 };

typedef struct Likeness Likeness;

/* Read-only, so threads may share it. */
typedef struct {
    char *name;  /* "novice-3" */
    char *group; /* "novice" */
    int group_index;
    int number;         /* in the group, from 1 */
    Likeness *likeness; /* NULL without `like` */
} Player;

/* Of Player, group by group; empty if the scenario has none. It reads and fits the recordings that
 * `like` names, with `format` or, if that is NULL, the scenario's. `warnings` may be NULL. */
GPtrArray *players_list(const Scenario *scenario, const TrackFormat *format, GPtrArray *warnings,
                        GError **error);

/* The recordings that the player was fitted to, to protect from outputs; NULL-terminated. */
const char *const *player_files(const Player *player);

/* The functions below are thread-safe, and take the listed scenario or any copy of it. */

/* A copy with the player's own parameters, for their runs. */
Scenario *player_scenario(const Player *player, const Scenario *scenario);

/* A finished track. `own` comes from player_scenario. */
VrTrack *player_track(const Player *player, const Scenario *own, GError **error);

/* False if no value of this key of scenario_set changes the track, so that one track serves all. */
bool player_track_depends_on(const Scenario *own, const char *key);

/* Whether a key decides who the players are, as "players.novice.count" does. Such a key must be
 * set before players_list, so a study has to refuse to vary it. */
bool players_listed_by(const char *key);
