/* What happened. Every type of event fills some of one set of slots; its table row names them. */
#pragma once

#include "core/model/memory.h"
#include "core/model/tables.h"
#include "core/model/thing.h"

#define VR_EVENT_ENUMERATOR(enumerator, ...) enumerator,
typedef enum { VR_EVENTS(VR_EVENT_ENUMERATOR, unused) VR_EVENT_TYPE_COUNT } VrEventType;

typedef enum {
    VR_SLOT_HAND,
    VR_SLOT_ITEM,
    VR_SLOT_OTHER,
    VR_SLOT_ATTEMPT,
    VR_SLOT_POSITION,
    VR_SLOT_VELOCITY,
    VR_SLOT_SPIN,
    VR_SLOT_FIRST_NUMBER,
    VR_SLOT_SECOND_NUMBER,
    VR_SLOT_THIRD_NUMBER,
    VR_SLOT_WORD,
    VR_SLOT_FLAG,
    VR_SLOT_THINGS,
} VrEventSlot;

typedef struct {
    VrEventType type;
    int64_t tick;
    double time;
    VrDevice hand;
    VrThing item, other;
    int attempt;
    Vec3 position, velocity, spin;
    double numbers[3];
    const char *word;
    bool flag;
    size_t first_thing, thing_count; /* a stretch of VrEvents.things */
} VrEvent;

/* The events of one tick, in order of time. */
typedef struct {
    VR_LIST(VrEvent) list;
    VR_LIST(VrThing) things;
} VrEvents;

typedef struct {
    const char *key;
    VrEventSlot slot;
} VrEventField;

typedef struct {
    const char *type;
    const char *meaning;
    const VrEventField *fields; /* ends with a NULL key */
} VrEventInfo;

extern const VrEventInfo vr_event_table[VR_EVENT_TYPE_COUNT];

typedef enum {
    VR_VALUE_ABSENT, /* no hand, no thing, no attempt, no word or a false flag: it is left out */
    VR_VALUE_NUMBER,
    VR_VALUE_VECTOR,
    VR_VALUE_WORD,
    VR_VALUE_TRUE,
    VR_VALUE_THING,
    VR_VALUE_THINGS,
} VrValueType;

typedef struct {
    VrValueType type;
    double number;
    Vec3 vector;
    const char *word;
    const VrThing *things;
    size_t thing_count;
} VrValue;

/* Reads a slot without knowing the type of event; writers and the hash need nothing else. */
VrValue vr_event_value(const VrEvents *events, const VrEvent *event, VrEventSlot slot);

/* Orders by time, and keeps the order of simultaneous events. */
void vr_sort_events(VrEvents *events);
