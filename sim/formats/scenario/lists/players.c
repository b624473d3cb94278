#include "sim/formats/scenario/lists/players.h"

enum { MAX_COUNT = 10000, MAX_ATTEMPTS = 10000, DEFAULT_ATTEMPTS = 40 };

static const char *const model_names[] = VR_WORD_LIST(VR_PLAYER_MODEL_WORDS);

/* clang-format off */
static const Key player_keys[] = {
    ID_KEY(PlayerGroup, id),
    {"model",    KEY_WORD,   offsetof(PlayerGroup, model), .words = model_names, .required = true, .meaning = "What its players do"},
    {"count",    KEY_COUNT,  offsetof(PlayerGroup, count),    1, MAX_COUNT,    .meaning = "How many players it has"},
    {"attempts", KEY_COUNT,  offsetof(PlayerGroup, attempts), 1, MAX_ATTEMPTS, .meaning = "How many throws, shots or parries each makes"},
    {"like",     KEY_TEXT,   offsetof(PlayerGroup, like),   .meaning = "A recording, or a pattern of them, whose speed, bias and spread its players take"},
    {"params",   KEY_PARAMS, offsetof(PlayerGroup, params), .meaning = "Values of parameters in its runs; they replace the scenario's, but not the command line's"},
};
/* clang-format on */

static void start_group(void *draft)
{
    *(PlayerGroup *)draft = (PlayerGroup){.count = 1, .attempts = DEFAULT_ATTEMPTS};
}

static bool finish_group(const Place *place, void *draft, GError **error)
{
    PlayerGroup *group = draft;
    group->given = json_member(place->json, "params");
    Place like = place_of_member(place, "like");
    if (group->like && !*group->like) {
        return refuse_value(&like, "a path", error);
    }
    return true;
}

const KeyTable player_table = {
    .noun = "player",
    TABLE_KEYS(player_keys),
    .size = sizeof(PlayerGroup),
    .draft_size = sizeof(PlayerGroup),
    .numbers_ids = true,
    .start = start_group,
    .finish = finish_group,
};
