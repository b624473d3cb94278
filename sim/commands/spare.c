#include "sim/commands/spare.h"

#include "sim/base/json.h"
#include "sim/formats/track/sniff.h"

/* No option writes JSON with a version. */
static bool is_scenario_or_golden(const char *path)
{
    bool is_json = g_str_has_suffix(path, ".json") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(cJSON) json = is_json ? json_load(path, NULL) : NULL;
    return json && json_member(json, "version");
}

static bool is_recording(const char *option_name, const char *path)
{
    Sniffed old = track_sniff(path);
    return old == SNIFFED_FOREIGN_TRACK ||
           (old == SNIFFED_NATIVE_TRACK && !g_str_equal(option_name, "out"));
}

bool spare_originals(const char *option_name, const char *path, GError **error)
{
    if (g_str_equal(path, "-")) {
        return true;
    }
    bool is_track = is_recording(option_name, path);
    return !(is_track || is_scenario_or_golden(path)) ||
           fail(error, "--%s would overwrite %s, which is %s: an input, not a result", option_name,
                path, is_track ? "a recording" : "a scenario or a golden");
}
