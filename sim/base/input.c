#include "sim/base/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <zstd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZSTD_DCtx, ZSTD_freeDCtx)

static bool fail_with_errno(const char *path, GError **error)
{
    return fail(error, "%s: cannot read it: %s", path, g_strerror(errno));
}

static bool check_size(const char *path, const char *verb, guint64 size, size_t limit,
                       GError **error)
{
    if (size <= limit) {
        return true;
    }
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    return fail(error, "%s: it %s more than the limit of %s", path, verb, most);
}

/* Leaves room for the NUL. */
static bool resize(char **data, size_t size, const char *path, GError **error)
{
    char *resized = g_try_realloc(*data, size + 1);
    if (!resized) {
        fail(error, "%s: not enough memory for its %zu bytes", path, size);
        return false;
    }
    *data = resized;
    return true;
}

static GBytes *terminated_bytes(char *data, size_t size)
{
    data[size] = '\0';
    return g_bytes_new_take(data, size);
}

/* A pipe has no size, so `expected` is only where to start. */
static GBytes *read_stream(FILE *file, size_t expected, const char *path, size_t limit,
                           GError **error)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    for (size_t capacity = expected + 1;; capacity = MIN(2 * capacity + BUFSIZ, limit + 1)) {
        if (!check_size(path, "holds", size, limit, error) ||
            !resize(&data, capacity, path, error)) {
            return NULL;
        }
        size += fread(data + size, 1, capacity - size, file);
        if (ferror(file)) {
            fail_with_errno(path, error);
            return NULL;
        }
        if (size < capacity) {
            return terminated_bytes(g_steal_pointer(&data), size);
        }
    }
}

static bool check_zstd(size_t result, const char *path, GError **error)
{
    return !ZSTD_isError(result) || fail(error, "%s: its zstd data is damaged or cut short: %s",
                                         path, ZSTD_getErrorName(result));
}

/* Where no header gives the size, a dry run finds it, so that a bomb never gets any memory. */
static bool measure_expanded(ZSTD_inBuffer packed, const char *path, size_t limit, guint64 *size,
                             GError **error)
{
    *size = ZSTD_getFrameContentSize(packed.src, packed.size);
    if (*size < ZSTD_CONTENTSIZE_ERROR &&
        ZSTD_findFrameCompressedSize(packed.src, packed.size) == packed.size) {
        return true;
    }
    g_autoptr(ZSTD_DCtx) context = ZSTD_createDCtx();
    g_autofree char *scratch = g_malloc(ZSTD_DStreamOutSize());
    *size = 0;
    for (bool more = true; more && *size <= limit;) {
        ZSTD_outBuffer chunk = {scratch, ZSTD_DStreamOutSize(), 0};
        if (!check_zstd(ZSTD_decompressStream(context, &chunk, &packed), path, error)) {
            return false;
        }
        *size += chunk.pos;
        more = packed.pos < packed.size || chunk.pos == chunk.size;
    }
    return true;
}

static GBytes *expand(GBytes *bytes, const char *path, size_t limit, GError **error)
{
    ZSTD_inBuffer packed = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0};
    g_autofree char *data = NULL;
    guint64 size = 0;
    if (!measure_expanded(packed, path, limit, &size, error) ||
        !check_size(path, "expands to", size, limit, error) || !resize(&data, size, path, error) ||
        !check_zstd(ZSTD_decompress(data, size, packed.src, packed.size), path, error)) {
        return NULL;
    }
    return terminated_bytes(g_steal_pointer(&data), size);
}

static bool starts_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= strlen(magic) &&
           memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

static size_t expansion_limit(GBytes *packed)
{
    const guint64 mebibyte = 1U << 20U;
    return CLAMP(1000 * (guint64)g_bytes_get_size(packed), 64 * mebibyte, 1024 * mebibyte);
}

GBytes *input_read(const char *path, size_t limit, GError **error)
{
    GStatBuf status;
    g_autoptr(FILE) file = g_fopen(path, "rb");
    if (!file || g_stat(path, &status) != 0) {
        fail_with_errno(path, error);
        return NULL;
    }
    if (!check_size(path, "holds", status.st_size, limit, error)) {
        return NULL;
    }
    g_autoptr(GBytes) bytes = read_stream(file, status.st_size, path, limit, error);
    if (bytes && starts_with(bytes, "\x28\xB5\x2F\xFD")) {
        return expand(bytes, path, MIN(limit, expansion_limit(bytes)), error);
    }
    return g_steal_pointer(&bytes);
}

GBytes *input_as_text(GBytes *bytes, const char *path, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF")) {
        char *text = g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &size, error);
        g_prefix_error(error, "%s: ", path);
        return text ? g_bytes_new_take(text, size) : NULL;
    }
    size_t mark = starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
    return g_bytes_new_with_free_func(data + mark, size - mark, (GDestroyNotify)g_bytes_unref,
                                      g_bytes_ref(bytes));
}

GBytes *input_read_text(const char *path, size_t limit, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, limit, error);
    return bytes ? input_as_text(bytes, path, error) : NULL;
}
