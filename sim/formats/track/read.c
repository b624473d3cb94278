#include "sim/base/input.h"
#include "sim/base/json.h"
#include "sim/base/warn.h"
#include "sim/formats/track/bsor.h"
#include "sim/formats/track/native.h"
#include "sim/formats/track/posture.h"
#include "sim/formats/track/recognise/recognise.h"

static bool has_position_of(const Sheet *sheet, const TrackFormat *format)
{
    for (int member = 0; format && member < MEMBER_COUNT; member++) {
        const char *name = format->members[member].fields[FIELD_POSITION].names[0];
        if (name && sheet_find(sheet, name) != SHEET_NO_COLUMN) {
            return true;
        }
    }
    return false;
}

static VrTrack *read_foreign(Recording *recording, const TrackFormat *format,
                             Provenance *provenance, GPtrArray *warnings, GError **error)
{
    VrTrack *track = NULL;
    provenance->read_as = format ? READ_BY_FORMAT : READ_BY_PROPOSAL;
    if (format) {
        track = recording_read(recording, format, warnings, error);
    } else if (recognise(recording, &provenance->proposal, error)) {
        track = recording_read_json(recording, provenance->proposal.format, warnings, error);
    }
    if (track && warnings) {
        track_warn_of_implausible(track, recording->path, warnings);
    }
    return track;
}

static VrTrack *read_native(Recording *recording, Sheet *sheet, const cJSON *format,
                            GPtrArray *warnings, GError **error)
{
    VrTrack *track = recording_read_json(recording, format, warnings, error);
    if (track) {
        track->releases_inferred = native_says_inferred(sheet);
    }
    return track;
}

/* Names such as "head_x" are also what people choose for tables of their own. */
static bool is_better_recognised(Recording *recording, const Sheet *sheet, const cJSON *native,
                                 GPtrArray *warnings)
{
    const char *overlooked = native_overlooked_column(sheet, native);
    g_auto(Provenance) other = {0};
    if (overlooked && recognise(recording, &other.proposal, NULL) &&
        other.proposal.doubts->len == 0) {
        return true;
    }
    warn(overlooked ? warnings : NULL,
         "%s: it is read as a native track, which has no column \"%s\"; to use that, give a format",
         recording->path, overlooked);
    return false;
}

/* A native track is read as such even under a format, so that a converted one needs no other
 * scenario. */
VrTrack *track_examine_bytes(GBytes *bytes, const char *path, const TrackFormat *format,
                             Provenance *provenance, GPtrArray *warnings, GError **error)
{
    if (bsor_is_replay(bytes, path)) {
        provenance->read_as = READ_AS_BSOR;
        return bsor_read(bytes, path, warnings, error);
    }
    g_auto(Recording) recording = recording_new(path);
    Sheet *sheet = recording_open(
        &recording, bytes, format ? track_format_columns(format) : native_header_names, error);
    if (!sheet) {
        return NULL;
    }
    g_autoptr(cJSON) native = has_position_of(sheet, format) ? NULL : native_format(sheet);
    if (!native || is_better_recognised(&recording, sheet, native, warnings)) {
        return read_foreign(&recording, native ? NULL : format, provenance, warnings, error);
    }
    provenance->proposal.format = g_steal_pointer(&native);
    return read_native(&recording, sheet, provenance->proposal.format, warnings, error);
}

VrTrack *track_examine(const char *path, const TrackFormat *format, Provenance *provenance,
                       GPtrArray *warnings, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && (!format || track_format_folder_file(format))) {
        g_auto(Recording) recording = recording_new(path);
        return read_foreign(&recording, format, provenance, warnings, error);
    }
    g_autoptr(GBytes) bytes = input_read(path, SHEET_MAX_BYTES, error);
    return bytes ? track_examine_bytes(bytes, path, format, provenance, warnings, error) : NULL;
}

char *proposal_doubts(const Proposal *proposal)
{
    if (!proposal->doubts || proposal->doubts->len == 0) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    for (guint index = 0; index < proposal->doubts->len; index++) {
        g_string_append_printf(text, "%s%s", index ? "; " : "",
                               (char *)proposal->doubts->pdata[index]);
    }
    return g_string_free(text, false);
}

void provenance_clear(Provenance *provenance)
{
    cJSON_Delete(provenance->proposal.format);
    g_clear_pointer(&provenance->proposal.doubts, g_ptr_array_unref);
}

static void report_recognition(const char *path, const cJSON *format, GPtrArray *warnings)
{
    bool has_trigger = json_member(json_member(format, "left"), "trigger") ||
                       json_member(json_member(format, "right"), "trigger");
    warn(warnings,
         "%s: no format is given, so it is read as its names and values show: axes %s, unit %s, "
         "time %s%s; \"vrsim inspect\" lists the columns",
         path, json_member(format, "axes")->valuestring, json_member(format, "unit")->valuestring,
         json_member(json_member(format, "time"), "unit")->valuestring,
         has_trigger ? "" : ", no trigger");
}

VrTrack *track_read(const char *path, const TrackFormat *format, GPtrArray *warnings,
                    GError **error)
{
    g_auto(Provenance) provenance = {0};
    guint earlier_warnings = warnings ? warnings->len : 0;
    g_autoptr(VrTrack) track = track_examine(path, format, &provenance, warnings, error);
    g_autofree char *doubts = track ? proposal_doubts(&provenance.proposal) : NULL;
    if (doubts) {
        if (warnings) {
            g_ptr_array_set_size(warnings, (int)earlier_warnings);
        }
        fail(error,
             "%s: it needs a format, because %s. \"vrsim inspect --save-format FILE\" writes one "
             "to correct, for --format or a scenario's trackFormat",
             path, doubts);
        return NULL;
    }
    const char *mistake =
        track && provenance.read_as == READ_AS_NATIVE ? track_unit_mistake(track) : NULL;
    if (mistake) {
        fail(error,
             "%s: it has a native track's columns, which are in seconds and metres, but %s. "
             "\"vrsim inspect --save-format FILE\" writes a format in which to state the units, "
             "for --format or a scenario's trackFormat",
             path, mistake);
        return NULL;
    }
    if (track && provenance.read_as == READ_BY_PROPOSAL) {
        report_recognition(path, provenance.proposal.format, warnings);
    }
    if (track && warnings && provenance.read_as == READ_AS_NATIVE && track_looks_recorded(track)) {
        track_warn_of_implausible(track, path, warnings);
    }
    return g_steal_pointer(&track);
}
