/* Which moments of release would have hit. A button changes only at samples, so each is tried. */
#include "core/model/limits.h"
#include "sim/base/json_fields.h"
#include "sim/formats/track/join.h"
#include "sim/study/explain/question.h"

/* A hand's letting go of a button. */
typedef struct {
    const VrTrack *track;
    VrDevice hand;
    VrButton button;
    size_t sample; /* the first at which it is up */
} Release;

static bool is_down(const Release *release, size_t sample)
{
    return vr_track_is_down(release->track, release->hand, sample, release->button);
}

static double offset_of(const Release *release, size_t sample)
{
    return release->track->times[sample] - release->track->times[release->sample];
}

/* Several samples may share the time. */
static bool find_sample(Release *release, double time)
{
    const double *times = release->track->times;
    for (size_t sample = vr_track_sample_at(release->track, time);
         sample > 0 && times[sample] >= time - VR_TIME_SLACK; sample--) {
        if (is_down(release, sample - 1) && !is_down(release, sample)) {
            release->sample = sample;
            return true;
        }
    }
    return false;
}

static size_t earliest_sample(const Release *release)
{
    size_t sample = release->sample;
    while (sample > 1 && is_down(release, sample - 2) &&
           offset_of(release, sample - 1) >= -RELEASE_REACH - VR_TIME_SLACK) {
        sample--;
    }
    return sample;
}

static size_t latest_sample(const Release *release)
{
    size_t sample = release->sample;
    while (sample + 1 < release->track->count && !is_down(release, sample + 1) &&
           offset_of(release, sample + 1) <= RELEASE_REACH + VR_TIME_SLACK) {
        sample++;
    }
    return sample;
}

static void try_sample(cJSON *trial, const Question *question, const Release *release,
                       size_t sample)
{
    VrTrack track = *release->track;
    g_autofree uint8_t *flags = g_memdup2(track.devices[release->hand].flags, track.count);
    track.devices[release->hand].flags = flags;
    track_set_button(&track, release->hand, release->button, MIN(sample, release->sample),
                     MAX(sample, release->sample), sample > release->sample);
    VrModel model = question->model;
    model.track = &track;
    json_add_figure(trial, "offset", offset_of(release, sample));
    json_add_figure(trial, "time", track.times[sample]);
    Sought sought = {.hand = release->hand, .time = track.times[sample]};
    Rerun again = rerun(&model, question->snapshot, &sought, add_arc_if_wanted(trial, question));
    rerun_add_json(trial, &model, &again);
}

static cJSON *try_samples(const Question *question, const Release *release)
{
    cJSON *part = part_that_applies();
    size_t first = earliest_sample(release);
    size_t last = latest_sample(release);
    json_add_figure(part, "from", offset_of(release, first));
    json_add_figure(part, "to", offset_of(release, last));
    cJSON *trials = cJSON_AddArrayToObject(part, "trials");
    for (size_t sample = first; sample <= last; sample++) {
        if (sample == first || offset_of(release, sample) > offset_of(release, sample - 1)) {
            try_sample(json_append_object(trials), question, release, sample);
        }
    }
    add_windows(part, "offset");
    return part;
}

cJSON *explain_timing(const Question *question, VrButton button)
{
    const VrAttempt *attempt = &question->actual.attempt;
    if (attempt->hand == VR_NO_HAND) {
        return part_that_does_not_apply("no hand lets go of a launch");
    }
    Release release = {question->model.track, attempt->hand, button, 0};
    if (!find_sample(&release, attempt->time)) {
        return part_that_does_not_apply("it did not leave by the release of the holding button");
    }
    return try_samples(question, &release);
}
