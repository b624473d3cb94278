/* The JUnit XML that CI systems read. It holds no times, so equal checks give equal bytes. */
#pragma once

#include <glib.h>

typedef enum {
    JUNIT_PASSED,
    JUNIT_SKIPPED,
    JUNIT_FAILURE,
    JUNIT_ERROR,
    JUNIT_VERDICTS
} JunitVerdict;

typedef struct {
    const char *name;
    JunitVerdict verdict;
    const char *message; /* one line; unused if it passed */
    const char *details; /* lines */
} JunitCase;

void junit_write(GString *xml, const char *suite, const JunitCase *cases, size_t count);
