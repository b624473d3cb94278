/* The lists of things. Each has a file here, a line below, and a row in scenario_table. */
#pragma once

#include "sim/formats/scenario/keys.h"

extern const KeyTable solid_table;
extern const KeyTable item_table;
extern const KeyTable launch_table;
extern const KeyTable target_table;
extern const KeyTable turret_table;
extern const KeyTable volume_table;
extern const KeyTable lid_table;
extern const KeyTable light_table;
