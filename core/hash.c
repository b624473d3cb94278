#include "core/hash.h"

#include "core/rows.h"

#include <string.h>
#define XXH_INLINE_ALL /* compiled in, as it is a thirtieth of a tick */
#include <xxhash.h>

static inline void add_bytes(VrRun *run, const void *bytes, size_t count)
{
    VR_RESERVE(run->hashed_bytes, run->hashed_bytes.count + count);
    memcpy(run->hashed_bytes.at + run->hashed_bytes.count, bytes, count);
    run->hashed_bytes.count += count;
}

static inline void add_number(VrRun *run, double number)
{
    add_bytes(run, &number, sizeof number);
}

static inline void add_text(VrRun *run, const char *text)
{
    add_bytes(run, text, strlen(text) + 1);
}

static void add_name(VrRun *run, VrThing thing)
{
    add_text(run, vr_thing_stem(run->scene, thing));
    add_number(run, thing.copy);
}

static void add_label(VrRun *run, const VrRow *row)
{
    add_name(run, row->thing);
    add_text(run, row->state);
    for (int field = VR_COMMON_FIELD_COUNT; field < VR_FIELD_COUNT; field++) {
        if (vr_row_has(row, field)) {
            add_text(run, vr_field_names[field]);
        }
    }
}

/* A row's id, state and field names seldom change, so their digest is remembered. */
static uint64_t label_digest(VrRun *run, const VrRow *row)
{
    VrThing thing = row->thing;
    unsigned key = (unsigned)(thing.index + thing.copy) + 37U * thing.class;
    VrRowLabel *label = &run->labels[key % VR_COUNT_OF(run->labels)];
    if (label->state != row->state || label->present != row->present ||
        !vr_same_thing(label->thing, thing)) {
        size_t start = run->hashed_bytes.count;
        add_label(run, row);
        uint64_t digest =
            XXH3_64bits(run->hashed_bytes.at + start, run->hashed_bytes.count - start);
        *label = (VrRowLabel){thing, row->present, row->state, digest};
        run->hashed_bytes.count = start;
    }
    return label->digest;
}

static void add_row(VrRun *run, const VrRow *row)
{
    uint64_t digest = label_digest(run, row);
    VR_RESERVE(run->hashed_bytes, run->hashed_bytes.count + sizeof digest + sizeof row->values);
    unsigned char *start = run->hashed_bytes.at + run->hashed_bytes.count;
    memcpy(start, &digest, sizeof digest);
    memcpy(start + sizeof digest, row->values, VR_COMMON_FIELD_COUNT * sizeof(double));
    unsigned char *end = start + sizeof digest + VR_COMMON_FIELD_COUNT * sizeof(double);
    const double *value = &row->values[VR_COMMON_FIELD_COUNT];
    for (uint32_t rest = row->present >> VR_COMMON_FIELD_COUNT; rest; rest >>= 1U, value++) {
        memcpy(end, value, sizeof *value);
        end += (rest & 1U) * sizeof *value;
    }
    run->hashed_bytes.count += (size_t)(end - start);
}

static void add_value(VrRun *run, const VrValue *value)
{
    if (value->type == VR_VALUE_NUMBER) {
        add_number(run, value->number);
    } else if (value->type == VR_VALUE_VECTOR) {
        add_number(run, value->vector.x);
        add_number(run, value->vector.y);
        add_number(run, value->vector.z);
    } else if (value->type == VR_VALUE_WORD) {
        add_text(run, value->word);
    }
    for (size_t i = 0; i < value->thing_count; i++) {
        add_name(run, value->things[i]);
    }
}

static void add_event(VrRun *run, const VrEvent *event)
{
    const VrEventInfo *info = &vr_event_table[event->type];
    add_text(run, info->type);
    add_number(run, event->time);
    for (const VrEventField *field = info->fields; field->key; field++) {
        VrValue value = vr_event_value(&run->events, event, field->slot);
        if (value.type != VR_VALUE_ABSENT) {
            add_text(run, field->key);
            add_value(run, &value);
        }
    }
}

void vr_hash_tick(VrRun *run)
{
    run->hashed_bytes.count = 0;
    add_bytes(run, &run->state->hash, sizeof run->state->hash);
    add_number(run, run->state->time);
    vr_list_changed_things(run);
    for (size_t i = 0; i < run->frame.count; i++) {
        add_row(run, &run->frame.at[i]);
    }
    for (size_t i = 0; i < run->removed.count; i++) {
        add_name(run, run->removed.at[i]);
        add_text(run, "removed");
    }
    for (size_t i = 0; i < run->events.list.count; i++) {
        add_event(run, &run->events.list.at[i]);
    }
    run->state->hash = XXH3_64bits(run->hashed_bytes.at, run->hashed_bytes.count);
}
