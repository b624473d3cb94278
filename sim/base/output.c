#include "sim/base/output.h"

#include "sim/base/litter.h"
#include "sim/base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { DRAIN_SIZE = 1 << 16, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

struct Output {
    char *name;        /* for messages */
    char *destination; /* NULL unless a regular file is written */
    char *draft;       /* the file that will become the destination */
    bool replaces;     /* an old file is there */
    bool is_stdout;
    int descriptor;
    int failure; /* the first errno */
    GString *text;
};

static void note_failure(Output *output, bool failed)
{
    if (failed && !output->failure) {
        output->failure = errno;
    }
}

static bool report_failure(const Output *output, GError **error)
{
    return !output_has_failed(output) ||
           fail(error, "%s: cannot write: %s", output->name, g_strerror(output->failure));
}

static void open_draft(Output *output, const char *path)
{
    output->destination = path_destination(path);
    g_autofree char *folder = g_path_get_dirname(output->destination);
    g_autofree char *draft = g_build_filename(folder, ".vrsim-XXXXXX", NULL);
    output->descriptor = g_mkstemp_full(draft, O_WRONLY, NEW_FILE_MODE);
    note_failure(output, output->descriptor < 0);
    if (output->descriptor >= 0) {
        output->draft = g_steal_pointer(&draft);
        litter_add(output->draft);
    }
}

static void open_replacement(Output *output, const char *path, const GStatBuf *old)
{
    output->replaces = true;
    note_failure(output, g_access(path, W_OK) != 0);
    open_draft(output, path);
    if (output->draft) {
        (void)g_chmod(output->draft, old->st_mode & PERMISSION_BITS); /* some disks have none */
    }
}

static void open_path(Output *output, const char *path)
{
    GStatBuf status;
    bool exists = g_stat(path, &status) == 0;
    if (!exists && errno == ENOENT && !g_str_has_suffix(path, G_DIR_SEPARATOR_S)) {
        open_draft(output, path);
    } else if (exists && S_ISREG(status.st_mode)) {
        open_replacement(output, path, &status);
    } else {
        output->descriptor = g_open(path, O_WRONLY, 0);
        note_failure(output, output->descriptor < 0);
    }
}

Output *output_open(const char *path, GError **error)
{
    Output *output = g_new0(Output, 1);
    output->is_stdout = g_str_equal(path, "-");
    output->name = g_strdup(output->is_stdout ? "standard output" : path);
    output->descriptor = output->is_stdout ? STDOUT_FILENO : -1;
    output->text = g_string_new(NULL);
    if (!output->is_stdout) {
        open_path(output, path);
    }
    if (!report_failure(output, error)) {
        g_clear_pointer(&output, output_free);
    }
    return output;
}

static void close_file(Output *output)
{
    if (!output->is_stdout && output->descriptor >= 0) {
        note_failure(output, close(output->descriptor) != 0);
        output->descriptor = -1;
    }
}

static void forget_draft(Output *output)
{
    litter_remove(output->draft);
    g_clear_pointer(&output->draft, g_free);
}

void output_free(Output *output)
{
    close_file(output);
    if (output->draft) {
        (void)g_unlink(output->draft);
        forget_draft(output);
    }
    g_string_free(output->text, TRUE);
    g_free(output->destination);
    g_free(output->name);
    g_free(output);
}

GString *output_text(Output *output)
{
    return output->text;
}

static void write_buffer(Output *output)
{
    const GString *text = output->text;
    for (size_t done = 0; done < text->len && !output->failure;) {
        ssize_t written = write(output->descriptor, text->str + done, text->len - done);
        note_failure(output, written < 0 && errno != EINTR);
        done += written > 0 ? (size_t)written : 0;
    }
    g_string_truncate(output->text, 0);
}

void output_drain(Output *output)
{
    if (output->text->len >= DRAIN_SIZE) {
        write_buffer(output);
    }
}

bool output_is_unread(const Output *output)
{
    return output->is_stdout && output->failure == EPIPE;
}

bool output_has_failed(const Output *output)
{
    return output->failure && !output_is_unread(output);
}

bool output_finish(Output *output, GError **error)
{
    write_buffer(output);
    if (output->replaces) { /* Otherwise a power cut could take the old file and the new. */
        note_failure(output, g_fsync(output->descriptor) != 0);
    }
    close_file(output);
    return report_failure(output, error);
}

bool output_commit(Output *output, GError **error)
{
    if (output->draft && !output->failure) {
        note_failure(output, g_rename(output->draft, output->destination) != 0);
        if (!output->failure) {
            forget_draft(output);
        }
    }
    return report_failure(output, error);
}

bool output_save(const char *path, const char *text, GError **error)
{
    Output *output = output_open(path, error);
    if (!output) {
        return false;
    }
    g_string_append(output->text, text);
    bool done = output_finish(output, error) && output_commit(output, error);
    output_free(output);
    return done;
}
