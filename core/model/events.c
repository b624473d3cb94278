#include "core/model/events.h"

#define FIELD(key, slot) {key, VR_SLOT_##slot},
#define EVENT(enumerator, type, meaning, ...) \
    {type, meaning, (const VrEventField[]){__VA_ARGS__{NULL, 0}}},
const VrEventInfo vr_event_table[VR_EVENT_TYPE_COUNT] = {VR_EVENTS(EVENT, FIELD)};

static VrValue number_value(double number, bool present)
{
    return (VrValue){.type = present ? VR_VALUE_NUMBER : VR_VALUE_ABSENT, .number = number};
}

static VrValue vector_value(Vec3 vector)
{
    return (VrValue){.type = VR_VALUE_VECTOR, .vector = vector};
}

static VrValue word_value(const char *word)
{
    return (VrValue){.type = word ? VR_VALUE_WORD : VR_VALUE_ABSENT, .word = word};
}

static VrValue thing_value(const VrThing *thing)
{
    return (VrValue){.type = thing->class == VR_NOTHING ? VR_VALUE_ABSENT : VR_VALUE_THING,
                     .things = thing,
                     .thing_count = 1};
}

VrValue vr_event_value(const VrEvents *events, const VrEvent *event, VrEventSlot slot)
{
    switch (slot) {
    case VR_SLOT_HAND:
        return word_value(event->hand == VR_NO_HAND ? NULL : vr_device_names[event->hand]);
    case VR_SLOT_ITEM:
        return thing_value(&event->item);
    case VR_SLOT_OTHER:
        return thing_value(&event->other);
    case VR_SLOT_ATTEMPT:
        return number_value(event->attempt, event->attempt > 0);
    case VR_SLOT_POSITION:
        return vector_value(event->position);
    case VR_SLOT_VELOCITY:
        return vector_value(event->velocity);
    case VR_SLOT_SPIN:
        return vector_value(event->spin);
    case VR_SLOT_FIRST_NUMBER:
    case VR_SLOT_SECOND_NUMBER:
    case VR_SLOT_THIRD_NUMBER:
        return number_value(event->numbers[slot - VR_SLOT_FIRST_NUMBER], true);
    case VR_SLOT_WORD:
        return word_value(event->word);
    case VR_SLOT_FLAG:
        return (VrValue){.type = event->flag ? VR_VALUE_TRUE : VR_VALUE_ABSENT};
    case VR_SLOT_THINGS:
        break;
    }
    return (VrValue){.type = VR_VALUE_THINGS,
                     .things = event->thing_count ? &events->things.at[event->first_thing] : NULL,
                     .thing_count = event->thing_count};
}

/* An insertion sort: each stage of the tick already emits in order. */
void vr_sort_events(VrEvents *events)
{
    VrEvent *list = events->list.at;
    for (size_t next = 1; next < events->list.count; next++) {
        VrEvent event = list[next];
        size_t place = next;
        for (; place > 0 && list[place - 1].time > event.time; place--) {
            list[place] = list[place - 1];
        }
        list[place] = event;
    }
}
