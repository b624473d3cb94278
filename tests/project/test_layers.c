/* scripts/check-layers refuses each kind of stray include. */
#include "core/model/memory.h"
#include "tests/support/program.h"

static Outcome check_include(const char *file, const char *header)
{
    const char *root = formatted("%s%s", file, header);
    root = formatted("tree%u", g_str_hash(root));
    scratch_file(formatted("%s/core/vrsim.h", root), "#include \"core/model/model.h\"\n");
    scratch_file(formatted("%s/sim/base/error.h", root), "#include <glib.h>\n");
    scratch_file(formatted("%s/%s", root, file), formatted("\n#include %s\n", header));
    return run_program((const char *const[]){source_path("scripts/check-layers"), root, NULL});
}

TEST(includes_that_point_down_pass)
{
    assert_status(check_include("sim/formats/track/read.c", "\"core/vrsim.h\""), 0);
    assert_status(check_include("core/physics/world.c", "<ode/ode.h>"), 0);
}

TEST(stray_includes_are_named_by_file_and_line)
{
    const char *const strays[][2] = {
        {"core/math/quat.c", "\"core/model/track.h\""},
        {"core/mechanics/bow/aim.c", "\"core/vrsim.h\""},
        {"core/step.c", "\"sim/base/error.h\""},
        {"core/math/quat.c", "\"vec3.h\""},
        {"core/step.c", "<glib.h>"},
        {"core/step.c", "<stdio.h>"},
        {"core/step.c", "<ode/ode.h>"},
        {"sim/study/run.c", "<ode/ode.h>"},
        {"sim/extras/run.c", "<math.h>"},
    };
    for (size_t index = 0; index < VR_COUNT_OF(strays); index++) {
        Outcome outcome = check_include(strays[index][0], strays[index][1]);
        assert_status(outcome, 1);
        assert_contains(outcome.out, formatted("%s:2: ", strays[index][0]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_that_point_down_pass),
        cmocka_unit_test(stray_includes_are_named_by_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
