#include "sim/report/explain_words.h"

#include "sim/base/json_fields.h"
#include "sim/report/outcome.h"

enum { MAX_LISTED_WINDOWS = 4 };

typedef void Wording(GString *text, const cJSON *part);

char *explanation_headline(const cJSON *explanation)
{
    g_autofree char *outcome = outcome_text(explanation);
    bool is_unscored = !json_flag(explanation, "hit") && !json_flag(explanation, "scored");
    return g_strdup_printf("Attempt %.0f %s%s", json_figure(explanation, "attempt"),
                           is_unscored ? "is " : "", outcome);
}

char *trial_text(const cJSON *trial)
{
    return json_flag(trial, "made") ? outcome_text(trial) : g_strdup("made no attempt");
}

static void say_release(GString *text, const cJSON *attempt)
{
    const char *hand = json_text(attempt, "hand");
    double angle = json_figure(attempt, "releaseAngle");
    g_string_append_printf(text, "%s ", json_text(attempt, "item"));
    if (hand && !g_str_equal(json_text(attempt, "kind"), "shot")) {
        g_string_append_printf(text, "left the %s hand", hand);
    } else {
        g_string_append(text, hand ? "left the bow" : "was launched");
    }
    g_string_append_printf(text, " at %.3f s, at %.2f m/s and %.1f° %s level.",
                           json_figure(attempt, "time"), json_figure(attempt, "releaseSpeed"),
                           fabs(angle), angle < 0 ? "below" : "above");
    if (isfinite(json_figure(attempt, "handSpeed"))) {
        g_string_append_printf(text, " The hand gave it %.2f m/s.",
                               json_figure(attempt, "handSpeed"));
    }
    if (json_flag(attempt, "trackingLost")) {
        g_string_append(text, " Tracking was lost, so this comes from earlier samples.");
    }
    if (json_flag(attempt, "inferred")) {
        g_string_append(text, " The moment of release was inferred from the motion.");
    }
}

static void say_length(GString *text, double metres, const char *negative, const char *positive)
{
    g_autofree char *length = length_text(fabs(metres) < 1e-5 ? 0 : fabs(metres));
    g_string_append_printf(text, "%s %s", length, metres < 0 ? negative : positive);
}

static void say_range(GString *text, const cJSON *attempt)
{
    const char *struck = json_text(attempt, "struck");
    g_string_append_printf(text, "It flew %.2f m in %.2f s and met %s",
                           json_figure(attempt, "range"), json_figure(attempt, "flightTime"),
                           struck ? struck : "nothing");
    if (isfinite(json_figure(attempt, "errorLong"))) {
        g_string_append(text, ", ending ");
        say_length(text, json_figure(attempt, "errorLong"), "short of", "beyond");
        g_string_append_printf(text, " the centre of %s", json_text(attempt, "intended"));
    }
    g_string_append_c(text, '.');
    if (isfinite(json_figure(attempt, "errorUp"))) {
        g_string_append(text, " Its arc passes ");
        say_length(text, json_figure(attempt, "errorUp"), "below", "above");
        g_string_append(text, " that centre.");
    }
}

static void say_direction(GString *text, const cJSON *attempt)
{
    if (!json_text(attempt, "intended")) {
        g_string_append(text, "There was no target to aim at.");
    } else if (isfinite(json_figure(attempt, "errorRight"))) {
        g_string_append(text, "Its arc passes ");
        say_length(text, json_figure(attempt, "errorRight"), "to the left", "to the right");
        g_string_append_printf(text, " of the centre of %s.", json_text(attempt, "intended"));
    } else {
        g_string_append_printf(text, "Its arc never draws level with %s.",
                               json_text(attempt, "intended"));
    }
}

static void say_cause(GString *text, const cJSON *assist)
{
    static const char *const causes[][2] = {
        {"disabled", "It is switched off."},
        {"hidden", "No lock: a part of the world hid the target."},
        {"tooFar", "No lock: the target was beyond the end of the search capsule."},
        {"outsideBeam", "No lock: the search capsule never touched a target."},
        {"noTarget", "No lock, at any aimAssist.radius: no living target could be locked."},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(causes); index++) {
        if (g_str_equal(causes[index][0], json_text(assist, "cause"))) {
            g_string_append(text, causes[index][1]);
        }
    }
}

static void say_assist(GString *text, const cJSON *assist)
{
    if (json_flag(assist, "locked")) {
        g_string_append_printf(
            text, "It locked %s, the nearest target in its search capsule, after %.0f ms.",
            json_text(assist, "target"), 1000 * json_figure(assist, "delay"));
    }
    say_cause(text, assist);
    const cJSON *alternative = json_member(assist, "alternative");
    if (alternative) {
        const cJSON *value = json_member(alternative, "value");
        g_autofree char *outcome = trial_text(alternative);
        g_string_append_printf(text, " With %s=", json_text(alternative, "key"));
        json_print_compact(text, value);
        g_string_append_printf(text, "%s it %s.",
                               cJSON_IsNumber(value) ? ", the least that locks," : "", outcome);
    }
}

static void say_offset(GString *text, double seconds)
{
    if (seconds == 0) {
        g_string_append(text, "on time");
    } else {
        g_string_append_printf(text, "%.0f ms %s", 1000 * fabs(seconds),
                               seconds < 0 ? "earlier" : "later");
    }
}

static void say_value(GString *text, double value)
{
    json_print_number(text, value);
}

static void say_span(GString *text, const cJSON *span, void (*say)(GString *text, double value))
{
    if (json_figure(span, "from") < json_figure(span, "to")) {
        g_string_append(text, "from ");
        say(text, json_figure(span, "from"));
        g_string_append(text, " to ");
    }
    say(text, json_figure(span, "to"));
}

static void say_windows(GString *text, const cJSON *windows, void (*say)(GString *, double))
{
    int count = 0;
    const cJSON *window = NULL;
    cJSON_ArrayForEach (window, windows) {
        if (++count <= MAX_LISTED_WINDOWS) {
            g_string_append(text, count > 1 ? ", or " : "");
            say_span(text, window, say);
        }
    }
    if (count > MAX_LISTED_WINDOWS) {
        g_string_append_printf(text, ", and in %d more ranges", count - MAX_LISTED_WINDOWS);
    }
}

static void say_timing(GString *text, const cJSON *timing)
{
    const cJSON *windows = json_member(timing, "windows");
    if (windows->child) {
        g_string_append(text, "It hits if let go ");
        say_windows(text, windows, say_offset);
        g_string_append_c(text, '.');
    } else {
        g_string_append(text, "It hits at no sample ");
        say_span(text, timing, say_offset);
        g_string_append_c(text, '.');
    }
}

static void say_values(GString *text, const cJSON *range)
{
    const cJSON *windows = json_member(range, "windows");
    if (windows->child) {
        g_string_append_printf(text, "It hits with %s ", json_text(range, "key"));
        say_windows(text, windows, say_value);
    } else {
        g_string_append_printf(text, "It hits with no %s ", json_text(range, "key"));
        say_span(text, range, say_value);
    }
    g_string_append_printf(text, "; it is now %g.", json_figure(range, "value"));
}

static void say_choices(GString *text, const cJSON *choice)
{
    const cJSON *trials = json_member(choice, "trials");
    int hits = 0;
    const cJSON *trial = NULL;
    cJSON_ArrayForEach (trial, trials) {
        hits += json_flag(trial, "hit");
    }
    g_string_append_printf(text, "It hits with %d of the %d values of %s; it is now %s.", hits,
                           cJSON_GetArraySize(trials), json_text(choice, "key"),
                           json_text(choice, "value"));
}

static void add_finding(cJSON *findings, const char *topic, const cJSON *part, Wording *say)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *reason = json_text(part, "reason");
    if (reason) {
        g_string_printf(text, "Does not apply: %s.", reason);
    } else {
        say(text, part);
    }
    cJSON *finding = cJSON_CreateObject();
    json_add_text(finding, "topic", topic);
    json_add_text(finding, "text", text->str);
    cJSON_AddBoolToObject(finding, "applies", !reason);
    cJSON_AddItemToArray(findings, finding);
}

cJSON *explanation_findings(const cJSON *explanation)
{
    static const struct {
        const char *topic;
        const char *key; /* NULL for the attempt itself */
        Wording *say;
    } parts[] = {
        {"Release", NULL, say_release},
        {"Range", NULL, say_range},
        {"Direction", NULL, say_direction},
        {"Aim assist", "assist", say_assist},
        {"Turn rate", "turnRate", say_values},
        {"Timing", "timing", say_timing},
        {"Multiplier", "forceMultiplier", say_values},
        {"Estimators", "estimators", say_choices},
        {"Bow speed", "bowSpeed", say_values},
        {"Bow aim", "bowAim", say_choices},
    };
    cJSON *findings = cJSON_CreateArray();
    for (size_t index = 0; index < G_N_ELEMENTS(parts); index++) {
        const char *key = parts[index].key;
        const cJSON *part = key ? json_member(explanation, key) : explanation;
        if (part) {
            add_finding(findings, parts[index].topic, part, parts[index].say);
        }
    }
    return findings;
}
