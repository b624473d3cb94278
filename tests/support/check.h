/* cmocka, and the assertions that it lacks. */
#pragma once

#include "core/math/quat.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

/* Defines a test: `TEST(a_box_sleeps) { ... }`. */
#define TEST(name) static void name(void **state G_GNUC_UNUSED)

/* Each prints both values when it fails, and fails on NaN. */
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_between(actual, low, high) \
    check_between(actual, low, high, #actual, __FILE__, __LINE__)

/* The arguments are actual, expected and tolerance; compound literals need no parentheses. The
 * tolerance is a distance, and for rotations an angle in radians. */
#define assert_vec3_near(...) check_vec3_near(__VA_ARGS__, #__VA_ARGS__, __FILE__, __LINE__)
#define assert_quat_near(...) check_quat_near(__VA_ARGS__, #__VA_ARGS__, __FILE__, __LINE__)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* Takes a GError *, and prints its message if there is one. */
#define assert_no_error(error) check_no_error(error, __FILE__, __LINE__)

/* Fails the running test. Unlike cmocka's fail_msg, it is known not to return. */
#define fail_test(...) fail_test_at(__FILE__, __LINE__, __VA_ARGS__)

/* cmocka's fail() would hide the one of sim/base/error.h. */
#undef fail
#undef fail_msg

/* The same as cmocka's, but the static analyser can see that they end the test. */
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : fail_test("not true: %s", #condition))
#define assert_non_null(pointer) ((pointer) ? (void)0 : fail_test("%s is NULL", #pointer))

_Noreturn void fail_test_at(const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line);
void check_vec3_near(Vec3 actual, Vec3 expected, double tolerance, const char *what,
                     const char *file, int line);
void check_quat_near(Quat actual, Quat expected, double tolerance, const char *what,
                     const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_no_error(const GError *error, const char *file, int line);
