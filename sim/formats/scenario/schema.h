/* The JSON Schema of scenario files, which gives editors completion and checks. */
#pragma once

#include <cJSON.h>

cJSON *scenario_schema(void);
