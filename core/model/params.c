#include "core/model/params.h"

#include "core/model/memory.h"

#include <string.h>

#define NUMBER(field, key, initial, min, max, unit, meaning) \
    {key, VR_PARAM_NUMBER, offsetof(VrParams, field), initial, min, max, NULL, unit, meaning},
#define COUNT(field, key, initial, min, max, meaning) \
    {key, VR_PARAM_COUNT, offsetof(VrParams, field), initial, min, max, NULL, "", meaning},
#define FLAG(field, key, initial, meaning) \
    {key, VR_PARAM_FLAG, offsetof(VrParams, field), initial, 0, 1, NULL, "", meaning},
#define WORD_ARRAY(WORDS) (const char *const[]) VR_WORD_LIST(WORDS)
#define MARK(enumerator, word) "."
#define LAST_INDEX(WORDS) (sizeof(WORDS(MARK)) - 2)
#define CHOICE(field, key, initial, WORDS, meaning) \
    {key,    VR_PARAM_CHOICE,   offsetof(VrParams, field), initial, \
     0,      LAST_INDEX(WORDS), WORD_ARRAY(WORDS),         "", \
     meaning},
#define KIND(kind, name, mass, ...) VR_KIND_PARAMS(NUMBER, kind, name, mass)

const VrParamInfo vr_param_table[] = {VR_PARAMS(NUMBER, COUNT, FLAG, CHOICE) VR_KINDS(KIND)};
const size_t vr_param_count = VR_COUNT_OF(vr_param_table);

VrParams vr_default_params(void)
{
    VrParams params = {0};
    for (size_t i = 0; i < vr_param_count; i++) {
        vr_set_param(&params, &vr_param_table[i], vr_param_table[i].default_value);
    }
    return params;
}

const VrParamInfo *vr_find_param(const char *key)
{
    for (size_t i = 0; i < vr_param_count; i++) {
        if (strcmp(vr_param_table[i].key, key) == 0) {
            return &vr_param_table[i];
        }
    }
    return NULL;
}

double vr_get_param(const VrParams *params, const VrParamInfo *info)
{
    const void *field = (const char *)params + info->offset;
    switch (info->type) {
    case VR_PARAM_NUMBER:
        return *(const double *)field;
    case VR_PARAM_FLAG:
        return *(const bool *)field;
    default:
        return *(const int *)field;
    }
}

bool vr_set_param(VrParams *params, const VrParamInfo *info, double value)
{
    bool in_range = value >= info->min && value <= info->max; /* False for NaN. */
    if (!in_range || (info->type != VR_PARAM_NUMBER && value != floor(value))) {
        return false;
    }
    void *field = (char *)params + info->offset;
    switch (info->type) {
    case VR_PARAM_NUMBER:
        *(double *)field = value;
        break;
    case VR_PARAM_FLAG:
        *(bool *)field = value != 0;
        break;
    default:
        *(int *)field = (int)value;
    }
    return true;
}
