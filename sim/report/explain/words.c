#include "sim/report/explain/words.h"

#include "sim/base/json_fields.h"
#include "sim/report/explain/windows.h"
#include "sim/report/outcome.h"

/* In degrees. Nobody who aims for a target is that far off. */
#define ELSEWHERE 45

typedef void Wording(GString *text, const cJSON *part, const cJSON *attempt);

static bool is_unscored(const cJSON *attempt)
{
    return cJSON_IsFalse(json_member(attempt, "scored")) && !json_flag(attempt, "hit");
}

char *explanation_headline(const cJSON *explanation)
{
    g_autofree char *outcome = outcome_text(explanation);
    return g_strdup_printf("Attempt %.0f %s%s", json_figure(explanation, "attempt"),
                           is_unscored(explanation) ? "is " : "", outcome);
}

char *trial_text(const cJSON *trial)
{
    return json_flag(trial, "made") ? outcome_text(trial) : g_strdup("made no attempt");
}

static void say_player(GString *text, const cJSON *player, const cJSON *attempt G_GNUC_UNUSED)
{
    g_string_append_printf(text, "%s is synthetic", json_text(player, "name"));
    g_string_append(text, json_flag(player, "adapts")
                              ? ", and aims anew for each setting but the assists, as in `run "
                                "--set`. To keep this one motion, write it with `vrsim synth` and "
                                "give it as TRACK."
                              : ", and moves the same whatever the setting.");
}

static void say_release(GString *text, const cJSON *part G_GNUC_UNUSED, const cJSON *attempt)
{
    const char *hand = json_text(attempt, "hand");
    double angle = json_figure(attempt, "releaseAngle");
    g_string_append_printf(text, "%s ", json_text(attempt, "item"));
    const char *kind = json_text(attempt, "kind");
    if (g_str_equal(kind, "throw")) {
        g_string_append_printf(text, "left the %s hand", hand);
    } else if (g_str_equal(kind, "telekinesis")) {
        g_string_append(text, "was flung by telekinesis");
    } else {
        g_string_append(text, hand ? "left the bow" : "was launched");
    }
    g_string_append_printf(text, " at %.3f s, at %.2f m/s and %.1f° %s level.",
                           json_figure(attempt, "time"), json_figure(attempt, "releaseSpeed"),
                           fabs(angle), angle < 0 ? "below" : "above");
    if (isfinite(json_figure(attempt, "handSpeed"))) {
        g_string_append_printf(text, " The estimator gave %.2f m/s.",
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

static void say_range(GString *text, const cJSON *part G_GNUC_UNUSED, const cJSON *attempt)
{
    const char *intended = json_text(attempt, "intended");
    const char *struck = json_text(attempt, "struck");
    double beyond = json_figure(attempt, "errorLong");
    bool struck_aim = g_strcmp0(struck, intended) == 0 && struck;
    g_string_append_printf(text, "It flew %.2f m in %.2f s and struck %s",
                           json_figure(attempt, "range"), json_figure(attempt, "flightTime"),
                           struck ? struck : "nothing");
    if (isfinite(beyond) && !struck_aim) {
        g_string_append(text, ", ");
        say_length(text, beyond, "short of", "beyond");
        g_string_append_printf(text, " %s", intended);
    }
    g_string_append_c(text, '.');
    const char *victim = json_text(attempt, "hitTarget");
    if (victim && g_strcmp0(victim, struck) != 0) {
        g_string_append_printf(text, " Its blast reached %s.", victim);
    }
    /* A depth underground that is more than the way to the target says nothing. */
    double up = json_figure(attempt, "errorUp");
    if (isfinite(up) && -up < json_figure(attempt, "range") - beyond) {
        g_string_append(text,
                        struck_aim || beyond >= 0 ? " Its arc is " : " Unstopped, it passes ");
        say_length(text, up, "below", "above");
        g_string_append_printf(text, " the centre of %s.", intended);
    }
}

static void say_direction(GString *text, const cJSON *part G_GNUC_UNUSED, const cJSON *attempt)
{
    const char *intended = json_text(attempt, "intended");
    if (!intended) {
        g_string_append(text, "There was no target to aim at.");
    } else if (isfinite(json_figure(attempt, "errorRight"))) {
        g_string_append(text, "Its line is ");
        say_length(text, json_figure(attempt, "errorRight"), "left", "right");
        g_string_append_printf(text, " of the centre of %s.", intended);
    } else {
        g_string_append_printf(text, "Its arc never draws level with the centre of %s.", intended);
    }
    if (json_figure(attempt, "angleOffTarget") > ELSEWHERE) {
        g_string_append_printf(text,
                               " It starts off %.0f° away from it. If the others do too, check "
                               "the target's position, or move the player with the \"rig\".",
                               json_figure(attempt, "angleOffTarget"));
    }
}

static void say_cause(GString *text, const cJSON *assist)
{
    static const char *const causes[][2] = {
        {"disabled", "It is switched off."},
        {"hidden", "No lock: a part of the world hid the target."},
        {"tooFar", "No lock: the target was beyond the end of the search capsule."},
        {"outsideBeam", "No lock: the search capsule never touched a target."},
        {"noTarget", "No lock, at any aimAssist.radius: every target was dead, hidden or exempt."},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(causes); index++) {
        if (g_str_equal(causes[index][0], json_text(assist, "cause"))) {
            g_string_append(text, causes[index][1]);
        }
    }
}

static void say_alternative(GString *text, const cJSON *part)
{
    const cJSON *alternative = json_member(part, "alternative");
    if (!alternative) {
        return;
    }
    const cJSON *value = json_member(alternative, "value");
    g_autofree char *outcome = trial_text(alternative);
    g_string_append_printf(text, " With %s=", json_text(alternative, "key"));
    json_print_compact(text, value);
    g_string_append_printf(text, "%s it would have %s%s.",
                           cJSON_IsNumber(value) ? ", the least that locks," : "",
                           is_unscored(alternative) ? "been " : "", outcome);
}

static void say_assist(GString *text, const cJSON *assist, const cJSON *attempt G_GNUC_UNUSED)
{
    if (json_flag(assist, "locked")) {
        g_string_append_printf(
            text,
            "It locked %s, the nearest target in its search capsule, %.0f ms into its flight.",
            json_text(assist, "target"), 1000 * json_figure(assist, "delay"));
    }
    say_cause(text, assist);
    say_alternative(text, assist);
}

static void say_gaze_assist(GString *text, const cJSON *assist, const cJSON *attempt)
{
    g_string_append(text, json_flag(attempt, "assisted")
                              ? "It bent the throw toward the point that the head faced, which "
                                "need not be on a target."
                              : "It is on, but left this throw alone: that was too slow, or too "
                                "far off the line of sight, or the track has no head.");
    say_alternative(text, assist);
}

static void say_choices(GString *text, const cJSON *choice, const cJSON *attempt G_GNUC_UNUSED)
{
    const cJSON *trials = json_member(choice, "trials");
    int hits = 0;
    const cJSON *trial = NULL;
    cJSON_ArrayForEach (trial, trials) {
        hits += json_flag(trial, "hit");
    }
    g_string_append_printf(text, "It hits with %d of the %d values of %s. It is now %s.", hits,
                           cJSON_GetArraySize(trials), json_text(choice, "key"),
                           json_text(choice, "value"));
}

static void add_finding(cJSON *findings, const char *topic, const cJSON *part, Wording *say,
                        const cJSON *attempt)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *reason = json_text(part, "reason");
    if (reason) {
        g_string_printf(text, "Does not apply: %s.", reason);
    } else {
        say(text, part, attempt);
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
        {"Gaze assist", "gazeAssist", say_gaze_assist},
        {"Gaze share", "gazeShare", say_value_windows},
        {"Turn rate", "turnRate", say_value_windows},
        {"Timing", "timing", say_timing_windows},
        {"Multiplier", "forceMultiplier", say_value_windows},
        {"Blast", "blastRadius", say_value_windows},
        {"Estimators", "estimators", say_choices},
        {"Bow speed", "bowSpeed", say_value_windows},
        {"Bow offset", "bowOffset", say_value_windows},
        {"Bow aim", "bowAim", say_choices},
        {"Player", "player", say_player},
    };
    cJSON *findings = cJSON_CreateArray();
    for (size_t index = 0; index < G_N_ELEMENTS(parts); index++) {
        const char *key = parts[index].key;
        const cJSON *part = key ? json_member(explanation, key) : explanation;
        if (part) {
            add_finding(findings, parts[index].topic, part, parts[index].say, explanation);
        }
    }
    return findings;
}
