/* Memory, progress and Ctrl-C. */
#include "tests/studies/study.h"

#include <sys/resource.h>

enum { INTERRUPTED = 130 };

/* In kilobytes, of any program that has been run so far. */
static double peak_memory_after_batch(int files)
{
    /* A sanitizer would hold on to what is freed. */
    assert_status(run_shell(formatted("ASAN_OPTIONS=quarantine_size_mb=0 vrsim batch --jobs 2"
                                      " big/throw.json $(seq -f big/%%g.csv %d)",
                                      files)),
                  0);
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return (double)usage.ru_maxrss;
}

/* Each track takes 0.65 MB, so keeping them would add 32 MB. */
TEST(a_batch_keeps_no_track)
{
    write_throw("big", "");
    assert_status(run_shell("cd big; vrsim convert throw.csv --rate 10000 --out 1.csv;"
                            " for copy in $(seq 2 60); do ln 1.csv $copy.csv; done"),
                  0);
    double few = peak_memory_after_batch(10);
    assert_between(peak_memory_after_batch(60) - few, 0, 10000);
}

/* The study's second run takes minutes. Ctrl-C comes later and later until the first has ended. */
static const char *interrupted(const char *command)
{
    write_throw("long", "");
    for (int milliseconds = 100; milliseconds < 30000; milliseconds *= 2) {
        Outcome outcome = run_shell(formatted("timeout --preserve-status -s INT %ge-3 vrsim %s "
                                              "--set physics.rate=1000 --csv rows.csv",
                                              (double)milliseconds, command));
        assert_status(outcome, INTERRUPTED);
        if (*outcome.out && count_lines(file_text("rows.csv")) > 1) {
            assert_int_equal(count_lines(file_text("rows.csv")), 2);
            assert_string_equal(csv_cell(file_text("rows.csv"), 0, "partial"), "1");
            return outcome.out;
        }
    }
    fail_test("no row was finished");
}

TEST(an_interrupted_sweep_keeps_its_finished_rows)
{
    const char *table = interrupted("sweep long/throw.json --vary duration=2,80000,3");
    assert_contains(table, "1/1");
    assert_contains(table, "These results are partial");
}

TEST(an_interrupted_shard_is_marked_and_cannot_be_merged)
{
    scratch_file("long/trials.csv", "track,duration\nthrow.csv,2\nthrow.csv,80000\n");
    const char *json =
        interrupted("batch long/throw.json --trials long/trials.csv --shard 0/1 --json");
    assert_true(json_flag(parsed(json), "partial"));
    assert_refused(run_vrsim("merge", scratch_file("shard.json", json)), "partial");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_keeps_no_track),
        cmocka_unit_test(an_interrupted_sweep_keeps_its_finished_rows),
        cmocka_unit_test(an_interrupted_shard_is_marked_and_cannot_be_merged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
