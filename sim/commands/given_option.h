/* What the command line says of one option. Only the files of Command look inside. */
#pragma once

#include "sim/commands/command.h"

struct GivenOption {
    const Option *option; /* NULL after the last */
    gboolean flag;
    char **values;
    double number;
    Output *output;
};
