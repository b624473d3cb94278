/* Every parameter, as a struct for the simulation and as a table for everything else. */
#pragma once

#include "core/model/kinds.h"
#include "core/model/tables.h"

typedef struct {
    double mass, drag, angular_drag, friction, bounce, damage, throw_scale;
} VrKindParams;

#define VR_DOUBLE_MEMBER(field, ...) double field;
#define VR_INT_MEMBER(field, ...) int field;
#define VR_BOOL_MEMBER(field, ...) bool field;

typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding): ordered by topic
    VR_PARAMS(VR_DOUBLE_MEMBER, VR_INT_MEMBER, VR_BOOL_MEMBER, VR_INT_MEMBER)
    VrKindParams kinds[VR_KIND_COUNT];
} VrParams;

typedef enum { VR_PARAM_NUMBER, VR_PARAM_COUNT, VR_PARAM_FLAG, VR_PARAM_CHOICE } VrParamType;

/* Through this table every value is a double: a flag is 0 or 1, and a choice is its word's index.
 */
typedef struct {
    const char *key;
    VrParamType type;
    size_t offset;
    double default_value;
    double min, max;          /* of numbers and counts */
    const char *const *words; /* of a choice; NULL-terminated */
    const char *unit;
    const char *meaning;
} VrParamInfo;

extern const VrParamInfo vr_param_table[];
extern const size_t vr_param_count;

VrParams vr_default_params(void);

/* NULL if there is no such key. */
const VrParamInfo *vr_find_param(const char *key);

double vr_get_param(const VrParams *params, const VrParamInfo *info);

/* Refuses, and changes nothing, if the parameter cannot take the value. */
bool vr_set_param(VrParams *params, const VrParamInfo *info, double value);
