#include "sim/report/outcome.h"

#include "sim/base/json_fields.h"

/* An error below this share of the whole is not why the attempt missed. */
#define MINOR_SHARE 0.25

char *length_text(double metres)
{
    if (metres >= 0.1) {
        return g_strdup_printf("%.*f m", metres >= 10 ? 1 : 2, metres);
    }
    if (metres >= 0.01) {
        return g_strdup_printf("%.0f mm", metres * 1000);
    }
    return metres >= 1e-5 ? g_strdup_printf("%.2g mm", metres * 1000)
                          : g_strdup_printf("%.2g m", metres);
}

char *count_text(double count, const char *noun)
{
    return g_strdup_printf("%.0f %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_direction(GString *directions, double error, const char *negative,
                          const char *positive)
{
    g_autofree char *length = length_text(fabs(error));
    g_string_append_printf(directions, "%s %s %s", directions->len ? "," : ":", length,
                           error < 0 ? negative : positive);
}

static void add_directions(GString *directions, const cJSON *attempt)
{
    double right = json_figure(attempt, "errorRight");
    double up = json_figure(attempt, "errorUp");
    double beyond = json_figure(attempt, "errorLong");
    double minor = MINOR_SHARE * sqrt(right * right + up * up);
    bool height_matters = fabs(up) > minor;
    bool shortfall_explains = -beyond >= (1 - MINOR_SHARE) * json_figure(attempt, "missDistance");
    if (height_matters && !shortfall_explains) {
        add_direction(directions, up, "low", "high");
    }
    if (beyond < 0 || (height_matters && up > 0 && beyond > 0 && json_text(attempt, "struck"))) {
        add_direction(directions, beyond, "short", "long");
    }
    if (fabs(right) > minor) {
        add_direction(directions, right, "left", "right");
    }
}

char *outcome_text(const cJSON *attempt)
{
    if (json_flag(attempt, "hit")) {
        return g_strjoin(" ", "hit", json_text(attempt, "hitTarget"), NULL);
    }
    if (!json_flag(attempt, "scored")) {
        return g_strdup("unscored: no target was alive");
    }
    double distance = json_figure(attempt, "missDistance");
    g_autofree char *length = isfinite(distance) ? length_text(distance) : NULL;
    g_autoptr(GString) directions = g_string_new(NULL);
    add_directions(directions, attempt);
    return g_strconcat("missed", length ? " by " : "", length ? length : "", directions->str, NULL);
}
