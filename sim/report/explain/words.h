/* The findings of `explain` as sentences, for the terminal and the page alike. */
#pragma once

#include "sim/base/json.h"

/* "Attempt 3 missed by 0.21 m: 1.40 m short". To g_free. */
char *explanation_headline(const cJSON *explanation);

/* A list of `{"topic", "text", "applies"}`. */
cJSON *explanation_findings(const cJSON *explanation);

/* How one of the trials ended. To g_free. */
char *trial_text(const cJSON *trial);
