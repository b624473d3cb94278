/* Scenarios from text, in which ' stands for ". */
#pragma once

#include "sim/base/json.h"
#include "sim/formats/scenario/scenario.h"
#include "tests/support/files.h"
#include "tests/support/play.h"

/* A file with `members` after its version. */
static inline const char *scenario_file(const char *name, const char *members)
{
    return scratch_json(name, formatted("{'version': 1, %s}", members));
}

static inline Scenario *load_members(const char *members)
{
    return scenario_at(scenario_file("scene.json", members));
}

static inline const char *message_of(GError *error)
{
    assert_non_null(error);
    const char *message = formatted("%s", error->message);
    g_error_free(error);
    return message;
}

static inline const char *refusal_of(const char *path)
{
    GError *error = NULL;
    assert_null(scenario_load(path, &error));
    return message_of(error);
}

static inline const char *compact(const cJSON *json)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_print_compact(text, json);
    return formatted("%s", text->str);
}

/* The key's value, as JSON text. */
static inline const char *value_of(const Scenario *scenario, const char *key)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(cJSON) value = scenario_get(scenario, key, &error);
    assert_no_error(error);
    return compact(value);
}
