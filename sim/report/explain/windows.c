#include "sim/report/explain/windows.h"

#include "sim/base/json_fields.h"
#include "sim/report/outcome.h"

enum { MAX_LISTED_WINDOWS = 4 };

/* As a share of the distance by which the attempt missed. */
#define NOTABLY_NEARER 0.9

/* `from` and `to` may be equal. */
typedef void SaySpan(GString *text, double from, double to);

static void say_offsets(GString *text, double from, double to)
{
    double first = 1000 * fabs(from);
    double last = 1000 * fabs(to);
    const char *side = from < 0 ? "earlier" : "later";
    if (from < 0 && to > 0) {
        g_string_append_printf(text, "from %.0f ms earlier to %.0f ms later", first, last);
    } else if (from == 0 && to == 0) {
        g_string_append(text, "just when it was");
    } else if (from == 0 || to == 0) {
        g_string_append_printf(text, "up to %.0f ms %s", first + last, side);
    } else if (from == to) {
        g_string_append_printf(text, "%.0f ms %s", first, side);
    } else {
        g_string_append_printf(text, "%.0f to %.0f ms %s", MIN(first, last), MAX(first, last),
                               side);
    }
}

static void say_values(GString *text, double from, double to)
{
    if (from < to) {
        g_string_append_printf(text, "from %g to %g", from, to);
    } else {
        g_string_append_printf(text, "at %g", from);
    }
}

static void say_span(GString *text, const cJSON *span, SaySpan *say)
{
    say(text, json_figure(span, "from"), json_figure(span, "to"));
}

static bool hits_only(const cJSON *windows, const char *target)
{
    const cJSON *window = NULL;
    cJSON_ArrayForEach (window, windows) {
        const cJSON *first = json_member(window, "targets")->child;
        if (first->next || g_strcmp0(first->valuestring, target) != 0) {
            return false;
        }
    }
    return true;
}

static void say_targets(GString *text, const cJSON *targets)
{
    const cJSON *target = NULL;
    cJSON_ArrayForEach (target, targets) {
        g_string_append_printf(text, "%s%s", target == targets->child ? " (" : ", ",
                               target->valuestring);
    }
    g_string_append_c(text, ')');
}

/* Targets are named unless it is always the intended one. */
static void say_windows(GString *text, const cJSON *part, const cJSON *attempt, SaySpan *say)
{
    const cJSON *windows = json_member(part, "windows");
    bool names_targets = !hits_only(windows, json_text(attempt, "intended"));
    bool reaches_an_end = false;
    int count = 0;
    const cJSON *window = NULL;
    cJSON_ArrayForEach (window, windows) {
        reaches_an_end |= json_figure(window, "from") == json_figure(part, "from") ||
                          json_figure(window, "to") == json_figure(part, "to");
        if (++count > MAX_LISTED_WINDOWS) {
            continue;
        }
        g_string_append(text, count > 1 ? ", or " : "");
        say_span(text, window, say);
        if (names_targets) {
            say_targets(text, json_member(window, "targets"));
        }
    }
    if (count > MAX_LISTED_WINDOWS) {
        g_autofree char *more = count_text(count - MAX_LISTED_WINDOWS, "more window");
        g_string_append_printf(text, ", and in %s (see --json)", more);
    }
    g_string_append(text, reaches_an_end ? "; the search ends there." : ".");
}

/* Says nothing if no trial has a distance. */
static void say_nearest(GString *text, const cJSON *part, const cJSON *attempt, const char *key,
                        SaySpan *say)
{
    const cJSON *nearest = NULL;
    double least = INFINITY;
    const cJSON *trial = NULL;
    cJSON_ArrayForEach (trial, json_member(part, "trials")) {
        if (json_figure(trial, "missDistance") < least) {
            least = json_figure(trial, "missDistance");
            nearest = trial;
        }
    }
    if (nearest && least > NOTABLY_NEARER * json_figure(attempt, "missDistance")) {
        g_string_append(text, " None comes much nearer.");
    } else if (nearest) {
        g_autofree char *length = length_text(least);
        g_string_append(text, " The best, ");
        say(text, json_figure(nearest, key), json_figure(nearest, key));
        g_string_append_printf(text, ", misses by %s.", length);
    }
}

void say_timing_windows(GString *text, const cJSON *timing, const cJSON *attempt)
{
    if (json_member(timing, "windows")->child) {
        g_string_append(text, "It hits if let go ");
        say_windows(text, timing, attempt, say_offsets);
        return;
    }
    g_string_append(text, "No release ");
    say_span(text, timing, say_offsets);
    g_string_append(text, " hits.");
    say_nearest(text, timing, attempt, "offset", say_offsets);
}

void say_value_windows(GString *text, const cJSON *range, const cJSON *attempt)
{
    if (json_member(range, "windows")->child) {
        g_string_append_printf(text, "It hits with %s ", json_text(range, "key"));
        say_windows(text, range, attempt, say_values);
    } else {
        g_string_append_printf(text, "No %s ", json_text(range, "key"));
        say_span(text, range, say_values);
        g_string_append(text, " hits.");
        say_nearest(text, range, attempt, "value", say_values);
    }
    g_string_append_printf(text, " It is now %g.", json_figure(range, "value"));
}
