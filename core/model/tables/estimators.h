/* Parameters of the release estimators. Where a toolkit has a name for a setting, it is kept. */
#pragma once

#include "core/model/words.h"

enum { VR_MAX_WINDOW_FRAMES = 500, VR_MAX_RANSAC_POSES = 50 };

/* clang-format off */
#define VR_ESTIMATOR_WORDS(WORD) \
    WORD(VR_ESTIMATOR_INSTANT,          "instant") \
    WORD(VR_ESTIMATOR_STEAMVR_SHORT,    "steamvrShort") \
    WORD(VR_ESTIMATOR_STEAMVR_ADVANCED, "steamvrAdvanced") \
    WORD(VR_ESTIMATOR_STEAMVR_HAND,     "steamvrHand") \
    WORD(VR_ESTIMATOR_XRI,              "xri") \
    WORD(VR_ESTIMATOR_GODOT_XR_TOOLS,   "godotXrTools") \
    WORD(VR_ESTIMATOR_OVR_GRABBER,      "ovrGrabber") \
    WORD(VR_ESTIMATOR_META_STANDARD,    "metaStandard") \
    WORD(VR_ESTIMATOR_META_RANSAC,      "metaRansac") \
    WORD(VR_ESTIMATOR_VRTK,             "vrtk") \
    WORD(VR_ESTIMATOR_VR_EXPANSION,     "vrExpansion") \
    WORD(VR_ESTIMATOR_PEAK_WINDOW,      "peakWindow")
enum { VR_ESTIMATOR_WORDS(VR_WORD_ENUMERATOR) VR_ESTIMATOR_COUNT };

#define VR_EXPANSION_MODE_WORDS(WORD) \
    WORD(VR_EXPANSION_DEFAULT, "default") WORD(VR_EXPANSION_RUNNING_AVERAGE, "runningAverage") WORD(VR_EXPANSION_SAMPLE_PEAK, "samplePeak")
enum { VR_EXPANSION_MODE_WORDS(VR_WORD_ENUMERATOR) };

#define VR_STEAMVR_SCALE_PARAMS(NUMBER, style, name) \
    NUMBER(style##_scale,     "throw." name ".scaleReleaseVelocity",          1.1, 0,  100,  "",    "Multiplies the velocity, but not the spin") \
    NUMBER(style##_threshold, "throw." name ".scaleReleaseVelocityThreshold", -1,  -1, 1000, "m/s", "Below this speed the scale eases down to a tenth; 0 or less is off")

#define VR_ESTIMATOR_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(throw_estimator, "throw.estimator", VR_ESTIMATOR_INSTANT, VR_ESTIMATOR_WORDS, "Whose rule turns the hand's motion into a release velocity") \
    FLAG(throw_lever_arm,   "throw.leverArm",  true, "With `instant`, the wrist's spin also throws an item that is held off centre") \
    \
    COUNT(steamvr_short_frames,      "throw.steamvrShort.velocityAverageFrames",        5,  1, VR_MAX_WINDOW_FRAMES, "Frames in the mean velocity") \
    COUNT(steamvr_short_spin_frames, "throw.steamvrShort.angularVelocityAverageFrames", 11, 1, VR_MAX_WINDOW_FRAMES, "Frames in the mean spin") \
    VR_STEAMVR_SCALE_PARAMS(NUMBER, steamvr_short, "steamvrShort") \
    COUNT(steamvr_advanced_window,   "throw.steamvrAdvanced.windowFrames",              10, 1, VR_MAX_WINDOW_FRAMES, "Frames searched for the peak speed") \
    COUNT(steamvr_advanced_frames,   "throw.steamvrAdvanced.averageFrames",             2,  1, VR_MAX_WINDOW_FRAMES, "Frames in the mean, which ends at the peak") \
    VR_STEAMVR_SCALE_PARAMS(NUMBER, steamvr_advanced, "steamvrAdvanced") \
    NUMBER(steamvr_hand_offset,      "throw.steamvrHand.releaseVelocityTimeOffset", -0.011, -10, 10, "s", "When the velocity is read, counted from the release; never later than it") \
    VR_STEAMVR_SCALE_PARAMS(NUMBER, steamvr_hand, "steamvrHand") \
    \
    NUMBER(xri_duration,       "throw.xri.throwSmoothingDuration",    0.25, 0, 10,    "s",     "How far back the mean reaches, within 20 frames") \
    NUMBER(xri_weight_old,     "throw.xri.weightOld",                 1,    -100, 100, "",     "The weight of a frame as old as throwSmoothingDuration") \
    NUMBER(xri_weight_new,     "throw.xri.weightNew",                 1,    -100, 100, "",     "The weight of a frame at the moment of release") \
    NUMBER(xri_scale,          "throw.xri.throwVelocityScale",        1.5,  0, 100,   "",      "Multiplies the velocity") \
    NUMBER(xri_spin_scale,     "throw.xri.throwAngularVelocityScale", 1,    0, 100,   "",      "Multiplies the spin") \
    NUMBER(xri_max_speed,      "throw.xri.maxSpeed",                  0,    0, 10000, "m/s",   "Caps the scaled velocity, unless gazeAssist is on; 0 is no cap") \
    NUMBER(xri_max_spin,       "throw.xri.maxAngularSpeed",           0,    0, 10000, "rad/s", "Caps the scaled spin; 0 is no cap") \
    FLAG(xri_gaze_assist,      "throw.xri.gazeAssist",                false,                   "Bends a throw toward what the player looks at") \
    NUMBER(xri_gaze_angle,     "throw.xri.requiredAngle",             30,   0, 180,   "deg",   "The gaze assist ignores a throw further than this from the gaze") \
    NUMBER(xri_gaze_min_speed, "throw.xri.requiredSpeed",             0.25, 0, 1000,  "m/s",   "The gaze assist ignores a slower throw") \
    NUMBER(xri_gaze_share,     "throw.xri.percent",                   0.8,  0, 1,     "",      "How far the gaze assist blends toward the perfect throw") \
    NUMBER(xri_gaze_max_gain,  "throw.xri.maxSpeedPercent",           10,   0, 1000,  "",      "The gaze assist's perfect throw is at most this many times as fast as the real one") \
    \
    COUNT(godot_frames, "throw.godotXrTools.velocitySamples", 5, 1, VR_MAX_WINDOW_FRAMES, "Frames in the mean") \
    NUMBER(godot_scale, "throw.godotXrTools.impulseFactor",   1, 0, 100, "",              "Multiplies the velocity, but not the spin") \
    \
    NUMBER(meta_cutoff,            "throw.metaStandard.minCutoff",                   1,  0.01, 10000, "Hz",    "The velocity filter's cutoff at 60 frames a second; higher lags less") \
    COUNT(meta_frames,             "throw.metaStandard.bufferSamples",               36, 1, VR_MAX_WINDOW_FRAMES, "Frames in the history") \
    NUMBER(meta_step_back,         "throw.metaStandard.stepBackTime",                0,  0, 10,  "s", "How long before the release the instant term is read") \
    NUMBER(meta_instant_weight,    "throw.metaStandard.instantVelocityInfluence",    1,  0, 100, "",  "Weight of the filtered velocity in the sum") \
    NUMBER(meta_trend_weight,      "throw.metaStandard.trendVelocityInfluence",      1,  0, 100, "",  "Weight of the history's trend in the sum") \
    NUMBER(meta_tangential_weight, "throw.metaStandard.tangentialVelocityInfluence", 1,  0, 100, "",  "Weight of the lever arm's velocity in the sum") \
    COUNT(ransac_poses,            "throw.metaRansac.samplesCount",                  10, 2, VR_MAX_RANSAC_POSES, "Poses whose pairs are the candidates") \
    NUMBER(ransac_resume_speed,    "throw.metaRansac.maxSyntheticSpeed",             5,  0.001, 10000, "m/s", "The fastest that the first step after a repeated position is taken to be") \
    \
    COUNT(vrtk_frames,      "throw.vrtk.velocityAverageFrames",        5,  1, VR_MAX_WINDOW_FRAMES, "Frames in the mean velocity") \
    COUNT(vrtk_spin_frames, "throw.vrtk.angularVelocityAverageFrames", 10, 1, VR_MAX_WINDOW_FRAMES, "Frames in the mean spin") \
    \
    CHOICE(expansion_mode,  "throw.vrExpansion.mode", VR_EXPANSION_DEFAULT, VR_EXPANSION_MODE_WORDS, "The last frame's velocity, an exponential average, or the fastest frame's") \
    COUNT(expansion_frames, "throw.vrExpansion.velocitySamples", 30, 1, VR_MAX_WINDOW_FRAMES, "The average's time constant, or the frames searched for the fastest") \
    \
    COUNT(peak_window,     "throw.peakWindow.windowFrames",   10, 1, VR_MAX_WINDOW_FRAMES, "Frames searched for the peak speed") \
    COUNT(peak_neighbours, "throw.peakWindow.neighborFrames", 1,  0, VR_MAX_WINDOW_FRAMES, "Frames on each side of the peak that join the mean")
/* clang-format on */
