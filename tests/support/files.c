#include "tests/support/files.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static const char *lasting(char *text)
{
    static GPtrArray *kept;
    if (!kept) {
        kept = g_ptr_array_new();
    }
    g_ptr_array_add(kept, text);
    return text;
}

const char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return lasting(text);
}

const char *double_quoted(const char *text)
{
    return lasting(g_strdelimit(g_strdup(text), "'", '"'));
}

static void remove_tree(const char *path)
{
    GDir *folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    if (folder) {
        for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            remove_tree(child);
        }
        g_dir_close(folder);
    }
    g_remove(path);
}

static char *scratch_folder;

static void remove_scratch_folder(void)
{
    remove_tree(scratch_folder);
}

const char *scratch_path(const char *name)
{
    if (!scratch_folder) {
        GError *error = NULL;
        scratch_folder = g_dir_make_tmp("vrsim-test-XXXXXX", &error);
        assert_no_error(error);
        assert_int_equal(atexit(remove_scratch_folder), 0);
    }
    const char *path = lasting(g_build_filename(scratch_folder, name, NULL));
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(name);
    GError *error = NULL;
    g_remove(path); /* Writing in place would leave the end of a longer, older text. */
    g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, &error);
    assert_no_error(error);
    return path;
}

const char *scratch_file(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}

const char *scratch_json(const char *name, const char *text)
{
    return scratch_file(name, double_quoted(text));
}

const char *file_text(const char *path)
{
    char *text = NULL;
    GError *error = NULL;
    g_file_get_contents(g_path_is_absolute(path) ? path : scratch_path(path), &text, NULL, &error);
    assert_no_error(error);
    return lasting(text);
}

const char *source_path(const char *name)
{
    return lasting(g_build_filename(SOURCE_DIR, name, NULL));
}

const char *shared_path(const char *name)
{
    const char *path = lasting(g_build_filename(SOURCE_DIR, "..", "shared", name, NULL));
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        print_message("Skipped: there is no ../shared/%s\n", name);
        skip();
    }
    return path;
}
