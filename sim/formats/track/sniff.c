#include "sim/formats/track/sniff.h"

#include "sim/base/input.h"
#include "sim/formats/track/bsor.h"
#include "sim/formats/track/native.h"
#include "sim/formats/track/recognise/names.h"

#include <string.h>

enum { START_BYTES = 1 << 16 };

static GBytes *read_start(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return NULL;
    }
    if (g_str_has_suffix(path, ".zst")) {
        return input_read(path, SHEET_MAX_BYTES, NULL);
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    size_t size = file ? MIN(g_mapped_file_get_length(file), START_BYTES) : 0;
    if (size == 0) {
        return NULL;
    }
    char *start = g_malloc0(size + 1); /* with the NUL that input_read gives */
    memcpy(start, g_mapped_file_get_contents(file), size);
    return g_bytes_new_take(start, size);
}

static bool is_json_or_markup(GBytes *start)
{
    const char *text = g_bytes_get_data(start, NULL);
    return text && (*text == '{' || *text == '<');
}

/* Attempts and frames have times and positions too. */
static bool is_result(const Sheet *sheet)
{
    return sheet_find(sheet, "missDistance") != SHEET_NO_COLUMN ||
           (sheet_find(sheet, "tick") == 0 && sheet_find(sheet, "id") != SHEET_NO_COLUMN);
}

static bool has_device_position(const Sheet *sheet)
{
    for (char **name = sheet->names; *name; name++) {
        Meaning meaning = meaning_of(*name);
        bool is_of_device =
            meaning.member == UNSAID ? meaning.unknown_words == 0 : meaning.member != RIG;
        if (meaning.quantity == SAYS_POSITION && is_of_device) {
            return true;
        }
    }
    return false;
}

Sniffed track_sniff(const char *path)
{
    g_autoptr(GBytes) start = read_start(path);
    if (!start || is_json_or_markup(start)) {
        return SNIFFED_OTHER;
    }
    if (bsor_is_replay(start, path)) {
        return SNIFFED_FOREIGN_TRACK;
    }
    const SheetOptions options = {.expected = native_header_names, .is_log = true};
    g_autoptr(Sheet) sheet = sheet_from_bytes(start, path, &options, NULL);
    if (!sheet || is_result(sheet) || !has_device_position(sheet)) {
        return SNIFFED_OTHER;
    }
    cJSON *format = native_format(sheet);
    Sniffed sniffed = format ? SNIFFED_NATIVE_TRACK : SNIFFED_FOREIGN_TRACK;
    cJSON_Delete(format);
    return sniffed;
}
