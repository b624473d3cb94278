#include "sim/formats/players.h"

#include "core/model/limits.h"
#include "core/synth/player.h"
#include "sim/base/warn.h"
#include "sim/formats/likeness.h"

static const PlayerGroup *group_of(const Player *player, const Scenario *scenario)
{
    int count = 0;
    return &scenario_groups(scenario, &count)[player->group_index];
}

static VrPlayer model_of(const Player *player, const Scenario *scenario)
{
    const PlayerGroup *group = group_of(player, scenario);
    return (VrPlayer){group->model, group->attempts, player->name};
}

static char *place_of_group(const Player *player, const Scenario *scenario)
{
    return g_strdup_printf("%s: players[%s]", scenario_origin(scenario), player->group);
}

static Player *player_new(const PlayerGroup *group, int group_index, int number, Likeness *likeness)
{
    Player *player = g_new(Player, 1);
    *player = (Player){g_strdup_printf("%s-%d", group->id, number), g_strdup(group->id),
                       group_index, number, likeness ? likeness_acquire(likeness) : NULL};
    return player;
}

static void player_free(void *data)
{
    Player *player = data;
    g_free(player->name);
    g_free(player->group);
    g_clear_pointer(&player->likeness, likeness_release);
    g_free(player);
}

static bool check_equipped(const Player *player, const Scenario *scenario, GError **error)
{
    const char *lack = vr_player_lacks(scenario_scene(scenario), group_of(player, scenario)->model);
    g_autofree char *place = lack ? place_of_group(player, scenario) : NULL;
    return !lack || fail(error, "%s: %s", place, lack);
}

static void warn_of_caveat(const Player *player, const Scenario *scenario, GPtrArray *warnings)
{
    VrPlayer model = model_of(player, scenario);
    const char *caveat = vr_player_caveat(scenario_scene(scenario), &model);
    if (caveat) {
        g_autofree char *place = place_of_group(player, scenario);
        warn(warnings, "%s: %s", place, caveat);
    }
}

/* The recording was made under the scenario as it is written, whatever is being tried out now. */
static bool fit_first(Player *first, const Scenario *scenario, const TrackFormat *format,
                      GPtrArray *warnings, GError **error)
{
    const PlayerGroup *group = group_of(first, scenario);
    g_autoptr(Scenario) written = scenario_as_written(scenario);
    g_autoptr(Scenario) own = player_scenario(first, written);
    if (!check_equipped(first, own, error)) {
        return false;
    }
    first->likeness = likeness_fit(own, group, format, warnings, error);
    g_autofree char *place = place_of_group(first, scenario);
    g_prefix_error(error, "%s.like: ", place);
    return first->likeness != NULL;
}

GPtrArray *players_list(const Scenario *scenario, const TrackFormat *format, GPtrArray *warnings,
                        GError **error)
{
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(player_free);
    int count = 0;
    const PlayerGroup *groups = scenario_groups(scenario, &count);
    for (int index = 0; index < count; index++) {
        const PlayerGroup *group = &groups[index];
        if (players->len + group->count > MAX_PLAYERS) {
            fail(error, "%s: players: a scenario is limited to %d players",
                 scenario_origin(scenario), MAX_PLAYERS);
            return NULL;
        }
        Player *first = player_new(group, index, 1, NULL);
        g_ptr_array_add(players, first);
        if (!check_equipped(first, scenario, error) ||
            (group->like && !fit_first(first, scenario, format, warnings, error))) {
            return NULL;
        }
        warn_of_caveat(first, scenario, warnings);
        for (int number = 2; number <= group->count; number++) {
            g_ptr_array_add(players, player_new(group, index, number, first->likeness));
        }
    }
    return g_steal_pointer(&players);
}

const char *const *player_files(const Player *player)
{
    static const char *const none[] = {NULL};
    return player->likeness ? (const char *const *)player->likeness->files->pdata : none;
}

Scenario *player_scenario(const Player *player, const Scenario *scenario)
{
    Scenario *own = scenario_copy(scenario);
    for (size_t i = 0; player->likeness && i < player->likeness->count; i++) {
        const Trait *trait = &player->likeness->traits[i];
        scenario_set_default(own, trait->info, trait->value);
    }
    const PlayerGroup *group = group_of(player, scenario);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, group->given) {
        const VrParamInfo *info = vr_find_param(member->string);
        if (info) {
            scenario_set_default(own, info, vr_get_param(&group->params, info));
        }
    }
    return own;
}

VrTrack *player_track(const Player *player, const Scenario *own, GError **error)
{
    if (!check_equipped(player, own, error)) {
        return NULL;
    }
    VrPlayer model = model_of(player, own);
    VrTrack *track = vr_player_track(scenario_scene(own), scenario_params(own), &model);
    if (!track) {
        g_autofree char *place = place_of_group(player, own);
        fail(error,
             "%s: a synthetic track is limited to %g s and %d samples; lower \"attempts\", "
             "player.interval or player.rate",
             place, VR_MAX_DURATION, VR_MAX_SYNTHETIC_SAMPLES);
    }
    return track;
}

bool player_track_depends_on(const Scenario *own, const char *key)
{
    const VrParamInfo *info = vr_find_param(key);
    return !info || vr_player_heeds(scenario_params(own), info);
}

bool players_listed_by(const char *key)
{
    return g_str_has_prefix(key, "players.") &&
           (g_str_has_suffix(key, ".count") || g_str_has_suffix(key, ".like") ||
            g_str_has_suffix(key, ".model"));
}
