#include "sim/report/inspection.h"

#include "sim/base/json.h"
#include "sim/report/table.h"

static const VrDevice device_order[VR_DEVICE_COUNT] = {VR_HEAD, VR_LEFT, VR_RIGHT};

static const struct {
    const char *word, *phrase;
} readings[] = {
    [READ_AS_NATIVE] = {"native", "a native track"},
    [READ_AS_BSOR] = {"bsor", "a Beat Saber replay"},
    [READ_BY_FORMAT] = {"format", "a table, read by the given format"},
    [READ_BY_PROPOSAL] = {"proposal", "a table, read by the format proposed below"},
};

static cJSON *strings_json(const GPtrArray *strings)
{
    return strings && strings->len
               ? cJSON_CreateStringArray((const char *const *)strings->pdata, (int)strings->len)
               : cJSON_CreateArray();
}

static cJSON *device_json(const VrDeviceTrack *device, const DeviceSummary *summary)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "rotation", device->has_rotation);
    cJSON_AddBoolToObject(json, "velocity", device->velocities != NULL);
    cJSON_AddNumberToObject(json, "lostSamples", (double)summary->losses.samples);
    cJSON_AddNumberToObject(json, "lostStretches", (double)summary->losses.stretches);
    cJSON_AddNumberToObject(json, "jumps", (double)summary->jumps);
    cJSON_AddNumberToObject(json, "peakSpeed", summary->peak_speed);
    cJSON_AddNumberToObject(json, "peakTime", summary->peak_time);
    cJSON *presses = cJSON_AddObjectToObject(json, "presses");
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        cJSON_AddNumberToObject(presses, vr_button_names[button], (double)summary->presses[button]);
    }
    return json;
}

static void add_figures(cJSON *json, const VrTrack *track, const TrackSummary *summary)
{
    cJSON_AddNumberToObject(json, "samples", (double)track->count);
    cJSON_AddNumberToObject(json, "duration", vr_track_duration(track));
    cJSON_AddNumberToObject(json, "timeOrigin", track->time_origin);
    cJSON_AddNumberToObject(json, "rate", summary->rate);
    cJSON_AddNumberToObject(json, "jitter", summary->jitter);
    cJSON_AddNumberToObject(json, "gaps", (double)summary->gaps);
    cJSON_AddNumberToObject(json, "longestStep", summary->longest_step);
    cJSON_AddNumberToObject(json, "repeatedTimes", (double)summary->repeats);
    cJSON_AddNumberToObject(json, "headHeight", summary->posture.head_height);
    cJSON_AddNumberToObject(json, "headLean", posture_lean_degrees(summary->posture));
    cJSON_AddNumberToObject(
        json, "peakHandSpeed",
        vr_max(summary->devices[VR_LEFT].peak_speed, summary->devices[VR_RIGHT].peak_speed));
    cJSON_AddBoolToObject(json, "rig", track->rigs != NULL);
    cJSON_AddBoolToObject(json, "releasesInferred", track->releases_inferred);
}

cJSON *inspection_json(const Inspection *inspection)
{
    const Provenance *provenance = inspection->provenance;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "track", inspection->path);
    cJSON_AddStringToObject(json, "readAs", readings[provenance->read_as].word);
    add_figures(json, inspection->track, &inspection->summary);
    cJSON *devices = cJSON_AddObjectToObject(json, "devices");
    for (const VrDevice *device = device_order; device < device_order + VR_DEVICE_COUNT; device++) {
        if (vr_track_has(inspection->track, *device)) {
            cJSON_AddItemToObject(devices, vr_device_names[*device],
                                  device_json(&inspection->track->devices[*device],
                                              &inspection->summary.devices[*device]));
        }
    }
    if (provenance->read_as == READ_BY_PROPOSAL) {
        cJSON_AddItemToObject(json, "format", cJSON_Duplicate(provenance->proposal.format, true));
    }
    cJSON_AddItemToObject(json, "doubts", strings_json(provenance->proposal.doubts));
    cJSON_AddItemToObject(json, "warnings", strings_json(inspection->warnings));
    return json;
}

static void print_figures(const VrTrack *track, const TrackSummary *summary, Terminal *terminal)
{
    terminal_line(terminal, STYLE_PLAIN, "%zu samples over %.3f s", track->count,
                  vr_track_duration(track));
    if (isfinite(summary->rate)) {
        terminal_line(
            terminal, STYLE_PLAIN,
            "rate %.1f Hz, jitter %.2f ms, longest step %.1f ms, gaps %zu, repeated times %zu",
            summary->rate, 1000 * summary->jitter, 1000 * summary->longest_step, summary->gaps,
            summary->repeats);
    }
    if (isfinite(summary->posture.head_height)) {
        terminal_text(terminal, STYLE_PLAIN, "head height %.2f m", summary->posture.head_height);
        if (isfinite(summary->posture.uprightness)) {
            terminal_text(terminal, STYLE_PLAIN, ", leaning %.0f degrees",
                          posture_lean_degrees(summary->posture));
        }
        terminal_newline(terminal);
    }
    if (track->rigs) {
        terminal_line(terminal, STYLE_PLAIN, "the rig is recorded");
    }
}

static void add_device_row(Table *table, const Inspection *inspection, VrDevice index)
{
    const VrDeviceTrack *device = &inspection->track->devices[index];
    const DeviceSummary *summary = &inspection->summary.devices[index];
    g_autoptr(GString) presses = g_string_new(NULL);
    for (int button = 0; button < VR_BUTTON_COUNT; button++) {
        if (summary->presses[button] > 0) {
            g_string_append_printf(presses, "%s%s %zu", presses->len ? ", " : "",
                                   vr_button_names[button], summary->presses[button]);
        }
    }
    table_cell(table, STYLE_STRONG, "%s", vr_device_names[index]);
    table_cell(table, STYLE_PLAIN, "%s%s", device->has_rotation ? "pose" : "position",
               device->velocities ? ", velocity" : "");
    table_number(table, 100 * (double)summary->losses.samples / (double)inspection->track->count, 1,
                 "%");
    table_number(table, summary->peak_speed, 2, " m/s");
    table_number(table, summary->peak_time, 3, " s");
    table_cell(table, STYLE_PLAIN, "%s", presses->len ? presses->str : "none");
}

static bool is_pressed(const Inspection *inspection, VrButton button)
{
    return inspection->summary.devices[VR_LEFT].presses[button] > 0 ||
           inspection->summary.devices[VR_RIGHT].presses[button] > 0;
}

static void print_devices(const Inspection *inspection, Terminal *terminal)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "device");
    table_column(table, ALIGN_LEFT, "has");
    table_column(table, ALIGN_RIGHT, "tracking lost");
    table_column(table, ALIGN_RIGHT, "peak speed");
    table_column(table, ALIGN_RIGHT, "at");
    table_column(table, ALIGN_LEFT, "button presses");
    for (int index = 0; index < VR_DEVICE_COUNT; index++) {
        if (vr_track_has(inspection->track, device_order[index])) {
            add_device_row(table, inspection, device_order[index]);
        }
    }
    table_print(table, terminal);
    if (inspection->track->releases_inferred) {
        terminal_line(terminal, STYLE_WARNING, "The trigger is inferred from the motion.");
    } else if (inspection->provenance->read_as != READ_AS_BSOR &&
               !is_pressed(inspection, VR_TRIGGER)) {
        terminal_paragraph(
            terminal, 0,
            is_pressed(inspection, VR_GRIP)
                ? "No trigger is pressed. If your game holds things with the grip, set "
                  "grab.button=grip."
                : "No trigger is pressed, so nothing will be grabbed or thrown. If your game "
                  "holds with the grip, set grab.button=grip. Otherwise a format can "
                  "name its column, or say \"trigger\": {\"infer\": \"throw\"}.");
    }
}

static void print_proposal(const Proposal *proposal, Terminal *terminal)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_print(text, proposal->format);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        terminal_line(terminal, STYLE_PLAIN, "%s", *line);
    }
    for (guint index = 0; index < proposal->doubts->len; index++) {
        terminal_text(terminal, STYLE_WARNING, "In doubt: ");
        terminal_paragraph(terminal, 10, proposal->doubts->pdata[index]);
    }
    terminal_paragraph(
        terminal, 0,
        proposal->doubts->len
            ? "Write the format with --save-format FILE, correct it, and give it as --format FILE."
            : "Every command reads it this way without a format.");
}

void inspection_print(const Inspection *inspection, Terminal *terminal)
{
    const Provenance *provenance = inspection->provenance;
    terminal_line(terminal, STYLE_STRONG, "%s: %s", inspection->path,
                  readings[provenance->read_as].phrase);
    print_figures(inspection->track, &inspection->summary, terminal);
    terminal_newline(terminal);
    print_devices(inspection, terminal);
    if (provenance->read_as == READ_BY_PROPOSAL) {
        terminal_newline(terminal);
        print_proposal(&provenance->proposal, terminal);
    }
}
