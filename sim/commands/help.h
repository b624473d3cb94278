/* The help, from the verbs' own descriptions. */
#pragma once

#include "sim/commands/verbs.h"

void help_overview(Terminal *terminal);
void help_verb(Terminal *terminal, const Verb *verb);
