#include "tests/support/program.h"

Outcome run_program(const char *const *arguments)
{
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_autoptr(GError) error = NULL;
    int wait_status = 0;
    g_spawn_sync(scratch_path("."), (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                 &err, &wait_status, &error);
    assert_no_error(error);
    if (!g_spawn_check_wait_status(wait_status, &error) && error->domain != G_SPAWN_EXIT_ERROR) {
        fail_test("%s: %s\n%s", arguments[0], error->message, err);
    }
    return (Outcome){error ? error->code : 0, formatted("%s", out), formatted("%s", err)};
}

void check_status(Outcome outcome, int expected, const char *file, int line)
{
    if (outcome.status != expected) {
        fail_test_at(file, line, "exit %d; expected %d\n%s", outcome.status, expected, outcome.err);
    }
}

void check_refused(Outcome outcome, const char *const *words, const char *file, int line)
{
    check_status(outcome, 2, file, line);
    if (*outcome.out) {
        fail_test_at(file, line, "a refusal printed: %s", outcome.out);
    }
    for (; *words; words++) {
        check_contains(outcome.err, *words, file, line);
    }
}
