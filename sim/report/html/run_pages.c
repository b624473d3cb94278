#include "sim/base/json_fields.h"
#include "sim/formats/summary.h"
#include "sim/report/explain/words.h"
#include "sim/report/html/page.h"
#include "sim/report/html/pages.h"
#include "sim/report/html/take.h"

static bool write_with_run(Output *output, cJSON *page, const ChosenTrack *chosen, GError **error)
{
    json_add_text(page, "track", chosen->path ? chosen->path : chosen->player);
    cJSON_AddBoolToObject(page, "synthetic", chosen->player != NULL);
    json_add_text(page, "note", json_text(scenario_json(chosen->scenario), "note"));
    page_add(page, "params", param_values_json(scenario_params(chosen->scenario), false));
    if (!page_add(page, "take", take_of_run(chosen, error))) {
        return false;
    }
    page_write(output, page);
    return true;
}

bool page_of_run(Output *output, const char *title, const ChosenTrack *chosen, double from,
                 const cJSON *results, GError **error)
{
    g_autoptr(cJSON) page = page_new("run", title, results);
    json_add_figure(page, "from", from);
    if (json_member(results, "comparison")) {
        page_add_comparison_text(page, json_member(results, "comparison"));
    }
    return write_with_run(output, page, chosen, error);
}

/* A trial is whatever says if it was `made`. */
static void add_outcomes(cJSON *json)
{
    for (cJSON *member = json->child; member; member = member->next) {
        add_outcomes(member);
    }
    if (cJSON_IsObject(json) && json_member(json, "made")) {
        g_autofree char *outcome = trial_text(json);
        json_add_text(json, "outcome", outcome);
    }
}

bool page_of_explanation(Output *output, const char *title, const ChosenTrack *chosen,
                         const cJSON *results, GError **error)
{
    g_autoptr(cJSON) page = page_new("explain", title, results);
    g_autofree char *headline = explanation_headline(results);
    add_outcomes(page);
    json_add_text(page, "headline", headline);
    page_add(page, "findings", explanation_findings(results));
    return write_with_run(output, page, chosen, error);
}
