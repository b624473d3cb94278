/* The pieces that outputs are made of. */
#include "core/math/random.h"
#include "sim/base/csv_table.h"
#include "sim/base/csv_writer.h"
#include "sim/base/parallel.h"
#include "sim/report/table.h"
#include "sim/study/figures/intervals.h"
#include "sim/study/figures/metric.h"
#include "tests/support/commands.h"

TEST(csv_text_never_becomes_a_formula_and_numbers_stay_numbers)
{
    const char *const cases[][2] = {
        {"plain", "plain,"},   {"=1+1", "'=1+1,"},       {" @x", "' @x,"},
        {"-2+3", "'-2+3,"},    {"-2.5", "-2.5,"},        {"-inf", "'-inf,"},
        {"a;=b", "\"a;=b\","}, {"a\"b", "\"a\"\"b\","},  {"\t=x", "\"'\t=x\","},
        {"a\nb", "\"a\nb\","}, {"\xff", "\xef\xbf\xbd,"}};
    g_autoptr(GString) csv = g_string_new(NULL);
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        csv_add_text(g_string_truncate(csv, 0), cases[index][0]);
        assert_string_equal(csv->str, cases[index][1]);
    }
}

TEST(a_csv_table_has_every_scalar_column)
{
    g_autoptr(GString) csv = g_string_new(NULL);
    csv_add_table(csv, parsed(double_quoted(
                           "[{'a': 100000, 'list': [], 'b': null}, {'c': true, 'a': -0.1}]")));
    assert_string_equal(csv->str, "a,b,c\n100000,,\n-0.1,,1\n");
}

TEST(a_table_aligns_what_is_shown)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "Id");
    table_column(table, ALIGN_RIGHT, "m");
    table_cell(table, STYLE_PLAIN, "的的");
    table_number(table, 1.5, 1, "");
    table_cell(table, STYLE_PLAIN, "\033");
    table_number(table, NAN, 1, "");
    table_number(table, -0.06, 1, "");
    table_number(table, -0.04, 1, "");
    g_auto(Terminal) terminal = terminal_for(NULL);
    table_print(table, &terminal);
    assert_string_equal(terminal.text->str, "Id      m\n的的  1.5\n\\x1b    -\n-0.1  0.0\n");
}

TEST(a_small_quantity_keeps_two_digits)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "m");
    const double numbers[] = {12.34, 0.337, -0.00123, 1e-17};
    for (size_t index = 0; index < G_N_ELEMENTS(numbers); index++) {
        table_quantity(table, numbers[index], 1, "");
    }
    g_auto(Terminal) terminal = terminal_for(NULL);
    table_print(table, &terminal);
    assert_string_equal(terminal.text->str, "m\n12.3\n0.34\n-0.0012\n0.0\n");
}

/* The first two are examples in Newcombe, Statistics in Medicine 17 (1998), 857-872. */
TEST(wilson_intervals_agree_with_published_ones)
{
    assert_near(wilson_interval(81, 263).low, 0.2553, 5e-5);
    assert_near(wilson_interval(81, 263).high, 0.3662, 5e-5);
    assert_near(wilson_interval(0, 20).low, 0, 0);
    assert_near(wilson_interval(0, 20).high, 0.1611, 5e-5);
    assert_true(isnan(wilson_interval(0, 0).low));
}

TEST(merged_moments_agree_with_two_passes)
{
    enum { COUNT = 300 };
    VrRandom random = vr_random_stream(1, 0, 0);
    double values[COUNT];
    Moments halves[2] = {{0}};
    double mean = 0;
    for (int index = 0; index < COUNT; index++) {
        values[index] = 1e6 + vr_random_normal(&random);
        mean += values[index] / COUNT;
        moments_add(&halves[index < 70], values[index]);
        moments_add(&halves[0], NAN);
    }
    double squares = 0;
    for (int index = 0; index < COUNT; index++) {
        squares += (values[index] - mean) * (values[index] - mean);
    }
    moments_merge(&halves[0], &halves[1]);
    assert_near(moments_mean(&halves[0]), mean, 1e-8);
    assert_near(moments_deviation(&halves[0]), sqrt(squares / (COUNT - 1)), 1e-8);
}

TEST(metrics_are_found_by_their_paths)
{
    const cJSON *results = parsed(
        double_quoted("{'hits': 3, 'hash': 'x', 'byWeapon': {'axe': {'hits': 2}}, 'events': {}}"));
    double value = 0;
    assert_true(metric_find(results, "byWeapon.axe.hits", &value, NULL) && value == 2);
    assert_true(metric_find(results, "byWeapon.bow.hits", &value, NULL) && isnan(value));
    assert_true(metric_find(results, "events.kill", &value, NULL) && value == 0);
    assert_false(metric_find(results, "hash", &value, NULL));
    assert_false(metric_find(results, "events.kil", &value, NULL));
}

typedef struct {
    size_t taken, stop_at;
} Tally;

static void *square(void *context, size_t index)
{
    (void)context;
    g_usleep(index % 7 == 0 ? 200 : 0);
    return g_memdup2(&(size_t){index * index}, sizeof(size_t));
}

static bool take_in_order(void *context, size_t index, void *result)
{
    Tally *tally = context;
    bool right = index == tally->taken && *(size_t *)result == index * index;
    tally->taken += right;
    return right && index != tally->stop_at;
}

TEST(parallel_results_come_in_order_until_stopped)
{
    for (int threads = 1; threads <= 8; threads *= 2) {
        Tally whole = {0, SIZE_MAX};
        assert_true(
            parallel_map(&(ParallelMap){600, threads, &whole, square, take_in_order, g_free}));
        assert_int_equal(whole.taken, 600);
        Tally part = {0, 9};
        assert_false(
            parallel_map(&(ParallelMap){600, threads, &part, square, take_in_order, g_free}));
        assert_int_equal(part.taken, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_text_never_becomes_a_formula_and_numbers_stay_numbers),
        cmocka_unit_test(a_csv_table_has_every_scalar_column),
        cmocka_unit_test(a_table_aligns_what_is_shown),
        cmocka_unit_test(a_small_quantity_keeps_two_digits),
        cmocka_unit_test(wilson_intervals_agree_with_published_ones),
        cmocka_unit_test(merged_moments_agree_with_two_passes),
        cmocka_unit_test(metrics_are_found_by_their_paths),
        cmocka_unit_test(parallel_results_come_in_order_until_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
