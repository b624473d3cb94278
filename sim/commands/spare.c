#include "sim/commands/spare.h"

#include "sim/commands/file_kind.h"

bool spare_originals(const char *option_name, const char *path, GError **error)
{
    FileKind kind = g_str_equal(path, "-") ? FILE_OTHER : file_kind(path);
    bool is_original = kind == FILE_SCENARIO || kind == FILE_GOLDEN || kind == FILE_FOREIGN_TRACK ||
                       (kind == FILE_NATIVE_TRACK && !g_str_equal(option_name, "out"));
    return !is_original ||
           fail(error, "--%s would overwrite %s, which is %s: an input, not a result", option_name,
                path, file_kind_name(kind));
}
