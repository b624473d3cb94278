#include "sim/formats/track/recording.h"

#include "sim/base/warn.h"
#include "sim/formats/track/complete.h"
#include "sim/formats/track/find.h"
#include "sim/formats/track/join.h"
#include "sim/formats/track/log.h"
#include "sim/formats/track/samples.h"

typedef struct {
    Recording *recording;
    const TrackFormat *format;
    GPtrArray *warnings;
    Clock clock;
} Reading;

Recording recording_new(const char *path)
{
    return (Recording){
        path, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)sheet_free)};
}

void recording_clear(Recording *recording)
{
    g_hash_table_unref(recording->sheets);
}

static Sheet *keep(Recording *recording, Sheet *sheet)
{
    if (sheet) {
        g_hash_table_replace(recording->sheets, sheet->path, sheet);
    }
    return sheet;
}

Sheet *recording_open(Recording *recording, GBytes *bytes, const char *const *expected,
                      GError **error)
{
    SheetOptions options = {.expected = expected, .is_log = true};
    return keep(recording, sheet_from_bytes(bytes, recording->path, &options, error));
}

Sheet *recording_sheet(Recording *recording, const char *file, const char *const *expected,
                       GError **error)
{
    g_autofree char *path =
        file ? find_file_of_track(recording->path, file, error) : g_strdup(recording->path);
    Sheet *sheet = path ? g_hash_table_lookup(recording->sheets, path) : NULL;
    if (sheet || !path) {
        return sheet;
    }
    SheetOptions options = {.expected = expected, .is_log = true};
    return keep(recording, sheet_open(path, &options, error));
}

static bool start_source(Reading *reading, const Source *source, TimedRows *rows, GError **error)
{
    const char *const *expected = track_format_columns(reading->format);
    Sheet *sheet = recording_sheet(reading->recording, source->file, expected, error);
    return sheet && rows_start(rows, sheet, source, &reading->clock, error);
}

static void report_cut_line(const Reading *reading, Sheet *sheet)
{
    if (sheet->cut_line) {
        warn(reading->warnings, "%s: line %zu: the last line is cut off, and was dropped",
             sheet->path, sheet->cut_line);
    }
}

static bool is_same_source(const Source *a, const Source *b)
{
    return a == b || (g_strcmp0(a->file, b->file) == 0 && a->where.column == b->where.column &&
                      !a->has_own_time && !b->has_own_time);
}

static unsigned members_of_source(const TrackFormat *format, const Source *source)
{
    unsigned members = 0;
    for (unsigned index = 0; index < MEMBER_COUNT; index++) {
        const MemberFormat *member = &format->members[index];
        members |= (unsigned)(member->is_present && is_same_source(&member->source, source))
                   << index;
    }
    return members;
}

static VrTrack *read_part(Reading *reading, int member, unsigned members, GError **error)
{
    const Source *source = &reading->format->members[member].source;
    TimedRows rows;
    if (!start_source(reading, source, &rows, error)) {
        return NULL;
    }
    g_autoptr(VrTrack) part = samples_read(&rows, reading->format, members, error);
    if (part && part->count == 0) {
        fail(error, "%s: it has no rows%s%s", rows.sheet->path,
             source->where.column ? " that fit the \"where\" of " : " below its header",
             source->where.column ? member_name(member) : "");
        return NULL;
    }
    return g_steal_pointer(&part);
}

static bool presses_buttons(const VrTrack *part, VrDevice hand)
{
    for (size_t sample = 0; vr_track_has(part, hand) && sample < part->count; sample++) {
        if (part->devices[hand].flags[sample] & ~VR_LOST_FLAG) {
            return true;
        }
    }
    return false;
}

/* The hand that acts keeps its own samples: the right, unless only the left presses anything. */
static VrTrack *join_parts(GPtrArray *list)
{
    VrTrack **parts = (VrTrack **)list->pdata;
    if (list->len == 1) {
        return g_ptr_array_steal_index(list, 0);
    }
    if (presses_buttons(parts[1], VR_LEFT) && !presses_buttons(parts[0], VR_RIGHT)) {
        g_ptr_array_insert(list, 0, g_ptr_array_steal_index(list, 1));
    }
    return track_join((VrTrack **)list->pdata, (int)list->len);
}

static VrTrack *read_members(Reading *reading, GError **error)
{
    static const int order[MEMBER_COUNT] = {VR_RIGHT, VR_LEFT, VR_HEAD, RIG};
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)vr_track_free);
    unsigned done = 0;
    for (int index = 0; index < MEMBER_COUNT; index++) {
        const MemberFormat *member = &reading->format->members[order[index]];
        unsigned members = members_of_source(reading->format, &member->source) & ~done;
        if (member->is_present && members) {
            VrTrack *part = read_part(reading, order[index], members, error);
            if (!part) {
                return NULL;
            }
            g_ptr_array_add(parts, part);
            done |= members;
        }
    }
    return join_parts(parts);
}

static bool read_logs(Reading *reading, VrTrack *track, GError **error)
{
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        for (int index = 0; vr_track_has(track, device) && index < VR_BUTTON_COUNT; index++) {
            const ButtonFormat *button = &reading->format->members[device].buttons[index];
            TimedRows rows;
            if (button->is_logged &&
                !(start_source(reading, &button->log, &rows, error) &&
                  log_read(&rows, &button->down, track, device, index, error))) {
                return false;
            }
        }
    }
    return true;
}

static void infer_triggers(const Reading *reading, VrTrack *track)
{
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        const MemberFormat *member = &reading->format->members[device];
        if (!member->infers_throws || !vr_track_has(track, device)) {
            continue;
        }
        if (infer_throws(track, device, &member->inference) == 0) {
            warn(reading->warnings,
                 "%s: no throw of the %s hand was found; check the format's \"toward\" and "
                 "\"minSpeed\"",
                 reading->recording->path, member_name(device));
        }
        track->releases_inferred = true;
    }
}

VrTrack *recording_read(Recording *recording, const TrackFormat *format, GPtrArray *warnings,
                        GError **error)
{
    Reading reading = {.recording = recording, .format = format, .warnings = warnings};
    g_autoptr(VrTrack) track = read_members(&reading, error);
    if (!track || !read_logs(&reading, track, error)) {
        return NULL;
    }
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(recording->sheets), (GCompareFunc)g_strcmp0);
    for (GList *path = paths; path; path = path->next) {
        report_cut_line(&reading, g_hash_table_lookup(recording->sheets, path->data));
    }
    track->time_origin = clock_origin(&reading.clock);
    if (!track_complete(track, format->is_world_space, recording->path, warnings, error)) {
        return NULL;
    }
    infer_triggers(&reading, track);
    return g_steal_pointer(&track);
}

VrTrack *recording_read_json(Recording *recording, const cJSON *format, GPtrArray *warnings,
                             GError **error)
{
    g_autoptr(TrackFormat) checked = track_format_from_json(format, recording->path, error);
    return checked ? recording_read(recording, checked, warnings, error) : NULL;
}
