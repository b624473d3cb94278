#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail_test_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        fail_test_at(file, line, "%s is %.17g; expected %.17g within %g", what, actual, expected,
                     tolerance);
    }
}

void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(actual >= low && actual <= high)) {
        fail_test_at(file, line, "%s is %.17g; expected %g to %g", what, actual, low, high);
    }
}

void check_vec3_near(Vec3 actual, Vec3 expected, double tolerance, const char *what,
                     const char *file, int line)
{
    double distance = vec3_distance(actual, expected);
    if (!(distance <= tolerance)) {
        fail_test_at(file, line, "%s: (%.12g, %.12g, %.12g) is %g from (%.12g, %.12g, %.12g)", what,
                     actual.x, actual.y, actual.z, distance, expected.x, expected.y, expected.z);
    }
}

void check_quat_near(Quat actual, Quat expected, double tolerance, const char *what,
                     const char *file, int line)
{
    Quat turn = quat_between(expected, actual);
    double angle = 2 * vr_atan2(vec3_length((Vec3){turn.x, turn.y, turn.z}), fabs(turn.w));
    if (!(angle <= tolerance && fabs(quat_dot(actual, actual) - 1) < 1e-4)) {
        fail_test_at(file, line,
                     "%s: (%.9g, %.9g, %.9g, %.9g) is %g rad from (%.9g, %.9g, %.9g, %.9g)", what,
                     actual.x, actual.y, actual.z, actual.w, angle, expected.x, expected.y,
                     expected.z, expected.w);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        fail_test_at(file, line, "\"%s\" is not in: %s", part, text ? text : "NULL");
    }
}

void check_no_error(const GError *error, const char *file, int line)
{
    if (error) {
        fail_test_at(file, line, "unexpected error: %s", error->message);
    }
}
