#include "sim/formats/junit.h"

#include "sim/base/terminal.h"

static const char *const element_names[] = {
    [JUNIT_SKIPPED] = "skipped", [JUNIT_FAILURE] = "failure", [JUNIT_ERROR] = "error"};

/* XML forbids most control characters, even as references, so they are spelt out first. */
static void append_line(GString *xml, const char *text)
{
    g_autofree char *printable = terminal_escape(text);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append(xml, escaped);
}

static void append_attribute(GString *xml, const char *name, const char *text)
{
    g_string_append_printf(xml, " %s=\"", name);
    append_line(xml, text);
    g_string_append_c(xml, '"');
}

static void append_verdict(GString *xml, const JunitCase *test)
{
    g_string_append_printf(xml, "      <%s", element_names[test->verdict]);
    append_attribute(xml, "message", test->message);
    g_string_append_c(xml, '>');
    g_auto(GStrv) lines = g_strsplit(test->details, "\n", -1);
    for (char **line = lines; *line; line++) {
        append_line(xml, *line);
        g_string_append(xml, line[1] ? "\n" : "");
    }
    g_string_append_printf(xml, "</%s>\n", element_names[test->verdict]);
}

static void append_case(GString *xml, const char *suite, const JunitCase *test)
{
    g_string_append(xml, "    <testcase");
    append_attribute(xml, "classname", suite);
    append_attribute(xml, "name", test->name);
    append_attribute(xml, "file", test->name);
    if (test->verdict == JUNIT_PASSED) {
        g_string_append(xml, "/>\n");
        return;
    }
    g_string_append(xml, ">\n");
    append_verdict(xml, test);
    g_string_append(xml, "    </testcase>\n");
}

void junit_write(GString *xml, const char *suite, const JunitCase *cases, size_t count)
{
    size_t totals[JUNIT_VERDICTS] = {0};
    for (size_t index = 0; index < count; index++) {
        totals[cases[index].verdict]++;
    }
    g_autofree char *counts = g_strdup_printf("tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
                                              count, totals[JUNIT_FAILURE], totals[JUNIT_ERROR]);
    g_string_append(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml, "<testsuites %s>\n  <testsuite", counts);
    append_attribute(xml, "name", suite);
    g_string_append_printf(xml, " %s skipped=\"%zu\">\n", counts, totals[JUNIT_SKIPPED]);
    for (size_t index = 0; index < count; index++) {
        append_case(xml, suite, &cases[index]);
    }
    g_string_append(xml, "  </testsuite>\n</testsuites>\n");
}
