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

static inline void add_member(Members *members, Member *member)
{
    *VR_APPEND(*members) = member; // NOLINT(bugprone-sizeof-expression): it is a list of pointers
}

static void free_member(const Roster *roster, Member *member)
{
    g_clear_pointer(&member->note, roster->free_note);
    g_free(member->id);
    g_free(member);
}

static void forget_the_gone(Roster *roster)
{
    for (size_t index = 0; index < roster->gone.count; index++) {
        free_member(roster, roster->gone.at[index]);
    }
    roster->gone.count = 0;
}

void roster_clear(Roster *roster)
{
    forget_the_gone(roster);
    g_autoptr(GList) members = g_hash_table_get_values(roster->by_thing);
    for (const GList *link = members; link; link = link->next) {
        free_member(roster, link->data);
    }
    free(roster->present.at);
    free(roster->earlier.at);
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
static void match_frame(Roster *roster, const VrFrame *frame)
{
    forget_the_gone(roster);
    Members earlier = roster->present;
    roster->present = (Members){roster->earlier.at, 0, roster->earlier.capacity};
    roster->earlier = earlier;
    roster->frame_count++;
    size_t next = 0;
    for (size_t index = 0; index < frame->count; index++) {
        const VrRow *row = &frame->at[index];
        bool as_expected =
            next < earlier.count && vr_same_thing(earlier.at[next]->row.thing, row->thing);
        Member *member = as_expected ? earlier.at[next] : find_or_enrol(roster, row->thing);
        if (member->last_seen + 1 == roster->frame_count) {
            next = member->place + 1;
        }
        update_member(member, row);
        member->last_seen = roster->frame_count;
        member->place = roster->present.count;
        add_member(&roster->present, member);
    }
}

static void dismiss_if_unseen(Roster *roster, Member *member)
{
    if (member && member->last_seen != roster->frame_count) {
        g_hash_table_remove(roster->by_thing, &member->row.thing);
        add_member(&roster->gone, member);
    }
}

void roster_update(Roster *roster, const VrFrame *frame)
{
    match_frame(roster, frame);
    for (size_t index = 0; index < roster->earlier.count; index++) {
        dismiss_if_unseen(roster, roster->earlier.at[index]);
    }
}

static bool is_item(VrThing thing)
{
    return thing.class == VR_THING_ITEM || thing.class == VR_THING_MADE ||
           thing.class == VR_THING_FOLLOWER;
}

void roster_follow(Roster *roster, VrRun *run)
{
    match_frame(roster, vr_run_active_frame(run));
    for (size_t index = 0; index < roster->earlier.count; index++) {
        if (!is_item(roster->earlier.at[index]->row.thing)) {
            dismiss_if_unseen(roster, roster->earlier.at[index]);
        }
    }
    size_t count = 0;
    const VrThing *removed = vr_run_removed(run, &count);
    for (size_t index = 0; index < count; index++) {
        dismiss_if_unseen(roster, g_hash_table_lookup(roster->by_thing, &removed[index]));
    }
}
