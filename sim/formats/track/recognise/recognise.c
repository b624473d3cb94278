#include "sim/base/json.h"
#include "sim/base/warn.h"
#include "sim/formats/track/native.h"
#include "sim/formats/track/recognise/survey.h"

static bool shares_rows(const cJSON *format)
{
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, format) {
        if (json_member(member, "where") || json_member(member, "file")) {
            return false;
        }
    }
    return true;
}

/* A few rows show the posture, which saves reading a large table twice. NULL if they cannot. */
static VrTrack *read_thinned(Recording *recording, const cJSON *format)
{
    enum { LARGE_BYTES = 1 << 20, KEPT_ROWS = 512 };
    const Sheet *sheet = shares_rows(format) ? recording_sheet(recording, NULL, NULL, NULL) : NULL;
    if (!sheet || g_bytes_get_size(sheet->text) < LARGE_BYTES) {
        return NULL;
    }
    g_autoptr(GBytes) text = sheet_thinned(sheet, KEPT_ROWS);
    g_auto(Recording) thinned = recording_new(recording->path);
    return recording_open(&thinned, text, native_header_names, NULL)
               ? recording_read_json(&thinned, format, NULL, NULL)
               : NULL;
}

bool recognise(Recording *recording, Proposal *proposal, GError **error)
{
    proposal->format = cJSON_CreateObject();
    proposal->doubts = g_ptr_array_new_with_free_func(g_free);
    cJSON_AddStringToObject(proposal->format, "axes", axes_names[AXES_UNITY]);
    cJSON_AddStringToObject(proposal->format, "unit", length_unit_names[UNIT_METRES]);
    Findings findings = {proposal, .length_unit = UNSAID, .axes = UNSAID, .uses_radians = UNSAID};
    if (!propose_layout(recording, &findings, error)) {
        return false;
    }
    bool are_small = findings.largest_angle > 0 && findings.largest_angle < 2.01 * VR_PI;
    if (findings.has_euler &&
        (findings.uses_radians == UNSAID ? are_small : findings.uses_radians)) {
        cJSON_AddStringToObject(proposal->format, "angleUnit", "rad");
        warn(findings.uses_radians == UNSAID ? proposal->doubts : NULL,
             "no angle is above 2 pi: state \"angleUnit\" as rad or deg");
    }
    g_autoptr(VrTrack) raw = read_thinned(recording, proposal->format);
    raw = raw ? raw : recording_read_json(recording, proposal->format, NULL, error);
    if (raw) {
        propose_convention(raw, &findings);
    }
    return raw != NULL;
}
