/* What the things of a scenario look like. */
#pragma once

#include "core/model/model.h"
#include "sim/base/json.h"

/* Adds `looks`, a list with the role and shape of each id; `kinds`, the same for the items that
 * mechanics make; and `sizes`, the parameters that the page draws. */
void scenery_add_json(cJSON *object, const VrScene *scene, const VrParams *params);

/* Its look without its id or place. */
cJSON *target_shape_json(const VrTarget *target);
