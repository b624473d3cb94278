#include "sim/base/suggest.h"
#include "tests/scenario/loading.h"

#include <string.h>

static cJSON *parse(const char *text, GError **error)
{
    return json_parse(text, strlen(text), "in.json", error);
}

TEST(slips_are_named_with_their_line)
{
    static const char *const cases[][2] = {
        {"", "in.json: is empty"},
        {"{\n\"a\": 1,\n}", "line 3, column 1: a comma must not come before"},
        {"[1,\n]", "line 2, column 1: a comma must not come before"},
        {"{\"a\": 1,5}", "decimal point"},
        {"{\"a\": 1,5, \"b\": 2}", "decimal point"},
        {"{\"a\": True}", "lower case"},
        {"{\"a\": 1 // why\n}", "no comments"},
        {"{\"a\": 1, // why\n\"b\": 2}", "no comments"},
        {"{\"a\": NaN}", "must be finite"},
        {"[-Infinity]", "must be finite"},
        {"```json\n{}\n```", "Markdown fence"},
        {"{'a': 1}", "double quotes"},
        {"{“a”: 1}", "double quotes"},
        {"{\"a\": \"C:\\Users\"}", "backslash"},
        {"{\"a\": 1\n \"b\": 2}", "line 2, column 2: not valid JSON; is a comma"},
        {"{\"a\": [1, 2", "ends too early"},
        {"{\"a\": \"open", "ends too early"},
        {"{} {}", "column 4: more text follows"},
        {"{\"a\": {\"b:\": 1},\n \"c\": {\"d\": 1,\n \"d\": 2}}",
         "line 3, column 2: the key \"d\" is given twice"},
        {"{\"a\": \"x\\u0000y\"}", "NUL"},
        {"{\"a\": \"caf\xe9\"}", "UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        assert_null(parse(cases[i][0], &error));
        assert_contains(message_of(error), cases[i][1]);
    }
}

TEST(deep_nesting_is_refused)
{
    g_autofree char *brackets = g_strnfill(100000, '[');
    GError *error = NULL;
    assert_null(parse(brackets, &error));
    assert_contains(message_of(error), "64 levels");
}

TEST(a_key_repeated_in_a_large_object_is_found)
{
    g_autoptr(GString) text = g_string_new("{");
    for (int i = 0; i < 100; i++) {
        g_string_append_printf(text, "\"k%d\": 0,\n", i);
    }
    GError *error = NULL;
    assert_null(parse(g_string_append(text, "\"k7\": 0}")->str, &error));
    assert_contains(message_of(error), "line 101, column 1: the key \"k7\"");
}

TEST(every_double_reads_back_to_its_bits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        double fraction = g_rand_double_range(random, -1, 1);
        double number = ldexp(fraction, g_rand_int_range(random, -80, 80));
        g_autoptr(GString) text = g_string_new(NULL);
        json_print_number(text, number);
        g_autoptr(cJSON) back = parse(text->str, NULL);
        assert_memory_equal(&back->valuedouble, &number, sizeof number);
    }
}

TEST(printing_indents_and_escapes)
{
    g_autoptr(cJSON) json = parse(
        double_quoted(
            "{'a':[1,0.30000000000000004,1e5,1e999],'b':{'c':'é\\u001b\\\\'},'d':[true],'e':{}}"),
        NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    json_print(text, json);
    assert_string_equal(text->str,
                        double_quoted("{\n  'a': [1, 0.30000000000000004, 100000, null],\n"
                                      "  'b': {\n    'c': 'é\\u001b\\\\'\n  },\n"
                                      "  'd': [\n    true\n  ],\n  'e': {}\n}\n"));
}

TEST(the_nearest_name_is_suggested)
{
    static const char *const names[] = {"radius", "position", "id", "throw.forceMultiplier", NULL};
    static const char *const cases[][2] = {
        {"raduis", "radius"},
        {"RADIUS", "radius"},
        {"pos", "position"},
        {"ID", "id"},
        {"forceMultiplier", "throw.forceMultiplier"},
        {"colour", NULL},
        {"x", NULL},
        {"", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *hint = suggest(cases[i][0], names);
        assert_string_equal(hint,
                            cases[i][1] ? formatted("; did you mean \"%s\"?", cases[i][1]) : "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_are_named_with_their_line),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(a_key_repeated_in_a_large_object_is_found),
        cmocka_unit_test(every_double_reads_back_to_its_bits),
        cmocka_unit_test(printing_indents_and_escapes),
        cmocka_unit_test(the_nearest_name_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
