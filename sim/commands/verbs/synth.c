#include "sim/base/json.h"
#include "sim/commands/load.h"
#include "sim/commands/verbs.h"
#include "sim/formats/players.h"
#include "sim/formats/track/write.h"

#include <string.h>

static const Option option_out = {.name = "out",
                                  .kind = OPTION_OUTPUT,
                                  .value_name = "FILE",
                                  .meaning = "Where to write the track"};
static const Option option_player = {
    .name = "player",
    .kind = OPTION_TEXT,
    .value_name = "NAME",
    .meaning = "A player, such as novice-3, or a group's first; otherwise the scenario's first"};

static const Player *choose_player(const Command *command, const GPtrArray *players, GError **error)
{
    const char *name = command_text(command, &option_player);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < players->len; i++) {
        const Player *player = players->pdata[i];
        if (!name || strcmp(name, player->name) == 0 || strcmp(name, player->group) == 0) {
            return player;
        }
        g_ptr_array_add(names, player->name);
    }
    if (players->len == 0) {
        fail(error, "%s has no synthetic player; add \"players\": [{\"model\": \"thrower\"}]",
             command->arguments[0]);
    } else {
        refuse_unknown(&(Place){.origins = &(Origins){.top = "--player"}}, "player", name, names,
                       error);
    }
    return NULL;
}

/* The parameters in which the player's runs differ from the scenario's. */
static cJSON *own_params(const Scenario *scenario, const Scenario *own)
{
    cJSON *params = cJSON_CreateObject();
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        if (vr_get_param(scenario_params(own), info) !=
            vr_get_param(scenario_params(scenario), info)) {
            cJSON_AddItemToObject(params, info->key, scenario_get(own, info->key, NULL));
        }
    }
    return params;
}

static void report_params(Command *command, const cJSON *params)
{
    const cJSON *param = NULL;
    cJSON_ArrayForEach (param, params) {
        g_autofree char *value = cJSON_IsString(param) ? g_strdup(param->valuestring)
                                 : cJSON_IsBool(param)
                                     ? g_strdup(cJSON_IsTrue(param) ? "true" : "false")
                                     : g_strdup_printf("%.4g", param->valuedouble);
        bool is_in_track = g_str_has_prefix(param->string, "player.");
        terminal_line(&command->report, STYLE_PLAIN, "  %s = %s%s", param->string, value,
                      is_in_track ? "" : "  (not in the track: --set it to get the same run)");
    }
}

static void report(Command *command, const Player *player, const VrTrack *track, cJSON *params)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "player", player->name);
    cJSON_AddStringToObject(json, "group", player->group);
    cJSON_AddNumberToObject(json, "samples", (double)track->count);
    cJSON_AddNumberToObject(json, "duration", vr_track_duration(track));
    cJSON_AddItemToObject(json, "params", params);
    command_print_json(command, json);
    terminal_line(
        &command->report, STYLE_PLAIN, "Wrote %s: the synthetic player %s, %zu samples over %.1f s",
        command_text(command, &option_out), player->name, track->count, vr_track_duration(track));
    report_params(command, params);
}

static bool write_player(Command *command, const Scenario *scenario, const Player *player,
                         GError **error)
{
    g_autoptr(Scenario) own = player_scenario(player, scenario);
    g_autoptr(VrTrack) track = player_track(player, own, error);
    if (!track) {
        return false;
    }
    track_write_to(command_output(command, &option_out), track);
    report(command, player, track, own_params(scenario, own));
    return true;
}

static bool protect_recordings(Command *command, const GPtrArray *players, GError **error)
{
    for (guint i = 0; i < players->len; i++) {
        const Player *player = players->pdata[i];
        if (player->number == 1 &&
            !outputs_protect_all(command->outputs, player_files(player), error)) {
            return false;
        }
    }
    return true;
}

static bool synth(Command *command, GError **error)
{
    if (!command_output(command, &option_out)) {
        return fail(error, "synth needs --out FILE; - is standard output");
    }
    g_autoptr(TrackFormat) format = NULL;
    g_autoptr(Scenario) scenario = load_scenario(command, command->arguments[0], error);
    if (!scenario || !load_track_format(command, &format, error)) {
        return false;
    }
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) players = players_list(scenario, format, warnings, error);
    if (!players || !protect_recordings(command, players, error)) {
        return false;
    }
    terminal_warn_all(warnings);
    const Player *player = choose_player(command, players, error);
    return player && write_player(command, scenario, player, error);
}

static ExitStatus run(Command *command, GError **error)
{
    return status_of(synth(command, error));
}

const Verb verb_synth = {
    .name = "synth",
    .place = 95,
    .usage = "SCENARIO --out FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "Write a synthetic player's track",
    .description =
        "Under the same settings, the file gives the same hash as the player. Unlike the "
        "player, it cannot adapt to other settings. The player's own parameters are "
        "listed, with those that `like` fitted.",
    .options = OPTIONS(&option_out, &option_player, SCENARIO_OPTIONS, &option_json),
    .examples =
        EXAMPLES({"scenarios/throwers.json --set throw.forceMultiplier=1.7 --out throws.csv",
                  "Throws that were made for this multiplier"},
                 {"scenarios/archers.json --player expert-2 --out shots.csv",
                  "The second archer of a group"}),
    .run = run,
};
