#include "tests/fuzz/harness.h"

#include "core/model/limits.h"
#include "core/vrsim.h"
#include "sim/base/json.h"
#include "sim/formats/track/examine.h"
#include "sim/formats/track/write.h"
#include "sim/report/diff/comparison.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);

int LLVMFuzzerInitialize(const int *count G_GNUC_UNUSED, char ***arguments G_GNUC_UNUSED)
{
    vr_initialize();
    return 0;
}

Input take_until(Input *input, const char *separator)
{
    const char *end = memmem(input->data, input->size, separator, strlen(separator));
    Input first = {input->data, end ? (size_t)(end - input->data) : input->size};
    size_t taken = first.size + (end ? strlen(separator) : 0);
    *input = (Input){input->data + taken, input->size - taken};
    return first;
}

const char *input_as_file(Input input, int slot)
{
    static struct {
        int descriptor;
        char *path;
    } files[FILE_SLOTS];
    if (!files[slot].path) {
        files[slot].descriptor = memfd_create("fuzzed", 0);
        files[slot].path = g_strdup_printf("/dev/fd/%d", files[slot].descriptor);
    }
    bool is_written =
        ftruncate(files[slot].descriptor, 0) == 0 &&
        pwrite(files[slot].descriptor, input.data, input.size, 0) == (ssize_t)input.size;
    g_assert(is_written);
    return files[slot].path;
}

GBytes *input_bytes(Input input)
{
    char *copy = g_malloc0(input.size + 1);
    return g_bytes_new_take(input.size ? memcpy(copy, input.data, input.size) : copy, input.size);
}

void check_outcome(const void *result, GError *error)
{
    g_assert((result != NULL) != (error != NULL));
    g_assert(!error || *error->message);
    g_clear_error(&error);
}

void check_printable(const GString *text)
{
    g_assert(g_utf8_validate_len(text->str, text->len, NULL));
    for (const char *at = text->str; *at; at = g_utf8_next_char(at)) {
        g_assert(*at == '\n' || !g_unichar_iscntrl(g_utf8_get_char(at)));
    }
}

void check_comparison(const cJSON *comparison)
{
    g_auto(Terminal) terminal = terminal_for(NULL);
    report_comparison(&terminal, "", comparison);
    json_print(terminal.text, comparison);
    check_printable(terminal.text);
}

cJSON *fuzzed_json(Input input)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = input_bytes(input);
    cJSON *json = json_parse(g_bytes_get_data(bytes, NULL), input.size, "fuzzed.json", &error);
    check_outcome(json, error);
    return json;
}

static void check_device(const VrDeviceTrack *device, size_t sample)
{
    Pose pose = device->poses[sample];
    g_assert(vec3_length(pose.position) <= 2 * VR_MAX_COORDINATE);
    g_assert(fabs(quat_dot(pose.rotation, pose.rotation) - 1) < 1e-9);
    if (device->velocities) {
        g_assert(vec3_length(device->velocities[sample].linear) <= 2 * VR_MAX_SPEED);
        g_assert(vec3_length(device->velocities[sample].angular) <= 2 * VR_MAX_SPIN);
    }
}

static void check_track(const VrTrack *track)
{
    g_assert(track->count > 0 && track->times[0] == 0 && isfinite(track->time_origin));
    g_assert(vr_track_duration(track) <= VR_MAX_DURATION);
    for (size_t sample = 0; sample < track->count; sample++) {
        g_assert(sample == 0 || track->times[sample] >= track->times[sample - 1]);
        for (int device = 0; device < VR_DEVICE_COUNT; device++) {
            if (vr_track_has(track, device)) {
                check_device(&track->devices[device], sample);
            }
        }
    }
}

static VrTrack *read_track(Input input, const char *name, const TrackFormat *format, GError **error)
{
    g_auto(Provenance) provenance = {0};
    g_autoptr(GBytes) bytes = input_bytes(input);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_strconcat(FUZZ_FOLDER, name, NULL);
    return track_examine_bytes(bytes, path, format, &provenance, warnings, error);
}

static void check_round_trip(const VrTrack *track)
{
    GError *error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) again = g_string_new(NULL);
    track_write(text, track);
    g_autoptr(VrTrack) copy = read_track((Input){text->str, text->len}, "native.csv", NULL, &error);
    g_assert_no_error(error);
    track_write(again, copy);
    g_assert_cmpstr(text->str, ==, again->str);
}

VrTrack *fuzzed_track(Input input, const char *name, const TrackFormat *format)
{
    GError *error = NULL;
    VrTrack *track = read_track(input, name, format, &error);
    check_outcome(track, error);
    if (track) {
        check_track(track);
        check_round_trip(track);
    }
    return track;
}

static bool holds_absolute_path(const cJSON *json)
{
    bool holds = cJSON_IsString(json) && g_path_is_absolute(json->valuestring);
    for (const cJSON *child = json->child; child && !holds; child = child->next) {
        holds = holds_absolute_path(child);
    }
    return holds;
}

Scenario *fuzzed_scenario(Input input)
{
    g_autoptr(cJSON) json = fuzzed_json(input);
    if (!json || holds_absolute_path(json)) {
        return NULL;
    }
    GError *error = NULL;
    Scenario *scenario = scenario_from_json(json, FUZZ_FOLDER "scenario.json", &error);
    check_outcome(scenario, error);
    return scenario;
}
