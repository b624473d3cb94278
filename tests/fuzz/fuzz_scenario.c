/* A scenario, and then KEY=VALUE lines as for --set. */
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(Scenario) scenario = fuzzed_scenario(take_first_file(&input));
    g_autofree char *text = g_strndup(input.size ? input.data : "", input.size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; scenario && *line; line++) {
        g_auto(GStrv) setting = g_strsplit(*line, "=", 2);
        if (g_strv_length(setting) == 2) {
            GError *error = NULL;
            bool is_set = scenario_set(scenario, setting[0], setting[1], &error);
            check_outcome(is_set ? scenario : NULL, error);
        }
    }
    return 0;
}
