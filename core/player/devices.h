/* The head and the hands, on their two clocks: the track's samples, and the tick. */
#pragma once

#include "core/model/run.h"

/* Puts the rig and the devices where the track begins, with no button down. */
void vr_start_devices(VrRun *run);

void vr_begin_device_tick(VrRun *run);

/* How many samples this tick has left to apply. */
size_t vr_samples_due(const VrRun *run);

/* Makes the next sample's time "now", and takes its rig, poses and buttons. */
void vr_apply_next_sample(VrRun *run);

/* Makes the tick's end "now", with the devices between their samples. */
void vr_end_device_tick(VrRun *run);

/* The sample that was applied last. */
static inline size_t vr_current_sample(const VrRun *run)
{
    return run->state->next_sample ? run->state->next_sample - 1 : 0;
}

static inline VrDevice vr_other_hand(VrDevice hand)
{
    return hand == VR_LEFT ? VR_RIGHT : VR_LEFT;
}

static inline const Pose *vr_device_pose(const VrRun *run, VrDevice device)
{
    return &run->state->devices[device].pose;
}

/* Whether the button went down at this sample, and no mechanic has taken the press. */
static inline bool vr_is_pressed(const VrRun *run, VrDevice hand, int button)
{
    return (run->state->hands[hand].pressed & VR_BUTTON_FLAG(button)) != 0;
}

/* The first mechanic that can use a press takes it, and later ones never see it. */
static inline bool vr_take_press(VrRun *run, VrDevice hand, int button)
{
    bool pressed = vr_is_pressed(run, hand, button);
    run->state->hands[hand].pressed &= ~VR_BUTTON_FLAG(button);
    return pressed;
}

static inline bool vr_is_down(const VrRun *run, VrDevice hand, int button)
{
    return (run->state->hands[hand].down & VR_BUTTON_FLAG(button)) != 0;
}

static inline bool vr_is_released(const VrRun *run, VrDevice hand, int button)
{
    return (run->state->hands[hand].released & VR_BUTTON_FLAG(button)) != 0;
}
