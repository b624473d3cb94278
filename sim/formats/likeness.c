#include "sim/formats/likeness.h"

#include "core/synth/imitate.h"
#include "sim/base/paths.h"
#include "sim/base/start.h"
#include "sim/base/warn.h"

#define SUSPECT_BIAS 10.0 /* deg */

static bool observe_files(const Scenario *scenario, const PlayerGroup *group,
                          const TrackFormat *format, const GPtrArray *files, VrManner *manner,
                          GPtrArray *warnings, GError **error)
{
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(VrTrack) track = track_read(files->pdata[i], format, warnings, error);
        if (!track) {
            return false;
        }
        VrModel model = scenario_model(scenario, track);
        vr_observe(manner, &model, group->model);
    }
    return true;
}

/* What makes the fit less than it seems; NULL if nothing. To g_free. */
static char *doubt_about(const VrManner *manner, VrPlayerModel model)
{
    if (model != VR_DUELIST && manner->right.count < VR_ATTEMPTS_FOR_SPREAD) {
        return g_strdup_printf("a spread takes %d attempts toward a target, and it has %g, so "
                               "`like` leaves the spread to player.skill",
                               VR_ATTEMPTS_FOR_SPREAD, manner->right.count);
    }
    double bias = vec3_length((Vec3){vr_mean_of(manner->right), vr_mean_of(manner->up), 0});
    if (bias > SUSPECT_BIAS) {
        return g_strdup_printf(
            "it misses by %.0f degrees on average, and so will the players unless "
            "player.biasRight and player.biasUp are set to 0; `like` takes it to be "
            "recorded in the scenario as written, without --set or --params",
            bias);
    }
    return NULL;
}

static bool check_manner(const VrManner *manner, VrPlayerModel model, const char *pattern,
                         GPtrArray *warnings, GError **error)
{
    static const char *const deeds[] = {
        [VR_THROWER] = "throw", [VR_ARCHER] = "bow shot", [VR_DUELIST] = "swing"};
    if (manner->speed.count == 0) {
        return fail(error, "%s has no %s in this scenario", pattern, deeds[model]);
    }
    g_autofree char *doubt = doubt_about(manner, model);
    if (doubt) {
        warn(warnings, "%s: %s", pattern, doubt);
    }
    return true;
}

static void list_traits(Likeness *likeness, const VrParams *before, const VrParams *fitted)
{
    likeness->traits = g_new(Trait, vr_param_count);
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        double value = vr_get_param(fitted, info);
        if (value != vr_get_param(before, info)) {
            likeness->traits[likeness->count++] = (Trait){info, value};
        }
    }
}

Likeness *likeness_fit(const Scenario *scenario, const PlayerGroup *group,
                       const TrackFormat *format, GPtrArray *warnings, GError **error)
{
    start_simulator();
    format = format ? format : scenario_track_format(scenario);
    g_autofree char *pattern = path_named_by(scenario_origin(scenario), group->like);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    VrManner manner = {0};
    if (!track_find(pattern, format, files, error) ||
        !observe_files(scenario, group, format, files, &manner, warnings, error) ||
        !check_manner(&manner, group->model, pattern, warnings, error)) {
        return NULL;
    }
    const VrParams *params = scenario_params(scenario);
    VrParams fitted = vr_imitate(scenario_scene(scenario), params, group->model, &manner);
    Likeness *likeness = g_atomic_rc_box_new0(Likeness);
    g_ptr_array_add(files, NULL);
    likeness->files = g_steal_pointer(&files);
    list_traits(likeness, params, &fitted);
    return likeness;
}

Likeness *likeness_acquire(Likeness *likeness)
{
    return g_atomic_rc_box_acquire(likeness);
}

static void clear_likeness(void *data)
{
    Likeness *likeness = data;
    g_ptr_array_unref(likeness->files);
    g_free(likeness->traits);
}

void likeness_release(Likeness *likeness)
{
    g_atomic_rc_box_release_full(likeness, clear_likeness);
}
