/* vrsim_describe COMPLETE_SH: a step of the build. It writes the man page, the bash completion and
 * the JSON Schema into the working directory. */
#include "sim/base/json.h"
#include "sim/base/output.h"
#include "sim/base/terminal.h"
#include "sim/formats/scenario/schema.h"
#include "sim/package/descriptions.h"

#include <stdlib.h>

static bool describe(const char *logic_path, GError **error)
{
    g_autofree char *logic = NULL;
    if (!g_file_get_contents(logic_path, &logic, NULL, error)) {
        return false;
    }
    g_autoptr(GString) completion = g_string_new(logic);
    write_completion_words(completion);

    g_autoptr(GString) page = g_string_new(NULL);
    write_man_page(page);

    g_autoptr(cJSON) schema = scenario_schema();

    return output_save("vrsim.bash", completion->str, error) &&
           output_save("vrsim.1", page->str, error) &&
           json_save("scenario.schema.json", schema, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc == 2 && describe(argv[1], &error)) {
        return EXIT_SUCCESS;
    }
    terminal_error(error ? error->message : "usage: vrsim_describe COMPLETE_SH");
    return EXIT_FAILURE;
}
