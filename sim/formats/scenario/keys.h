/* The keys of a scenario file, declared once. Reading, checking, `extends`, `--set`, the JSON
 * Schema and the reference all follow these tables. */
#pragma once

#include "core/model/limits.h"
#include "core/model/params.h"
#include "core/model/scene.h"
#include "sim/formats/scenario/place.h"

/* Each comment gives the field that the key fills. */
typedef enum {
    KEY_NUMBER,    /* double */
    KEY_COUNT,     /* int */
    KEY_FLAG,      /* bool */
    KEY_WORD,      /* int or enum: the index in `words` */
    KEY_TEXT,      /* const char * */
    KEY_VECTOR,    /* Vec3, with the range on each part */
    KEY_ROTATION,  /* Quat */
    KEY_REFERENCE, /* int: the index of a thing in `list`, which must be an earlier list */
    KEY_OBJECT,    /* a struct, by `table` */
    KEY_ROWS,      /* an array of them, and its length at `count_offset` */
    KEY_THINGS,    /* the same, each with an id that is unique in the scenario */
    KEY_PARAMS,    /* VrParams */
    KEY_OTHER,     /* none: it stays in the document, once `check` has passed it */
} KeyType;

typedef struct KeyTable KeyTable;

typedef struct {
    const char *name;
    KeyType type;
    size_t offset; /* in the draft */
    double min, max;
    const char *unit; /* may be NULL */
    const char *meaning;
    bool required;
    const char *fallback;     /* describes a default that is no fixed value */
    const char *const *words; /* NULL-terminated */
    const char *list;
    const KeyTable *table;
    size_t count_offset;
    bool (*check)(const Place *place, GError **error);
    const char *schema; /* of KEY_OTHER, as JSON text */
} Key;

/* An object is read into a draft: a struct that begins with the model's own, and goes on with
 * whatever must be gathered before that can be completed. Every function is optional. */
struct KeyTable {
    const char *noun; /* "target" */
    const Key *keys;  /* they are read in this order */
    size_t key_count;
    size_t size, draft_size;
    bool numbers_ids; /* things without an id become "launch1", "launch2" and so on */

    /* Sets the defaults. */
    void (*start)(void *draft);
    /* Checks the keys against each other, and completes the model's struct. */
    bool (*finish)(const Place *place, void *draft, GError **error);
    /* The time by which a list of things is sorted. */
    double (*order)(const void *draft);
    /* Makes an inherited object fit the changes that it is about to get. Neither is checked yet. */
    void (*adapt)(cJSON *inherited, const cJSON *changes);
};

#define TABLE_KEYS(array) .keys = (array), .key_count = G_N_ELEMENTS(array)

/* Ranges with their units, and rows that many tables have. */
/* clang-format off */
#define COORDINATE_RANGE .min = -VR_MAX_COORDINATE, .max = VR_MAX_COORDINATE, .unit = "m"
#define SIZE_RANGE       .min = VR_MIN_SIZE, .max = VR_MAX_SIZE, .unit = "m"
#define ANGLE_RANGE      .min = -1e6, .max = 1e6, .unit = "deg"
#define TIME_RANGE       .min = 0, .max = VR_MAX_DURATION, .unit = "s"
#define MOMENT_RANGE     .min = -VR_MAX_DURATION, .max = VR_MAX_DURATION, .unit = "s"

#define ID_KEY(Draft, field) \
    {"id", KEY_TEXT, offsetof(Draft, field), .required = true, .meaning = "Its name, unique in the scenario"}
#define POSITION_KEY(Draft, field) \
    {"position", KEY_VECTOR, offsetof(Draft, field), COORDINATE_RANGE, .meaning = "Its centre"}
#define ROTATION_KEY(Draft, field) \
    {"rotation", KEY_ROTATION, offsetof(Draft, field), ANGLE_RANGE, .meaning = "Three Euler angles, or a quaternion"}
#define SURFACE_KEY(Draft, field) \
    {"surface", KEY_WORD, offsetof(Draft, field), .words = vr_surface_names, .meaning = "What an impact on it sounds like"}
/* clang-format on */

enum { SCENARIO_VERSION = 1 };

/* The file as a whole, which leads to every other table. */
extern const KeyTable scenario_table;

/* Any object may have a member of this name, which nothing reads. */
bool is_note(const cJSON *member);

/* NULL if there is no such key, or no table. */
const Key *find_key(const KeyTable *table, const char *name);

/* A parameter as a key whose draft is a VrParams. */
Key key_of_param(const VrParamInfo *info);

/* A draft with the defaults. To g_free. */
void *new_draft(const KeyTable *table);

/* Such as "number" or "list". */
const char *key_type_name(const Key *key);

/* What the key takes, in words: "0 to 100", "unity, godot, unreal or exact". To g_free. */
char *key_range_text(const Key *key);

/* The index of a word in any letter case, or VR_NONE. */
int find_word(const char *const *words, const char *word);
