/* What must hold of every run, whatever it is a test of. */
#pragma once

#include "tests/support/play.h"

void check_invariants(const Played *played, const VrModel *model);
