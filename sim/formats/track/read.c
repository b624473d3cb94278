#include "sim/formats/track/read.h"

#include "sim/base/input.h"
#include "sim/base/json.h"
#include "sim/formats/track/bsor.h"
#include "sim/formats/track/native.h"
#include "sim/formats/track/recording.h"

VrTrack *track_read(const char *path, const TrackFormat *format, GPtrArray *warnings,
                    GError **error)
{
    g_auto(Recording) recording = recording_new(path);
    if (track_format_folder_file(format)) {
        return recording_read(&recording, format, warnings, error);
    }
    g_autoptr(GBytes) bytes = input_read(path, SHEET_MAX_BYTES, error);
    if (!bytes || bsor_is_replay(bytes, path)) {
        return bytes ? bsor_read(bytes, path, warnings, error) : NULL;
    }
    Sheet *sheet = recording_open(
        &recording, bytes,
        format ? (const char *const *)format->column_names->pdata : native_header_names, error);
    if (!sheet || format) {
        return sheet ? recording_read(&recording, format, warnings, error) : NULL;
    }
    g_autoptr(cJSON) json = native_format(sheet);
    if (!json) {
        fail(error,
             "%s: a native track needs the column \"time\" and a device's, such as \"right_x\"",
             path);
        return NULL;
    }
    g_autoptr(TrackFormat) native = track_format_from_json(json, path, error);
    return native ? recording_read(&recording, native, warnings, error) : NULL;
}
