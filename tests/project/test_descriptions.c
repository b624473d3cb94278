/* The man page and the bash completion that the build writes. */
#include "core/model/params.h"
#include "sim/commands/verbs.h"
#include "tests/support/commands.h"

static const char *generated(const char *name)
{
    g_autofree char *build = g_path_get_dirname(VRSIM_PROGRAM);
    return formatted("%s/package/%s", build, name);
}

/* What Tab offers at the end of `line`. */
static const char *offers(const char *line)
{
    const char *script =
        ". \"$0\"; COMP_LINE=$1 COMP_POINT=${#1}; _vrsim; echo -n \"${COMPREPLY[*]}\"";
    Outcome outcome = run_program(
        (const char *const[]){"bash", "-c", script, generated("vrsim.bash"), line, NULL});
    assert_string_equal(outcome.err, "");
    return outcome.out;
}

TEST(tab_completes_verbs_and_their_own_options)
{
    assert_string_equal(offers("vrsim exp"), "explain");
    assert_string_equal(offers("vrsim help exp"), "explain");
    assert_contains(offers("vrsim "), "sweep");
    assert_string_equal(offers("vrsim check x --up"), "--update");
    assert_string_equal(offers("vrsim run x --up"), "");
}

TEST(tab_completes_parameters_and_their_words)
{
    assert_string_equal(offers("vrsim run x --set throw.forc"), "throw.forceMultiplier=");
    assert_string_equal(offers("vrsim run x --set=throw.forc"), "throw.forceMultiplier=");
    assert_string_equal(offers("vrsim params throw.forc"), "throw.forceMultiplier");
    assert_string_equal(offers("vrsim run x --set aimAssist.enabled="), "true false");
    assert_string_equal(offers("vrsim sweep x --vary bow.aim=hands,he"), "hands,head");
}

TEST(where_a_file_belongs_it_is_left_to_the_shell)
{
    assert_string_equal(offers("vrsim run "), "");
    assert_string_equal(offers("vrsim run x --params "), "");
    assert_string_equal(offers("vrsim params --csv throw"), "");
}

TEST(the_man_page_has_every_verb_option_and_parameter)
{
    Outcome page = run_program((const char *const[]){"groff", "-man", "-ww", "-Tutf8", "-P-cbou",
                                                     "-rLL=500n", generated("vrsim.1"), NULL});
    assert_string_equal(page.err, "");
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        assert_contains(page.out,
                        formatted("vrsim %s %s", (*verb)->name, (*verb)->examples->command));
        for (const Option *const *option = (*verb)->options; *option != &option_help; option++) {
            assert_contains(page.out, formatted("--%s", (*option)->name));
            assert_contains(page.out, (*option)->meaning);
        }
    }
    for (size_t index = 0; index < vr_param_count; index++) {
        assert_contains(page.out, vr_param_table[index].key);
        assert_contains(page.out, vr_param_table[index].meaning);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_completes_verbs_and_their_own_options),
        cmocka_unit_test(tab_completes_parameters_and_their_words),
        cmocka_unit_test(where_a_file_belongs_it_is_left_to_the_shell),
        cmocka_unit_test(the_man_page_has_every_verb_option_and_parameter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
