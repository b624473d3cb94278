/* The shards of a study, merged and reported. */
#include "sim/report/study/notes.h"
#include "sim/report/study/tables.h"
#include "sim/study/results/shard.h"
#include "tests/fuzz/harness.h"

static void report(const Design *design, const GPtrArray *runs)
{
    g_auto(Results) results = results_new(design);
    for (guint index = 0; index < runs->len; index++) {
        results_add(&results, runs->pdata[index]);
    }
    results_finish(&results, SIZE_MAX);
    g_auto(Terminal) terminal = terminal_for(NULL);
    (design_is_sweep(design) ? report_sweep : report_batch)(&terminal, &results);
    Tally tally = results_tally(&results);
    report_notes(&terminal, design, &tally);
    report_failures(&terminal, design, results.failed);
    check_printable(terminal.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    const char *paths[FILE_SLOTS + 1] = {0};
    for (int slot = 0; slot < FILE_SLOTS && (slot == 0 || input.size > 0); slot++) {
        paths[slot] = input_as_file(take_first_file(&input), slot);
    }
    GError *error = NULL;
    g_auto(Design) design = design_new();
    g_autoptr(GPtrArray) runs = shards_merge(paths, &design, &error);
    check_outcome(runs, error);
    if (runs) {
        report(&design, runs);
    }
    return 0;
}
