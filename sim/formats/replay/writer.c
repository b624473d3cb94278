#include "sim/formats/replay/writer.h"

#include "sim/base/json_fields.h"
#include "sim/formats/events.h"
#include "sim/formats/replay/format.h"
#include "sim/formats/replay/predict.h"
#include "sim/formats/replay/stored_track.h"
#include "sim/formats/roster.h"
#include "sim/formats/summary.h"

/* Ticks are packed whenever this many bytes wait: enough for zstd, and still in the cache. */
enum { CHUNK_SIZE = 1 << 18 };

struct ReplayWriter {
    Packer *packer;
    WireWriter streams;
    Roster roster; /* each note is a Trace */
    Guide guide;
    uint64_t thing_count;
};

typedef struct {
    uint64_t number;
    History fields[VR_FIELD_COUNT];
} Trace;

static cJSON *event_types_json(void)
{
    cJSON *types = cJSON_CreateObject();
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        cJSON *keys = cJSON_AddArrayToObject(types, vr_event_table[type].type);
        for (const VrEventField *field = vr_event_table[type].fields; field->key; field++) {
            cJSON_AddItemToArray(keys, cJSON_CreateString(field->key));
        }
    }
    return types;
}

static cJSON *header_json(const ReplaySubject *subject)
{
    cJSON *header = cJSON_CreateObject();
    json_add_text(header, "format", REPLAY_FORMAT);
    json_add_figure(header, "version", REPLAY_VERSION);
    json_add_figure(header, "rate", scenario_params(subject->scenario)->physics_rate);
    cJSON_AddItemToObject(header, "fields",
                          cJSON_CreateStringArray(vr_field_names, VR_FIELD_COUNT));
    cJSON_AddItemToObject(header, "eventTypes", event_types_json());
    cJSON_AddItemToObject(header, "scenario", scene_document(scenario_json(subject->scenario)));
    json_add_text(header, "trackName", subject->track_name);
    json_add_text(header, "player", subject->player);
    cJSON_AddItemToObject(header, "track", stored_track_describe(subject->track));
    return header;
}

ReplayWriter *replay_writer_new(Packer *packer, const ReplaySubject *subject)
{
    ReplayWriter *writer = g_new0(ReplayWriter, 1);
    writer->packer = packer;
    writer->roster = roster_new(scenario_scene(subject->scenario), g_free);
    writer->guide =
        (Guide){.track = subject->track, .rate = scenario_params(subject->scenario)->physics_rate};
    g_autoptr(cJSON) header = header_json(subject);
    packer_add_json(writer->packer, header);
    stored_track_pack(writer->packer, subject->track);
    return writer;
}

void replay_writer_free(ReplayWriter *writer)
{
    wire_writer_clear(&writer->streams);
    roster_clear(&writer->roster);
    g_free(writer);
}

static void start_entry(ReplayWriter *writer, EntryKind kind, const Member *member)
{
    wire_put_integer(&writer->streams, kind);
    wire_put_integer(&writer->streams, ((const Trace *)member->note)->number);
}

static void put_appearance(ReplayWriter *writer, Member *member)
{
    member->note = g_memdup2(&(Trace){.number = writer->thing_count++}, sizeof(Trace));
    wire_put_integer(&writer->streams, ENTRY_APPEAR);
    wire_put_text(&writer->streams, member->id, strlen(member->id));
}

static void put_shape(ReplayWriter *writer, const Member *member)
{
    start_entry(writer, ENTRY_RESHAPE, member);
    wire_put_text(&writer->streams, member->row.state, strlen(member->row.state));
    wire_put_integer(&writer->streams, member->row.present);
}

static void put_change(ReplayWriter *writer, const Member *member)
{
    History *fields = ((Trace *)member->note)->fields;
    start_entry(writer, ENTRY_CHANGE, member);
    wire_put_integer(&writer->streams, member->changed);
    NumberRow numbers = wire_open_numbers(&writer->streams, VR_FIELD_COUNT);
    for (uint32_t left = member->changed; left; left &= left - 1) {
        unsigned field = lowest_bit(left);
        uint64_t bits = bits_of(member->row.values[field]);
        Predictions expected = predict_field(&writer->guide, fields, field);
        wire_put_number(&numbers, bits, &expected);
        history_push(&fields[field], bits);
    }
    wire_close_numbers(&writer->streams, numbers);
}

static void put_things(ReplayWriter *writer)
{
    const Roster *roster = &writer->roster;
    for (size_t index = 0; index < roster->gone.count; index++) {
        start_entry(writer, ENTRY_VANISH, roster->gone.at[index]);
    }
    for (size_t index = 0; index < roster->present.count; index++) {
        Member *member = roster->present.at[index];
        if (member->is_new) {
            put_appearance(writer, member);
        }
        if (member->is_reshaped) {
            put_shape(writer, member);
        }
        if (member->changed) {
            put_change(writer, member);
        }
    }
}

static void put_events(ReplayWriter *writer, const VrEvents *events)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    events_write(lines, writer->roster.scene, events);
    wire_put_integer(&writer->streams, ENTRY_EVENTS);
    wire_put_text(&writer->streams, lines->str, lines->len);
}

void replay_writer_add(ReplayWriter *writer, VrRun *run)
{
    const VrEvents *events = vr_run_events(run);
    if (writer->streams.control.count + writer->streams.noise.count >= CHUNK_SIZE) {
        packer_add_streams(writer->packer, &writer->streams);
    }
    guide_advance(&writer->guide, vr_run_tick(run));
    roster_follow(&writer->roster, run);
    put_things(writer);
    if (events->list.count > 0) {
        put_events(writer, events);
    }
    wire_put_integer(&writer->streams, ENTRY_END);
}

void replay_writer_finish(ReplayWriter *writer, const cJSON *summary)
{
    packer_add_streams(writer->packer, &writer->streams);
    packer_add_json(writer->packer, summary);
    packer_seal(writer->packer);
}
