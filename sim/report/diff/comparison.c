#include "sim/report/diff/comparison.h"

#include "sim/base/json_fields.h"
#include "sim/report/diff/change.h"
#include "sim/report/outcome.h"
#include "sim/study/diff/other_runs.h"

enum { MAX_OUTCOMES = 20, MAX_SHIFTS = 3, MAX_COUNTS = 10 };

typedef struct {
    Terminal *terminal;
    const char *indent;
    const cJSON *comparison;
} Printer;

G_GNUC_PRINTF(3, 4)
static void say(const Printer *printer, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_line(printer->terminal, style, "%s%s", printer->indent, line);
}

static void say_changes(const Printer *printer, const char *key, const char *label, int limit)
{
    const cJSON *changes = json_member(printer->comparison, key);
    const cJSON *change = changes->child;
    for (int shown = 0; change && shown < limit; shown++, change = change->next) {
        g_autofree char *values = change_text(change);
        say(printer, STYLE_PLAIN, "%s%s: %s", label, json_text(change, "key"), values);
    }
    if (change) {
        say(printer, STYLE_FAINT, "and %d more", cJSON_GetArraySize(changes) - limit);
    }
}

static void say_cause(const Printer *printer, const char *cause)
{
    if (g_str_equal(cause, "parameters")) {
        say(printer, STYLE_STRONG, "The parameters changed:");
        say_changes(printer, "params", "  ", G_MAXINT);
    } else if (g_str_equal(cause, "arithmetic")) {
        say(printer, STYLE_WARNING,
            "The two builds round differently, as with another build of ODE. Build both with "
            "scripts/build-portable (see docs/determinism.md), or compare with --tolerance.");
    } else if (g_str_equal(cause, "vrsim")) {
        g_autofree char *versions = change_text(json_member(printer->comparison, "vrsim"));
        say(printer, STYLE_STRONG, "The inputs are the same, so vrsim changed (%s).", versions);
    } else {
        say(printer, STYLE_STRONG, "The %s changed.", cause);
    }
}

static void say_first(const Printer *printer, const cJSON *first)
{
    g_autofree char *values = change_text(first);
    const char *thing = json_text(first, "thing");
    say(printer, STYLE_PLAIN, "First difference: tick %.0f (%.3f s), %s%s%s: %s",
        json_figure(first, "tick"), json_figure(first, "time"), thing ? thing : "",
        thing ? " " : "", json_text(first, "field"), values);
}

static void say_largest(const Printer *printer, const cJSON *largest)
{
    g_autofree char *length = length_text(json_figure(largest, "distance"));
    say(printer, STYLE_PLAIN, "Largest deviation: %s, of %s at tick %.0f (%.3f s)", length,
        json_text(largest, "thing"), json_figure(largest, "tick"), json_figure(largest, "time"));
}

static void say_parting(const Printer *printer)
{
    const cJSON *comparison = printer->comparison;
    if (cJSON_IsObject(json_member(comparison, "first"))) {
        say_first(printer, json_member(comparison, "first"));
    }
    if (cJSON_IsObject(json_member(comparison, "largest"))) {
        say_largest(printer, json_member(comparison, "largest"));
    }
    double second = json_figure(comparison, "firstSecond");
    if (second == 0) {
        say(printer, STYLE_PLAIN, "The runs differ from the start.");
    } else if (second > 0) {
        say(printer, STYLE_PLAIN, "The runs part between %.0f s and %.0f s.", second - 1, second);
    }
}

static char *side_text(const cJSON *difference, const char *side)
{
    const cJSON *attempt = json_member(difference, side);
    return cJSON_IsObject(attempt) ? outcome_text(attempt) : g_strdup("not made");
}

static void say_outcome(const Printer *printer, const cJSON *difference)
{
    g_autofree char *before = side_text(difference, "a");
    g_autofree char *after = side_text(difference, "b");
    say(printer, STYLE_WARNING, "attempt %.0f: %s → %s", json_figure(difference, "attempt"), before,
        after);
}

static void say_shift(const Printer *printer, const cJSON *difference)
{
    double distance = json_figure(difference, "distance");
    g_autofree char *length = isfinite(distance) ? length_text(distance) : g_strdup("unknown");
    g_autofree char *outcome = side_text(difference, "b");
    say(printer, STYLE_PLAIN, "attempt %.0f: its flight %s%s; still %s",
        json_figure(difference, "attempt"), distance == 0 ? "is the same" : "moved by ",
        distance == 0 ? "" : length, outcome);
}

/* Lists the attempts whose outcome did, or did not, change. */
static void say_attempts(const Printer *printer, bool outcome_changed, int limit)
{
    int count = 0;
    const cJSON *difference = NULL;
    cJSON_ArrayForEach (difference, json_member(printer->comparison, "attempts")) {
        if (json_flag(difference, "outcomeChanged") == outcome_changed && count++ < limit) {
            (outcome_changed ? say_outcome : say_shift)(printer, difference);
        }
    }
    if (count > limit) {
        say(printer, STYLE_FAINT, "and %d more with %s outcome", count - limit,
            outcome_changed ? "another" : "the same");
    }
}

/* A golden has no frames, so its first attempt that differs is the nearest thing to a first tick.
 */
static void say_first_attempt(const Printer *printer)
{
    const cJSON *difference = json_member(printer->comparison, "attempts")->child;
    const char *field = json_text(difference, "field");
    if (field && json_member(printer->comparison, "firstSecond")) {
        const cJSON *before = json_member(difference, "a");
        g_autofree char *values = brief_change_text(
            json_member(before, field), json_member(json_member(difference, "b"), field));
        say(printer, STYLE_PLAIN, "First to differ: attempt %.0f, released at %.3f s, in %s: %s",
            json_figure(difference, "attempt"), json_figure(before, "time"), field, values);
    }
}

static void say_run(const Printer *printer)
{
    say_parting(printer);
    say_first_attempt(printer);
    say_attempts(printer, true, MAX_OUTCOMES);
    say_attempts(printer, false, MAX_SHIFTS);
    say_changes(printer, "hitsByTarget", "hits on ", MAX_COUNTS);
    say_changes(printer, "events", "events of type ", G_MAXINT);
}

/* Among several runs it stands under its name, if there is anything to say of it. */
static void say_first_run(const Printer *printer)
{
    const char *name = json_text(printer->comparison, "firstRun");
    g_auto(Terminal) lines = {g_string_new(NULL), printer->terminal->colour};
    g_autofree char *indent = g_strconcat(printer->indent, name ? "  " : "", NULL);
    say_run(&(Printer){&lines, indent, printer->comparison});
    if (name && lines.text->len > 0) {
        say(printer, STYLE_PLAIN, "%s:", name);
    }
    g_string_append(printer->terminal->text, lines.text->str);
}

static char *tally_text(const cJSON *run)
{
    return cJSON_IsObject(run) ? g_strdup_printf("%.0f of %.0f hit", json_figure(run, "hits"),
                                                 json_figure(run, "attempts"))
                               : g_strdup("not played");
}

static void say_other_runs(const Printer *printer)
{
    const cJSON *differences = json_member(printer->comparison, "otherRuns");
    const cJSON *difference = differences->child;
    for (int shown = 0; difference && shown < MAX_COUNTS; shown++, difference = difference->next) {
        const char *name = json_text(difference, "key");
        g_autofree char *before = tally_text(json_member(difference, "a"));
        g_autofree char *after = tally_text(json_member(difference, "b"));
        if (other_run_has_new_outcomes(difference)) {
            say(printer, STYLE_WARNING, "%s: other outcomes, %s → %s", name, before, after);
        } else {
            say(printer, STYLE_PLAIN, "%s: it differs, with the same outcomes", name);
        }
    }
    if (difference) {
        say(printer, STYLE_FAINT, "and %d more runs", cJSON_GetArraySize(differences) - MAX_COUNTS);
    }
}

void report_comparison(Terminal *terminal, const char *indent, const cJSON *comparison)
{
    const Printer printer = {terminal, indent, comparison};
    const cJSON *cause = NULL;
    cJSON_ArrayForEach (cause, json_member(comparison, "changed")) {
        bool is_input = !g_str_equal(cause->valuestring, "arithmetic") &&
                        !g_str_equal(cause->valuestring, "vrsim");
        if (is_input || !json_flag(comparison, "same")) {
            say_cause(&printer, cause->valuestring);
        }
    }
    say_first_run(&printer);
    say_other_runs(&printer);
}
