#include "sim/formats/roster.h"

#include "sim/base/bits.h"
#include "sim/formats/names.h"

#include <stdlib.h>

static guint hash_thing(const void *key)
{
    const VrThing *thing = key;
    return ((guint)thing->index * 31U + (guint)thing->copy) * 31U + thing->class;
}

static gboolean equal_things(const void *a, const void *b)
{
    return vr_same_thing(*(const VrThing *)a, *(const VrThing *)b);
}

Roster roster_new(const VrScene *scene, GDestroyNotify free_note)
{
    return (Roster){.scene = scene,
                    .free_note = free_note,
                    .by_thing = g_hash_table_new(hash_thing, equal_things)};
}

static void free_members(const Roster *roster, Members *members)
{
    for (size_t index = 0; index < members->count; index++) {
        Member *member = members->at[index];
        g_clear_pointer(&member->note, roster->free_note);
        g_free(member->id);
        g_free(member);
    }
    members->count = 0;
}

void roster_clear(Roster *roster)
{
    free_members(roster, &roster->present);
    free_members(roster, &roster->gone);
    free(roster->present.at);
    free(roster->gone.at);
    g_hash_table_unref(roster->by_thing);
}

static Member *find_or_enrol(Roster *roster, VrThing thing)
{
    Member *member = g_hash_table_lookup(roster->by_thing, &thing);
    if (!member) {
        member = g_new0(Member, 1);
        member->id = thing_id(roster->scene, thing);
        member->row.thing = thing;
        g_hash_table_insert(roster->by_thing, &member->row.thing, member);
    }
    return member;
}

/* Takes over the values of some fields, and returns a bit for each that changed. */
static uint32_t update_fields(VrRow *known, const VrRow *row, uint32_t fields)
{
    uint32_t changed = 0;
    for (; fields; fields &= fields - 1) {
        unsigned field = lowest_bit(fields);
        changed |= (uint32_t)(bits_of(row->values[field]) != bits_of(known->values[field]))
                   << field;
        known->values[field] = row->values[field];
    }
    return changed;
}

/* Most things lie still, which one comparison of the fields that all have shows. */
static uint32_t update_common_fields(VrRow *known, const VrRow *row)
{
    const size_t size = VR_COMMON_FIELD_COUNT * sizeof(double);
    if (memcmp((const void *)known->values, (const void *)row->values, size) == 0) {
        return 0;
    }
    uint32_t changed = 0;
#pragma GCC unroll 16
    for (unsigned field = 0; field < VR_COMMON_FIELD_COUNT; field++) {
        changed |= (uint32_t)(bits_of(row->values[field]) != bits_of(known->values[field]))
                   << field;
    }
    memcpy(known->values, row->values, size);
    return changed;
}

static void update_member(Member *member, const VrRow *row)
{
    VrRow *known = &member->row;
    member->is_new = !known->state;
    member->is_reshaped = member->is_new || known->present != row->present ||
                          (known->state != row->state && !g_str_equal(known->state, row->state));
    uint32_t optional = row->present >> VR_COMMON_FIELD_COUNT << VR_COMMON_FIELD_COUNT;
    member->changed = update_common_fields(known, row) | update_fields(known, row, optional);
    known->state = row->state;
    known->present = row->present;
}

/* Most frames list things in the order of the one before, which saves looking them up. */
void roster_update(Roster *roster, const VrFrame *frame)
{
    free_members(roster, &roster->gone);
    Members earlier = roster->present;
    roster->present = roster->gone;
    roster->frame_count++;
    for (size_t index = 0; index < earlier.count; index++) {
        earlier.at[index]->follower = index + 1 < earlier.count ? earlier.at[index + 1] : NULL;
    }
    Member *expected = earlier.count ? earlier.at[0] : NULL;
    for (size_t index = 0; index < frame->count; index++) {
        const VrRow *row = &frame->at[index];
        bool as_expected = expected && vr_same_thing(expected->row.thing, row->thing);
        Member *member = as_expected ? expected : find_or_enrol(roster, row->thing);
        update_member(member, row);
        member->last_seen = roster->frame_count;
        *VR_APPEND(roster->present) = member;
        expected = member->follower;
    }
    roster->gone = (Members){earlier.at, 0, earlier.capacity};
    for (size_t index = 0; index < earlier.count; index++) {
        if (earlier.at[index]->last_seen != roster->frame_count) {
            g_hash_table_remove(roster->by_thing, &earlier.at[index]->row.thing);
            roster->gone.at[roster->gone.count++] = earlier.at[index];
        }
    }
}
