/* Plays a scenario with one of its synthetic players. */
#pragma once

#include "sim/formats/players.h"
#include "tests/support/play.h"

#define EXACT "player.spreadRight=0 player.spreadUp=0 player.personalBias=0 player.tremor=0 "

/* Of the first player. */
static inline VrTrack *track_of(const char *json, const char *settings)
{
    g_autoptr(Scenario) scenario = scenario_of(json, settings);
    GError *error = NULL;
    g_autoptr(GPtrArray) players = players_list(scenario, NULL, NULL, &error);
    assert_no_error(error);
    g_autoptr(Scenario) own = player_scenario(players->pdata[0], scenario);
    VrTrack *track = player_track(players->pdata[0], own, &error);
    assert_no_error(error);
    return track;
}

static inline Played *act(const char *json, const char *settings)
{
    g_autoptr(VrTrack) track = track_of(json, settings);
    return play(json, track, settings);
}

/* A scenario of one player, one held item and one target, each given by the rest of its keys. */
static inline const char *range_of(const char *model, int attempts, const char *item,
                                   const char *target)
{
    return formatted("{'players': [{'id': 'p', 'model': '%s', 'attempts': %d}],"
                     " 'world': [" GROUND "], 'items': [{'id': 'item', %s}],"
                     " 'targets': [{'id': 't', 'radius': 0.3, %s}]}",
                     model, attempts, item, target);
}

#define AXE "'kind': 'axe', 'heldBy': 'right', 'refill': true"
#define BOW "'kind': 'bow', 'heldBy': 'left'"

typedef struct {
    double mean, deviation;
} Spread;

#define spread_of(played, field) spread_at(played, offsetof(VrAttempt, field))

static inline Spread spread_at(const Played *played, size_t offset)
{
    double count = (double)played->attempts.count;
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < played->attempts.count; i++) {
        double value = G_STRUCT_MEMBER(double, &played->attempts.at[i], offset);
        sum += value;
        squares += value * value;
    }
    return (Spread){sum / count, sqrt(vr_max(squares - sum * sum / count, 0) / (count - 1))};
}
