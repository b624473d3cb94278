#include "sim/study/tune/stage.h"

#include "sim/base/parallel.h"

#include <stdlib.h>

typedef struct {
    Stage *stage;

    GPtrArray *runs;
} Performance;

static void *play_cue(void *context, size_t index)
{
    const Performance *performance = context;
    const Knobs *knobs = performance->stage->knobs;
    const Cue *cue = &performance->stage->cues.at[index];
    g_auto(Grid) grid = {0};
    for (size_t knob = 0; cue->values && knob < knobs->count; knob++) {
        if (!isnan(cue->values->at[knob])) {
            axis_add_number(grid_add_axis(&grid, knobs->at[knob].key), cue->values->at[knob]);
        }
    }
    return play_run(&performance->stage->playing, &grid, 0, cue->trial);
}

static bool keep_run(void *context, size_t index G_GNUC_UNUSED, void *run)
{
    Performance *performance = context;
    if (run) {
        g_ptr_array_add(performance->runs, study_run_acquire(run));
        progress_advance(&performance->stage->progress);
    }
    return run != NULL;
}

void stage_cue(Stage *stage, size_t trial, const Values *values)
{
    *VR_APPEND(stage->cues) = (Cue){trial, values};
}

GPtrArray *stage_play(Stage *stage)
{
    g_autoptr(GPtrArray) runs = study_run_list();
    Performance performance = {stage, runs};
    bool is_whole =
        parallel_map(&(ParallelMap){stage->cues.count, stage->threads, &performance, play_cue,
                                    keep_run, (GDestroyNotify)study_run_release});
    stage->cues.count = 0;
    return is_whole ? g_steal_pointer(&runs) : NULL;
}

void stage_clear(Stage *stage)
{
    progress_end(&stage->progress);
    free(stage->cues.at);
}
