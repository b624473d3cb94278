#include "sim/study/runs/study_run.h"

#include "sim/base/packed.h"

StudyRun *study_run_new(size_t point, size_t trial)
{
    StudyRun *run = g_atomic_rc_box_new0(StudyRun);
    run->point = point;
    run->trial = trial;
    return run;
}

StudyRun *study_run_acquire(StudyRun *run)
{
    return g_atomic_rc_box_acquire(run);
}

static void clear_run(void *data)
{
    StudyRun *run = data;
    g_free(run->error);
    g_clear_pointer(&run->warnings, g_ptr_array_unref);
    g_bytes_unref(run->tally);
    g_free(run->marks);
    cJSON_Delete(run->sketch);
    g_strfreev(run->attempts);
}

void study_run_release(StudyRun *run)
{
    if (run) {
        g_atomic_rc_box_release_full(run, clear_run);
    }
}

GPtrArray *study_run_list(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)study_run_release);
}

Tally study_run_tally(const StudyRun *run)
{
    Tally tally = {0};
    unpack_doubles(run->tally, &tally, sizeof tally);
    return tally;
}
