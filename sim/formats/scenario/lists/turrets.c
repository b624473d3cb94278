/* Sources of bolts. */
#include "sim/formats/scenario/lists/lists.h"

#define FIELD(name) offsetof(VrTurret, name)

/* clang-format off */
static const Key turret_keys[] = {
    ID_KEY(VrTurret, id),
    {"on",        KEY_REFERENCE, FIELD(mount),      .list = "targets", .meaning = "The target that it rides on; it fires only while that is alive"},
    {"position",  KEY_VECTOR,    FIELD(position),   COORDINATE_RANGE, .meaning = "Its muzzle; on a target, from that one's centre"},
    {"start",     KEY_NUMBER,    FIELD(start),      TIME_RANGE, .meaning = "When its first interval begins"},
    {"interval",  KEY_NUMBER,    FIELD(interval),   0.01, VR_MAX_DURATION, "s", .meaning = "It fires once in each"},
    {"jitter",    KEY_NUMBER,    FIELD(jitter),     0, 1, .meaning = "The most that a shot is late, as a share of the interval"},
    {"shots",     KEY_COUNT,     FIELD(shots),      0, VR_MAX_THINGS, .meaning = "How many it fires; 0 is until the track or the duration ends"},
    {"speed",     KEY_NUMBER,    FIELD(speed),      0.01, VR_MAX_SPEED, "m/s", .meaning = "Of its bolts"},
    {"range",     KEY_NUMBER,    FIELD(range),      1, 1000, .meaning = "A bolt fades after this many times the distance to the player"},
    {"belowHead", KEY_NUMBER,    FIELD(below_head), -100, 100, "m", .meaning = "It aims this far below the player's head"},
    {"spread",    KEY_NUMBER,    FIELD(spread),     0, 100, "m", .meaning = "Its shots fall evenly within this distance of that point"},
    {"seed",      KEY_COUNT,     FIELD(seed),       0, 1e9, .meaning = "Of the jitter and the spread"},
};
/* clang-format on */

static void start_turret(void *draft)
{
    *(VrTurret *)draft = vr_default_turret();
}

static bool finish_turret(const Place *place, void *draft, GError **error)
{
    const VrTurret *turret = draft;
    if (turret->start + turret->shots * turret->interval > VR_MAX_DURATION) {
        Place shots = place_of_member(place, "shots");
        return refuse(&shots, error, "so many take longer than the limit of %g s", VR_MAX_DURATION);
    }
    return true;
}

const KeyTable turret_table = {
    .noun = "turret",
    TABLE_KEYS(turret_keys),
    .size = sizeof(VrTurret),
    .draft_size = sizeof(VrTurret),
    .start = start_turret,
    .finish = finish_turret,
};
