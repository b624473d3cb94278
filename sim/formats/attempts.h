/* Attempts by name: as JSON for replays, goldens and reports, and as the rows of --attempts. */
#pragma once

#include "core/model/attempt.h"
#include "core/model/model.h"
#include "sim/base/json.h"

/* Always the same members in the same order; one that does not apply is null. */
cJSON *attempt_json(const VrModel *model, const VrAttempt *attempt);
cJSON *attempts_json(const VrModel *model, const VrAttempt *attempts, size_t count);

/* Both end a row. The caller adds the cells that come first, such as the track and the player. */
void attempt_write_header(GString *csv);
void attempt_write_row(GString *csv, const VrModel *model, const VrAttempt *attempt);
