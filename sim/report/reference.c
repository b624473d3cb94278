#include "sim/report/reference.h"

#include "core/model/events.h"
#include "core/model/frame.h"
#include "core/model/measures.h"
#include "sim/formats/scenario/shapes.h"
#include "sim/report/params.h"

#include <string.h>

static void start_table(GString *page, const char *header)
{
    g_string_append_printf(page, "\n%s\n", header);
    for (const char *bar = strchr(header + 1, '|'); bar; bar = strchr(bar + 1, '|')) {
        g_string_append(page, "|---");
    }
    g_string_append(page, "|\n");
}

static void start_key_table(GString *page, const char *heading)
{
    g_string_append_printf(page, "\n### %s\n", heading);
    start_table(page, "| Key | Default | Takes | Unit | Meaning |");
}

static void print_key(GString *page, const Key *key, const void *defaults)
{
    g_autofree char *initial = default_text(key, defaults);
    g_autofree char *range = key_range_text(key);
    g_string_append_printf(page, "| `%s` | %s | %s%s | %s | %s |\n", key->name, initial,
                           key->type == KEY_VECTOR ? "x, y, z, each " : "",
                           *range ? range : key_type_name(key), key->unit ? key->unit : "",
                           key->meaning);
}

static void print_keys(GString *page, const KeyTable *table, const char *path)
{
    g_autofree void *defaults = new_draft(table);
    start_key_table(page, path ? path : "The top level");
    for (size_t i = 0; i < table->key_count; i++) {
        print_key(page, &table->keys[i], defaults);
    }
    for (size_t i = 0; i < table->key_count; i++) {
        const Key *key = &table->keys[i];
        if (key->table) {
            g_autofree char *inner =
                path ? g_strjoin(".", path, key->name, NULL) : g_strdup(key->name);
            print_keys(page, key->table, inner);
        }
    }
}

/* The parameters that every kind has, the last in the table, are shown once. */
static bool is_kind_param(const VrParamInfo *info)
{
    return info->offset >= offsetof(VrParams, kinds);
}

static void print_group(GString *page, const char *group, const VrParams *defaults)
{
    g_autofree char *prefix = g_strconcat(group, ".", NULL);
    g_autoptr(GPtrArray) params = params_with_prefix(prefix, NULL);
    start_key_table(page, group);
    for (guint i = 0; i < params->len; i++) {
        if (!is_kind_param(params->pdata[i])) {
            Key key = key_of_param(params->pdata[i]);
            print_key(page, &key, defaults);
        }
    }
}

static void print_params(GString *page)
{
    VrParams defaults = vr_default_params();
    g_autoptr(GHashTable) printed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const VrParamInfo *info = vr_param_table;
    for (; !is_kind_param(info); info++) {
        char *group = g_strndup(info->key, strcspn(info->key, "."));
        if (g_hash_table_add(printed, group)) {
            print_group(page, group, &defaults);
        }
    }
    start_key_table(page, "Every kind of item");
    for (; info->offset < offsetof(VrParams, kinds[1]); info++) {
        Key key = key_of_param(info);
        g_autofree char *name = g_strconcat("KIND", strchr(key.name, '.'), NULL);
        key.name = name;
        key.fallback = key.offset == offsetof(VrParams, kinds[0].mass) ? "see below" : NULL;
        print_key(page, &key, &defaults);
    }
}

static void print_kinds(GString *page)
{
    VrParams defaults = vr_default_params();
    start_table(page, "| Kind | Mass (kg) | Shape (m) | A throw counts |");
    for (int kind = 0; kind < VR_KIND_COUNT; kind++) {
        const VrShape *shape = &vr_kinds[kind].shape;
        Vec3 size = vec3_scale(shape->half_extents, 2);
        g_autofree char *described =
            shape->kind == VR_BOX
                ? g_strdup_printf("box, %g × %g × %g", size.x, size.y, size.z)
                : g_strdup_printf("%s, radius %g", shape_names[shape->kind], shape->radius);
        g_string_append_printf(page, "| `%s` | %g | %s | %s |\n", vr_kind_names[kind],
                               defaults.kinds[kind].mass, described,
                               vr_kind_is(kind, VR_COUNTS) ? "yes" : "no");
    }
}

static void print_events(GString *page)
{
    start_table(page, "| Type | Fields | Meaning |");
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        const VrEventInfo *info = &vr_event_table[type];
        g_string_append_printf(page, "| `%s` |", info->type);
        for (const VrEventField *field = info->fields; field->key; field++) {
            g_string_append_printf(page, " `%s`%s", field->key, field[1].key ? "," : "");
        }
        g_string_append_printf(page, " | %s |\n", info->meaning);
    }
}

static void print_fields(GString *page, int first, int end)
{
    for (int field = first; field < end; field++) {
        g_string_append_printf(page, " `%s`%s", vr_field_names[field],
                               field + 1 < end ? "," : ".\n");
    }
}

static void print_measures(GString *page)
{
    static const char *const summaries[] = {
        [VR_SUM] = "sum", [VR_MEAN] = "mean", [VR_PEAK] = "peak"};
    start_table(page, "| Key | Over a run | Unit | Meaning |");
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        const VrMeasureInfo *info = &vr_measure_table[measure];
        g_string_append_printf(page, "| `%s` | %s | %s | %s |\n", info->key,
                               summaries[info->summary], info->unit, info->meaning);
    }
}

void reference_print(GString *page)
{
    g_string_append(page, "# Reference\n\n`vrsim params --markdown` writes this page.\n");
    g_string_append(page, "\n## Scenario keys\n\nAny object may also have a `note`.\n");
    print_keys(page, &scenario_table, NULL);
    g_string_append(page, "\n## Parameters\n");
    print_params(page);
    g_string_append(page, "\n## Kinds of item\n");
    print_kinds(page);
    g_string_append(page, "\n## Events\n\nEach also has `tick`, `time` and `type`. "
                          "A field that does not apply is left out.\n");
    print_events(page);
    g_string_append(page, "\n## Frames\n\nEvery row has `tick`, `time`, `id`, `state`,");
    print_fields(page, 0, VR_COMMON_FIELD_COUNT);
    g_string_append(page, "\nThese are filled only where they apply:");
    print_fields(page, VR_COMMON_FIELD_COUNT, VR_FIELD_COUNT);
    g_string_append(page, "\n## Measures\n\n`run --json` gives these beside the hit statistics.\n");
    print_measures(page);
}
