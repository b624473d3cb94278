#include "sim/formats/scenario/scenario.h"

#include "sim/base/paths.h"
#include "sim/formats/scenario/extends.h"
#include "sim/formats/scenario/settings.h"

/* What no setting changes. It is counted, so that copies share it. */
typedef struct {
    char *origin;
    GPtrArray *files;
    GPtrArray *track_patterns;
    TrackFormat *track_format;
    Document *written;
} Sources;

struct Scenario {
    Sources *sources;
    Document *document;
    VrParams params;
    GSList *set_params; /* the VrParamInfo of each that a setting has given */
};

static Sources *sources_new(const char *origin)
{
    Sources *sources = g_atomic_rc_box_new0(Sources);
    sources->origin = g_strdup(origin);
    sources->files = g_ptr_array_new_with_free_func(g_free);
    sources->track_patterns = g_ptr_array_new_with_free_func(g_free);
    return sources;
}

static void clear_sources(void *data)
{
    Sources *sources = data;
    g_free(sources->origin);
    g_ptr_array_unref(sources->files);
    g_ptr_array_unref(sources->track_patterns);
    g_clear_pointer(&sources->track_format, track_format_free);
    g_clear_pointer(&sources->written, document_release);
}

static void list_track_patterns(Sources *sources, const cJSON *track)
{
    if (cJSON_IsString(track)) {
        g_ptr_array_add(sources->track_patterns,
                        path_named_by(sources->origin, track->valuestring));
    }
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, track) {
        list_track_patterns(sources, element);
    }
}

static bool read_track_format(Sources *sources, const Place *place, GError **error)
{
    g_autofree char *where = place_text(place);
    if (cJSON_IsObject(place->json)) {
        sources->track_format = track_format_from_json(place->json, where, error);
    } else {
        char *path = path_named_by(sources->origin, place->json->valuestring);
        g_ptr_array_add(sources->files, path);
        sources->track_format = track_format_load(path, error);
        g_prefix_error(error, "%s: ", where);
    }
    return sources->track_format != NULL;
}

/* Takes over `json`. */
static bool read_scenario(Scenario *scenario, cJSON *json, GError **error)
{
    Sources *sources = scenario->sources;
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    Origins origins = {sources->origin, files};
    cJSON *merged = resolve_extends(json, &origins, sources->files, error);
    scenario->document = merged ? document_read(merged, &origins, error) : NULL;
    if (!scenario->document) {
        return false;
    }
    sources->written = document_acquire(scenario->document);
    scenario->params = scenario->document->draft.params;
    list_track_patterns(sources, json_member(merged, "track"));
    Place root = {.origins = &origins, .json = merged};
    Place format = place_of(&root, json_member(merged, "trackFormat"));
    return !format.json || read_track_format(sources, &format, error);
}

static Scenario *scenario_new(cJSON *json, Sources *sources, GError **error)
{
    Scenario *scenario = g_new0(Scenario, 1);
    scenario->sources = sources;
    if (!read_scenario(scenario, json, error)) {
        scenario_free(scenario);
        return NULL;
    }
    g_ptr_array_add(sources->files, NULL);
    g_ptr_array_add(sources->track_patterns, NULL);
    return scenario;
}

Scenario *scenario_load(const char *path, GError **error)
{
    cJSON *json = json_load(path, error);
    if (!json) {
        return NULL;
    }
    Sources *sources = sources_new(path);
    g_ptr_array_add(sources->files, g_strdup(path));
    return scenario_new(json, sources, error);
}

Scenario *scenario_from_json(const cJSON *json, const char *origin, GError **error)
{
    return scenario_new(cJSON_Duplicate(json, true), sources_new(origin), error);
}

Scenario *scenario_copy(const Scenario *scenario)
{
    Scenario *copy = g_new(Scenario, 1);
    *copy =
        (Scenario){g_atomic_rc_box_acquire(scenario->sources), document_acquire(scenario->document),
                   scenario->params, g_slist_copy(scenario->set_params)};
    return copy;
}

Scenario *scenario_as_written(const Scenario *scenario)
{
    Document *written = scenario->sources->written;
    Scenario *copy = g_new(Scenario, 1);
    *copy = (Scenario){g_atomic_rc_box_acquire(scenario->sources), document_acquire(written),
                       written->draft.params, NULL};
    return copy;
}

void scenario_free(Scenario *scenario)
{
    if (scenario) {
        g_clear_pointer(&scenario->document, document_release);
        g_atomic_rc_box_release_full(scenario->sources, clear_sources);
        g_slist_free(scenario->set_params);
        g_free(scenario);
    }
}

static void note_set_params(Scenario *scenario, const cJSON *values)
{
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, values) {
        const VrParamInfo *info = vr_find_param(member->string);
        if (info && !g_slist_find(scenario->set_params, info)) {
            scenario->set_params = g_slist_prepend(scenario->set_params, (gpointer)info);
        }
    }
}

static bool apply(Scenario *scenario, const Settings *settings, GError **error)
{
    VrParams params = scenario->params;
    Document *document = document_with_settings(settings, scenario->document,
                                                scenario->sources->origin, &params, error);
    if (!document) {
        return false;
    }
    document_release(scenario->document);
    scenario->document = document;
    scenario->params = params;
    note_set_params(scenario, settings->values);
    return true;
}

bool scenario_set(Scenario *scenario, const char *key, const char *value, GError **error)
{
    return scenario_set_all(scenario, &(Setting){key, value}, 1, error);
}

bool scenario_set_all(Scenario *scenario, const Setting *settings, size_t count, GError **error)
{
    g_autoptr(cJSON) values = cJSON_CreateObject();
    for (size_t i = 0; i < count; i++) {
        g_autofree char *key = g_strstrip(g_strdup(settings[i].key));
        cJSON_AddStringToObject(values, key, settings[i].value);
    }
    return apply(scenario, &(Settings){.values = values}, error);
}

bool scenario_set_from_file(Scenario *scenario, const char *path, GError **error)
{
    g_autoptr(cJSON) values = json_load(path, error);
    return values && apply(scenario, &(Settings){values, path}, error);
}

void scenario_set_default(Scenario *scenario, const VrParamInfo *info, double value)
{
    if (!g_slist_find(scenario->set_params, info)) {
        vr_set_param(&scenario->params, info, value);
    }
}

cJSON *scenario_get(const Scenario *scenario, const char *key, GError **error)
{
    return setting_value(scenario->document, &scenario->params, key, error);
}

const VrParams *scenario_params(const Scenario *scenario)
{
    return &scenario->params;
}

const VrScene *scenario_scene(const Scenario *scenario)
{
    return &scenario->document->draft.scene;
}

VrModel scenario_model(const Scenario *scenario, const VrTrack *track)
{
    return (VrModel){.params = scenario->params,
                     .scene = scenario_scene(scenario),
                     .track = track,
                     .intended_target = VR_NONE};
}

const TrackFormat *scenario_track_format(const Scenario *scenario)
{
    return scenario->sources->track_format;
}

const char *const *scenario_track_patterns(const Scenario *scenario)
{
    return (const char *const *)scenario->sources->track_patterns->pdata;
}

const PlayerGroup *scenario_groups(const Scenario *scenario, int *count)
{
    *count = scenario->document->draft.group_count;
    return scenario->document->draft.groups;
}

const char *scenario_origin(const Scenario *scenario)
{
    return scenario->sources->origin;
}

const char *const *scenario_files(const Scenario *scenario)
{
    return (const char *const *)scenario->sources->files->pdata;
}

const cJSON *scenario_json(const Scenario *scenario)
{
    return scenario->document->json;
}
