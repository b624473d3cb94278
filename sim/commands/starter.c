#include "sim/commands/starter.h"

#include "sim/base/litter.h"
#include "sim/base/output.h"
#include "sim/base/paths.h"
#include "sim/formats/golden.h"
#include "sim/formats/scenario/schema.h"
#include "sim/study/check/check.h"

#include <errno.h>
#include <glib/gstdio.h>

#define SCHEMA_NAME "scenario.schema.json"

static bool copy(const char *example, const char *path, GError **error)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(example, &text, NULL, error) && output_save(path, text, error);
}

static bool copy_script(const char *example, const char *path, GError **error)
{
    return copy(example, path, error) &&
           (g_chmod(path, 0755) == 0 || fail(error, "%s: %s", path, g_strerror(errno)));
}

static bool copy_scenario(const char *example, const char *path, GError **error)
{
    g_autofree char *original = NULL;
    if (!g_file_get_contents(example, &original, NULL, error)) {
        return false;
    }
    g_autoptr(GString) text = g_string_new(original);
    g_string_replace(text, "{", "{\n  \"$schema\": \"" SCHEMA_NAME "\",", 1);
    return output_save(path, text->str, error);
}

static bool write_schema(const char *example G_GNUC_UNUSED, const char *path, GError **error)
{
    g_autoptr(cJSON) schema = scenario_schema();
    return json_save(path, schema, error);
}

static bool leave_as_it_is(const void *context G_GNUC_UNUSED, Scenario *scenario G_GNUC_UNUSED,
                           GError **error G_GNUC_UNUSED)
{
    return true;
}

static bool write_golden(const char *example G_GNUC_UNUSED, const char *path, GError **error)
{
    g_autofree char *scenario = golden_scenario_path(path);
    Check *check = check_file(
        scenario, &(CheckPlan){.update = true, .tolerance = NAN, .adjust = leave_as_it_is});
    bool done = check && check->status == CHECK_UPDATED
                    ? golden_save(path, check->summary, error)
                    : fail(error, "the example does not play as it should; install vrsim again");
    g_clear_pointer(&check, check_free);
    return done;
}

const StarterFile starter_files[] = {
    {"scenarios/throwing-range.json", "An example to make your own", copy_scenario},
    {"recordings/throws.csv", "The synthetic throws that it plays", copy},
    {"scenarios/throwing-range" GOLDEN_SUFFIX, "How it plays now", write_golden},
    {"scenarios/" SCHEMA_NAME, "Completion for your editor", write_schema},
    {"scenarios/presets", "How each toolkit throws, for --params", copy},
    {"scenarios/README.md", "What to do next", copy},
    {".github/workflows/vrsim.yml", "A CI job that checks the goldens", copy},
    {"ci/install-vrsim", "Builds vrsim for that job, or any other", copy_script},
    {0},
};

/* It is beside the program in a build, and one level up once installed. */
static char *find_examples(GError **error)
{
    static const char *const places[] = {"share/vrsim/starter", "../share/vrsim/starter"};
    g_autofree char *called = g_find_program_in_path(g_get_prgname());
    g_autofree char *program = path_destination(called ? called : g_get_prgname());
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *examples = NULL;
    for (size_t index = 0; index < G_N_ELEMENTS(places); index++) {
        g_free(examples);
        examples = g_canonicalize_filename(places[index], folder);
        if (g_file_test(examples, G_FILE_TEST_IS_DIR)) {
            return g_steal_pointer(&examples);
        }
    }
    fail(error, "%s: the example is not there; install vrsim with cmake --install or its package",
         examples);
    return NULL;
}

/* A link that leads nowhere counts. */
static bool exists(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

/* What has been made is removed again if the rest fails, or if a signal ends the program. */
static void note_made(GPtrArray *made, const char *path)
{
    g_ptr_array_add(made, g_strdup(path));
    litter_add(made->pdata[made->len - 1]);
}

static bool make_folder_of(const char *path, GPtrArray *made, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (exists(folder) || g_str_equal(folder, path)) {
        return g_file_test(folder, G_FILE_TEST_IS_DIR) || fail(error, "%s is not a folder", folder);
    }
    if (!make_folder_of(folder, made, error)) {
        return false;
    }
    /* A name such as "new/." comes to exist with its parent. */
    if (exists(folder)) {
        return true;
    }
    if (g_mkdir(folder, 0777) != 0) {
        return fail(error, "%s: %s", folder, g_strerror(errno));
    }
    note_made(made, folder);
    return true;
}

/* An example that is a folder stands for each of its files. */
static bool write_entry(const StarterFile *file, const char *example, const char *path,
                        GPtrArray *made, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(example, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner_example = g_build_filename(example, name, NULL);
        g_autofree char *inner_path = g_build_filename(path, name, NULL);
        if (!write_entry(file, inner_example, inner_path, made, error)) {
            return false;
        }
    }
    if (folder || !make_folder_of(path, made, error)) {
        return folder != NULL;
    }
    if (exists(path)) {
        return fail(error, "%s exists already, so nothing was written", path);
    }
    note_made(made, path);
    return file->write(example, path, error);
}

static bool write_files(const char *examples, const char *folder, GPtrArray *made, GError **error)
{
    for (const StarterFile *file = starter_files; file->path; file++) {
        g_autofree char *example = g_build_filename(examples, file->path, NULL);
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        if (!write_entry(file, example, path, made, error)) {
            return false;
        }
    }
    return true;
}

bool starter_write(const char *folder, GError **error)
{
    g_autofree char *examples = find_examples(error);
    if (!examples) {
        return false;
    }
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    bool done = write_files(examples, folder, made, error);
    for (size_t index = made->len; index-- > 0;) {
        litter_remove(made->pdata[index]);
        if (!done) {
            (void)g_remove(made->pdata[index]);
        }
    }
    return done;
}
