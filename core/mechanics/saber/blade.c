#include "core/mechanics/saber/blade.h"

#include "core/player/devices.h"
#include "core/player/holding.h"

static const Quat y_to_forward = {0.70710678118654752, 0, 0, 0.70710678118654752};

void vr_start_sabers(VrRun *run)
{
    const VrScene *scene = run->scene;
    for (int index = 0; index < scene->item_count + scene->launch_count; index++) {
        run->state->saber.in_scene |= scene->items[index].kind == VR_KIND_SABER;
    }
}

static VrItem *held_saber(const VrRun *run, VrDevice hand)
{
    VrItem *item = vr_item_in_palm(run, hand);
    return item && item->kind == VR_KIND_SABER ? item : NULL;
}

static bool is_lit(const VrRun *run, const VrItem *saber)
{
    return saber->blade.switched ? saber->blade.lit : run->scene->items[saber->spec].lit;
}

double vr_blade_extension(const VrRun *run, const VrItem *saber, double time)
{
    const VrBlade *blade = &saber->blade;
    if (!blade->switched) {
        return is_lit(run, saber);
    }
    double change = vr_ramp(time - blade->switch_time, 0, run->params->saber_extend_time);
    return vr_clamp(blade->switch_extension + (blade->lit ? change : -change), 0, 1);
}

static void report_switch(VrRun *run, VrDevice hand, const VrItem *saber)
{
    VrEvent *event = vr_emit(run, saber->blade.lit ? VR_EVENT_IGNITE : VR_EVENT_RETRACT);
    event->time = saber->blade.switch_time;
    event->hand = hand;
    event->item = saber->name;
}

void vr_switch_saber(VrRun *run, VrDevice hand)
{
    VrItem *saber =
        vr_is_pressed(run, hand, run->params->saber_button) ? held_saber(run, hand) : NULL;
    if (saber) {
        double now = run->state->time;
        vr_take_press(run, hand, run->params->saber_button);
        saber->blade = (VrBlade){.switched = true,
                                 .lit = !is_lit(run, saber),
                                 .switch_time = now,
                                 .switch_extension = vr_blade_extension(run, saber, now)};
        report_switch(run, hand, saber);
    }
}

/* A saber that went into the other hand stays as it is. */
static void notice_change_of_saber(VrRun *run, VrDevice hand, const VrItem *saber, double now)
{
    VrWielding *wielding = &run->state->saber.hands[hand];
    VrItem *former = vr_item(run, wielding->saber);
    if (former == saber) {
        return;
    }
    *wielding = (VrWielding){.saber = vr_handle(run, saber)};
    if (former && former->holder == VR_NO_HAND) {
        bool was_lit = is_lit(run, former);
        former->blade = (VrBlade){.switched = true, .switch_time = now};
        if (was_lit) {
            report_switch(run, hand, former);
        }
    }
}

static bool swings_to_next_sample(const VrRun *run, VrDevice hand, size_t sample)
{
    return sample + 1 < run->track->count && vr_track_has(run->track, hand) &&
           vr_track_is_continuous(run->track, hand, sample + 1, run->params->track_max_speed);
}

static void trace_blade(VrRun *run, VrDevice hand, double start, double end)
{
    VrWielding *wielding = &run->state->saber.hands[hand];
    const VrItem *saber = held_saber(run, hand);
    notice_change_of_saber(run, hand, saber, start);
    double extension = saber ? vr_blade_extension(run, saber, end) : 0;
    size_t sample = vr_current_sample(run);
    if (!wielding->out) {
        wielding->first_sample = sample;
    }
    wielding->out = extension > 0;
    if (wielding->out && end > start) {
        *VR_APPEND(run->strokes) = (VrStroke){
            .hand = hand,
            .saber = wielding->saber,
            .sample = sample,
            .first_sample = wielding->first_sample,
            .start = start,
            .end = end,
            .swings = swings_to_next_sample(run, hand, sample),
            .rig = run->state->rig,
            .rig_rotation = run->state->rig_rotation,
            .grip = quat_multiply(run->scene->items[saber->spec].grip.rotation, y_to_forward),
            .length = extension * run->params->saber_length};
    }
}

void vr_trace_blades(VrRun *run)
{
    if (!run->state->saber.in_scene) {
        return;
    }
    const VrTrack *track = run->track;
    size_t next = run->state->next_sample;
    double tick_end = vr_tick_end(run);
    double start = vr_clamp(next > 0 ? track->times[next - 1] : 0, vr_tick_start(run), tick_end);
    double end = next < track->count ? vr_min(track->times[next], tick_end) : tick_end;
    trace_blade(run, VR_LEFT, start, end);
    trace_blade(run, VR_RIGHT, start, end);
}
