/* The kinds of synthetic player. Each has a file here. */
#pragma once

#include "core/synth/person.h"

typedef struct {
    bool (*can_use)(VrKind kind);
    const char *needs; /* said of a scene in which no hand holds such an item */
    void (*perform)(const VrPerson *person, VrKeyframes *keys);
} VrModelOfPlayer;

extern const VrModelOfPlayer vr_thrower;
extern const VrModelOfPlayer vr_archer;
extern const VrModelOfPlayer vr_duelist;
