#include "sim/commands/file_kind.h"

#include "core/model/params.h"
#include "sim/formats/scenario/keys.h"
#include "sim/formats/track/sniff.h"
#include "sim/study/check/find.h"

static bool holds_only_params(const cJSON *object)
{
    bool has_param = false;
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        if (vr_find_param(member->string)) {
            has_param = true;
        } else if (!is_note(member)) {
            return false;
        }
    }
    return has_param;
}

/* No option writes JSON with a version. */
static FileKind json_kind(const char *path, FileKind if_versioned)
{
    g_autoptr(cJSON) json = json_load(path, NULL);
    if (json_member(json, "version")) {
        return if_versioned;
    }
    return cJSON_IsObject(json) && holds_only_params(json) ? FILE_PARAMS : FILE_OTHER;
}

FileKind file_kind(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return g_file_test(path, G_FILE_TEST_IS_DIR) ? FILE_FOLDER : FILE_OTHER;
    }
    Sniffed track = track_sniff(path);
    if (track != SNIFFED_OTHER) {
        return track == SNIFFED_NATIVE_TRACK ? FILE_NATIVE_TRACK : FILE_FOREIGN_TRACK;
    }
    switch (found_kind(path)) {
    case FOUND_JSON:
        return json_kind(path, FILE_SCENARIO);
    case FOUND_GOLDEN:
        return json_kind(path, FILE_GOLDEN);
    case FOUND_REPLAY:
        return FILE_REPLAY;
    default:
        return FILE_OTHER;
    }
}

const char *file_kind_name(FileKind kind)
{
    static const char *const names[] = {
        [FILE_FOLDER] = "a folder",           [FILE_SCENARIO] = "a scenario",
        [FILE_GOLDEN] = "a golden",           [FILE_PARAMS] = "a file of parameters",
        [FILE_REPLAY] = "a replay",           [FILE_NATIVE_TRACK] = "a recording",
        [FILE_FOREIGN_TRACK] = "a recording",
    };
    return names[kind];
}
