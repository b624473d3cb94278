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
#include "core/model/tables/force.h"
#include "core/model/tables/holding.h"
#include "core/model/tables/physics.h"
#include "core/model/tables/player.h"
#include "core/model/tables/saber.h"
#include "core/model/tables/shrink.h"
#include "core/model/tables/table.h"
#include "core/model/tables/telekinesis.h"
#include "core/model/tables/throwing.h"
#include "core/model/tables/weapons.h"

/* clang-format off */
#define VR_PARAMS(...) \
    VR_PHYSICS_PARAMS(__VA_ARGS__) \
    VR_HOLDING_PARAMS(__VA_ARGS__) \
    VR_THROWING_PARAMS(__VA_ARGS__) \
    VR_ESTIMATOR_PARAMS(__VA_ARGS__) \
    VR_BOW_PARAMS(__VA_ARGS__) \
    VR_WEAPONS_PARAMS(__VA_ARGS__) \
    VR_SABER_PARAMS(__VA_ARGS__) \
    VR_FORCE_PARAMS(__VA_ARGS__) \
    VR_SHRINK_PARAMS(__VA_ARGS__) \
    VR_TABLE_PARAMS(__VA_ARGS__) \
    VR_TELEKINESIS_PARAMS(__VA_ARGS__) \
    VR_PLAYER_PARAMS(__VA_ARGS__)

#define VR_EVENTS(...) \
    VR_PHYSICS_EVENTS(__VA_ARGS__) \
    VR_HOLDING_EVENTS(__VA_ARGS__) \
    VR_THROWING_EVENTS(__VA_ARGS__) \
    VR_BOW_EVENTS(__VA_ARGS__) \
    VR_WEAPONS_EVENTS(__VA_ARGS__) \
    VR_SABER_EVENTS(__VA_ARGS__) \
    VR_FORCE_EVENTS(__VA_ARGS__) \
    VR_SHRINK_EVENTS(__VA_ARGS__) \
    VR_TABLE_EVENTS(__VA_ARGS__) \
    VR_TELEKINESIS_EVENTS(__VA_ARGS__)

#define VR_MEASURES(...) \
    VR_PHYSICS_MEASURES(__VA_ARGS__) \
    VR_HOLDING_MEASURES(__VA_ARGS__) \
    VR_THROWING_MEASURES(__VA_ARGS__) \
    VR_WEAPONS_MEASURES(__VA_ARGS__) \
    VR_SABER_MEASURES(__VA_ARGS__) \
    VR_FORCE_MEASURES(__VA_ARGS__) \
    VR_SHRINK_MEASURES(__VA_ARGS__) \
    VR_TABLE_MEASURES(__VA_ARGS__) \
    VR_TELEKINESIS_MEASURES(__VA_ARGS__)

#define VR_MECHANIC_FIELDS(...) \
    VR_WEAPONS_FIELDS(__VA_ARGS__) \
    VR_SABER_FIELDS(__VA_ARGS__) \
    VR_FORCE_FIELDS(__VA_ARGS__) \
    VR_SHRINK_FIELDS(__VA_ARGS__) \
    VR_TABLE_FIELDS(__VA_ARGS__) \
    VR_TELEKINESIS_FIELDS(__VA_ARGS__)
/* clang-format on */
