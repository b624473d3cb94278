#include "sim/study/tune/engine.h"

#include "sim/study/runs/decimals.h"

#define MULTIPLIER "throw.forceMultiplier"

typedef struct {
    const char *key, *name;
    bool is_multiplied; /* throw.forceMultiplier comes on top of it */
} Mapping;

/* clang-format off */
#define STEAMVR_GAIN(style) \
    {"throw." style ".scaleReleaseVelocity",          "Throwable.scaleReleaseVelocity", true}, \
    {"throw." style ".scaleReleaseVelocityThreshold", "Throwable.scaleReleaseVelocityThreshold", false}

/* A key of throws is in use with the estimator that it names, and one of the bow with the longbow. */
static const Mapping mappings[] = {
    {"throw.xri.throwVelocityScale",        "XRGrabInteractable.throwVelocityScale", true},
    {"throw.xri.throwAngularVelocityScale", "XRGrabInteractable.throwAngularVelocityScale", true},
    {"throw.xri.maxSpeed",                  "XRGrabInteractable.maxLinearVelocityDelta", true},
    {"throw.xri.maxAngularSpeed",           "XRGrabInteractable.maxAngularVelocityDelta", true},
    {"throw.xri.throwSmoothingDuration",    "XRGrabInteractable.throwSmoothingDuration", false},
    {"throw.xri.requiredAngle",             "XRGazeAssistance.aimAssistRequiredAngle", false},
    {"throw.xri.requiredSpeed",             "XRGazeAssistance.aimAssistRequiredSpeed", false},
    {"throw.xri.percent",                   "XRGazeAssistance.aimAssistPercent", false},
    {"throw.xri.maxSpeedPercent",           "XRGazeAssistance.aimAssistMaxSpeedPercent", false},

    STEAMVR_GAIN("steamvrHand"),
    STEAMVR_GAIN("steamvrShort"),
    STEAMVR_GAIN("steamvrAdvanced"),
    {"throw.steamvrHand.releaseVelocityTimeOffset",     "Throwable.releaseVelocityTimeOffset", false},
    {"throw.steamvrShort.velocityAverageFrames",        "VelocityEstimator.velocityAverageFrames", false},
    {"throw.steamvrShort.angularVelocityAverageFrames", "VelocityEstimator.angularVelocityAverageFrames", false},

    {"throw.metaStandard.instantVelocityInfluence",    "StandardVelocityCalculator.instantVelocityInfluence", false},
    {"throw.metaStandard.trendVelocityInfluence",      "StandardVelocityCalculator.trendVelocityInfluence", false},
    {"throw.metaStandard.tangentialVelocityInfluence", "StandardVelocityCalculator.tangentialVelocityInfluence", false},
    {"throw.metaStandard.stepBackTime",                "StandardVelocityCalculator.stepBackTime", false},
    {"throw.metaRansac.samplesCount",                  "RANSACVelocity.samplesCount", false},
    {"throw.metaRansac.maxSyntheticSpeed",             "RANSACVelocity.maxSyntheticSpeed", false},

    {"throw.vrtk.velocityAverageFrames",        "AverageVelocityEstimator.velocityAverageFrames", false},
    {"throw.vrtk.angularVelocityAverageFrames", "AverageVelocityEstimator.angularVelocityAverageFrames", false},

    {"throw.godotXrTools.impulseFactor",   "XRToolsFunctionPickup.impulse_factor", true},
    {"throw.godotXrTools.velocitySamples", "XRToolsFunctionPickup.velocity_samples", false},

    {"throw.vrExpansion.velocitySamples", "GripMotionControllerComponent.VelocitySamples", false},

    {"bow.minDraw",            "Longbow.minPull", false},
    {"bow.maxDraw",            "Longbow.maxPull", false},
    {"bow.minSpeed",           "Longbow.arrowMinVelocity", false},
    {"bow.maxSpeed",           "Longbow.arrowMaxVelocity", false},
    {"bow.longbow.drawOffset", "Longbow.drawOffset", false},
    {"bow.nockRadius",         "ArrowHand.nockDistance", false},
};
/* clang-format on */

static bool is_in_use(const Mapping *mapping, const VrParams *params)
{
    const char *estimator = vr_find_param("throw.estimator")->words[params->throw_estimator];
    g_autofree char *prefix = g_strdup_printf("throw.%s.", estimator);
    return g_str_has_prefix(mapping->key, prefix) ||
           (g_str_has_prefix(mapping->key, "bow.") && params->bow_model == VR_BOW_LONGBOW);
}

GArray *engine_fields(VrParams params, const Knobs *knobs, const Values *values)
{
    const char *keys[MAX_KNOBS + 1] = {NULL};
    for (size_t knob = 0; knob < knobs->count; knob++) {
        keys[knob] = knobs->at[knob].key;
        const VrParamInfo *info = vr_find_param(keys[knob]);
        if (info) {
            vr_set_param(&params, info, values->at[knob]);
        }
    }
    /* A multiplier that grows with the hand's speed fits in no field. */
    bool has_ramp = params.throw_ramp_end > params.throw_ramp_start;
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(EngineField));
    for (const Mapping *mapping = mappings; mapping < mappings + VR_COUNT_OF(mappings); mapping++) {
        double own = vr_get_param(&params, vr_find_param(mapping->key));
        bool is_product = mapping->is_multiplied && !has_ramp && own != 0;
        EngineField field = {mapping->name, mapping->key, own, is_product ? own : NAN};
        if (is_product) {
            field.value = decimal_round(own * params.throw_force_multiplier, 12);
        }
        if (is_in_use(mapping, &params) && (g_strv_contains(keys, mapping->key) ||
                                            (is_product && g_strv_contains(keys, MULTIPLIER)))) {
            g_array_append_val(fields, field);
        }
    }
    return fields;
}
