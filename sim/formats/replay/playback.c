#include "sim/formats/replay/playback.h"

#include "sim/formats/replay/container.h"
#include "sim/formats/replay/format.h"

static void free_thing(void *data)
{
    StoredThing *thing = data;
    g_free(thing->id);
    g_free(thing->state);
    g_free(thing);
}

Playback *playback_new(const Replay *replay)
{
    Playback *playback = g_new(Playback, 1);
    *playback =
        (Playback){.tick = -1,
                   .touched = g_ptr_array_new(),
                   .replay = replay,
                   .by_number = g_ptr_array_new(),
                   .by_id = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_thing),
                   .vanished = g_ptr_array_new_with_free_func(free_thing),
                   .guide = {.track = replay->track, .rate = replay->rate},
                   .next_part = replay->first_tick_part};
    return playback;
}

void playback_free(Playback *playback)
{
    g_ptr_array_unref(playback->touched);
    g_ptr_array_unref(playback->by_number);
    g_hash_table_unref(playback->by_id);
    g_ptr_array_unref(playback->vanished);
    g_free(playback->events);
    g_bytes_unref(playback->control);
    g_bytes_unref(playback->noise);
    g_free(playback);
}

const StoredThing *playback_find(const Playback *playback, const char *id)
{
    return g_hash_table_lookup(playback->by_id, id);
}

static void touch(Playback *playback, StoredThing *thing)
{
    if (thing->touched_at != playback->tick) {
        thing->touched_at = playback->tick;
        g_ptr_array_add(playback->touched, thing);
    }
}

static bool get_appearance(Playback *playback)
{
    g_autofree char *id = wire_get_text(&playback->reader);
    if (playback_find(playback, id)) {
        return false;
    }
    StoredThing *thing = g_new(StoredThing, 1);
    *thing = (StoredThing){.id = g_steal_pointer(&id), .state = g_strdup(""), .touched_at = -1};
    g_hash_table_insert(playback->by_id, thing->id, thing);
    g_ptr_array_add(playback->by_number, thing);
    touch(playback, thing);
    return true;
}

static void get_shape(Playback *playback, StoredThing *thing)
{
    g_free(thing->state);
    thing->state = wire_get_text(&playback->reader);
    thing->present = (uint32_t)wire_get_integer(&playback->reader);
}

static void get_change(Playback *playback, StoredThing *thing)
{
    uint64_t changed = (uint32_t)wire_get_integer(&playback->reader);
    for (unsigned field = 0; changed >> field; field++) {
        if (changed >> field & 1U) {
            Predictions expected = predict_field(&playback->guide, thing->fields, field);
            history_push(&thing->fields[field], wire_get_number(&playback->reader, &expected));
        }
    }
}

static void vanish(Playback *playback, StoredThing *thing, size_t number)
{
    playback->by_number->pdata[number] = NULL;
    g_hash_table_steal(playback->by_id, thing->id);
    g_ptr_array_add(playback->vanished, thing);
    g_clear_pointer(&thing->state, g_free);
}

static bool get_entry_of_thing(Playback *playback, uint64_t kind)
{
    uint64_t number = wire_get_integer(&playback->reader);
    StoredThing *thing =
        number < playback->by_number->len ? playback->by_number->pdata[number] : NULL;
    if (!thing) {
        return false;
    }
    touch(playback, thing);
    if (kind == ENTRY_RESHAPE) {
        get_shape(playback, thing);
    } else if (kind == ENTRY_CHANGE) {
        get_change(playback, thing);
    } else {
        vanish(playback, thing, number);
    }
    return true;
}

static bool get_entry(Playback *playback, uint64_t kind)
{
    if (kind == ENTRY_EVENTS) {
        g_free(playback->events);
        playback->events = wire_get_text(&playback->reader);
        return true;
    }
    if (kind == ENTRY_APPEAR) {
        return get_appearance(playback);
    }
    return kind < ENTRY_EVENTS && get_entry_of_thing(playback, kind);
}

static bool get_tick(Playback *playback)
{
    g_ptr_array_set_size(playback->touched, 0);
    g_ptr_array_set_size(playback->vanished, 0);
    g_clear_pointer(&playback->events, g_free);
    guide_advance(&playback->guide, ++playback->tick);
    for (uint64_t kind; (kind = wire_get_integer(&playback->reader)) != ENTRY_END;) {
        if (!get_entry(playback, kind) || playback->reader.broken) {
            return false;
        }
    }
    return !playback->reader.broken;
}

static bool unpack_chunk(Playback *playback)
{
    const GPtrArray *parts = playback->replay->parts;
    g_bytes_unref(playback->control);
    g_bytes_unref(playback->noise);
    playback->control = part_unpack(parts->pdata[playback->next_part++]);
    playback->noise = part_unpack(parts->pdata[playback->next_part++]);
    if (!playback->control || !playback->noise) {
        return false;
    }
    playback->reader = wire_reader(playback->control, playback->noise);
    return true;
}

bool playback_step(Playback *playback, GError **error)
{
    bool used_up = playback->reader.control.next == playback->reader.control.end;
    playback->ended = used_up && playback->next_part + 1 == playback->replay->parts->len;
    return playback->ended || ((!used_up || unpack_chunk(playback)) && get_tick(playback)) ||
           replay_refuse(playback->replay, "ticks", error);
}
