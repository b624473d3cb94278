#include "core/model/kinds.h"

#include <stddef.h>

#define INFO(enumerator, name, mass, landing, traits, shape, x, y, z, radius) \
    {landing, traits, {shape, {x, y, z}, radius}},
const VrKindInfo vr_kinds[VR_KIND_COUNT] = {VR_KINDS(INFO)};

#define NAME(enumerator, name, ...) name,
const char *const vr_kind_names[] = {VR_KINDS(NAME) NULL};
