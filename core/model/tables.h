/* Joins the mechanics' tables. Their rows are:
 *
 *   NUMBER(field, key, default, min, max, unit, meaning)
 *   COUNT(field, key, default, min, max, meaning)
 *   FLAG(field, key, default, meaning)
 *   CHOICE(field, key, default, WORDS, meaning)
 *   EVENT(enumerator, type, meaning, FIELD(key, VR_SLOT_ suffix)...)
 *   MEASURE(enumerator, key, summary, unit, meaning)
 */
#pragma once

#include "core/model/tables/bow.h"
#include "core/model/tables/estimators.h"
#include "core/model/tables/holding.h"
#include "core/model/tables/physics.h"
#include "core/model/tables/throwing.h"

/* clang-format off */
#define VR_PARAMS(...) \
    VR_PHYSICS_PARAMS(__VA_ARGS__) \
    VR_HOLDING_PARAMS(__VA_ARGS__) \
    VR_THROWING_PARAMS(__VA_ARGS__) \
    VR_ESTIMATOR_PARAMS(__VA_ARGS__) \
    VR_BOW_PARAMS(__VA_ARGS__)

#define VR_EVENTS(...) \
    VR_PHYSICS_EVENTS(__VA_ARGS__) \
    VR_HOLDING_EVENTS(__VA_ARGS__) \
    VR_THROWING_EVENTS(__VA_ARGS__) \
    VR_BOW_EVENTS(__VA_ARGS__)

#define VR_MEASURES(...) \
    VR_PHYSICS_MEASURES(__VA_ARGS__) \
    VR_HOLDING_MEASURES(__VA_ARGS__) \
    VR_THROWING_MEASURES(__VA_ARGS__)
/* clang-format on */
