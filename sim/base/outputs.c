#include "sim/base/outputs.h"

#include "core/model/memory.h"
#include "sim/base/paths.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Output *output;
    char *purpose;
    char *destination; /* "-" for standard output; NULL for a device, which any number may share */
    GStatBuf old;      /* zeroed unless a file is there */
} Entry;

struct Outputs {
    VR_LIST(Entry) entries;
};

Outputs *outputs_new(void)
{
    return g_new0(Outputs, 1);
}

void outputs_free(Outputs *outputs)
{
    for (size_t index = 0; index < outputs->entries.count; index++) {
        Entry *entry = &outputs->entries.at[index];
        g_clear_pointer(&entry->output, output_free);
        g_free(entry->purpose);
        g_free(entry->destination);
    }
    free(outputs->entries.at);
    g_free(outputs);
}

static bool is_same_file(const GStatBuf *a, const GStatBuf *b)
{
    return a->st_mode != 0 && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Another name for where standard output goes, such as /dev/stdout, counts as standard output. */
static Entry describe(const char *path)
{
    GStatBuf standard = {0};
    (void)fstat(STDOUT_FILENO, &standard);
    if (g_str_equal(path, "-")) {
        return (Entry){.destination = g_strdup("-"), .old = standard};
    }
    Entry entry = {0};
    (void)g_stat(path, &entry.old);
    if (!S_ISCHR(entry.old.st_mode)) {
        entry.destination =
            is_same_file(&entry.old, &standard) ? g_strdup("-") : path_destination(path);
    }
    return entry;
}

static const Entry *find_destination(const Outputs *outputs, const char *destination)
{
    for (size_t index = 0; destination && index < outputs->entries.count; index++) {
        if (g_strcmp0(outputs->entries.at[index].destination, destination) == 0) {
            return &outputs->entries.at[index];
        }
    }
    return NULL;
}

Output *outputs_open(Outputs *outputs, const char *path, const char *purpose, GError **error)
{
    Entry entry = describe(path);
    bool is_stdout = g_strcmp0(entry.destination, "-") == 0;
    const Entry *rival = find_destination(outputs, entry.destination);
    if (rival) {
        fail(error, "%s and %s would both write to %s", rival->purpose, purpose,
             is_stdout ? "standard output" : path);
    } else {
        entry.output = output_open(is_stdout ? "-" : path, error);
    }
    if (!entry.output) {
        g_free(entry.destination);
        return NULL;
    }
    entry.purpose = g_strdup(purpose);
    *VR_APPEND(outputs->entries) = entry;
    return entry.output;
}

bool outputs_protect(const Outputs *outputs, const char *input, GError **error)
{
    for (size_t index = 0; index < outputs->entries.count; index++) {
        const Entry *entry = &outputs->entries.at[index];
        GStatBuf status;
        if (S_ISREG(entry->old.st_mode) && g_stat(input, &status) == 0 &&
            is_same_file(&entry->old, &status)) {
            return fail(error, "%s would overwrite %s, which is an input", entry->purpose, input);
        }
    }
    return true;
}

bool outputs_protect_all(const Outputs *outputs, const char *const *inputs, GError **error)
{
    for (; *inputs; inputs++) {
        if (!outputs_protect(outputs, *inputs, error)) {
            return false;
        }
    }
    return true;
}

bool outputs_protect_folder(const Outputs *outputs, const char *input, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(input, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(input, name, NULL);
        if (!outputs_protect(outputs, path, error)) {
            return false;
        }
    }
    return outputs_protect(outputs, input, error);
}

bool outputs_use_stdout(const Outputs *outputs)
{
    return find_destination(outputs, "-") != NULL;
}

bool outputs_are_futile(const Outputs *outputs)
{
    for (size_t index = 0; index < outputs->entries.count; index++) {
        if (output_has_failed(outputs->entries.at[index].output)) {
            return true;
        }
    }
    return outputs->entries.count == 1 && output_is_unread(outputs->entries.at[0].output);
}

/* Standard output goes last, so that no result is printed by a command that then fails. */
static bool finish_all(const Outputs *outputs, GError **error)
{
    const Entry *standard = find_destination(outputs, "-");
    for (size_t index = 0; index < outputs->entries.count; index++) {
        const Entry *entry = &outputs->entries.at[index];
        if (entry != standard && !output_finish(entry->output, error)) {
            return false;
        }
    }
    return !standard || output_finish(standard->output, error);
}

bool outputs_commit(Outputs *outputs, GError **error)
{
    bool done = finish_all(outputs, error);
    for (size_t index = 0; done && index < outputs->entries.count; index++) {
        done = output_commit(outputs->entries.at[index].output, error);
    }
    return done;
}
