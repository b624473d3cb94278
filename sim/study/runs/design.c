#include "sim/study/runs/design.h"

#include "sim/base/warn.h"
#include "sim/formats/table/sheet.h"

#include <stdlib.h>
#include <string.h>

Design design_new(void)
{
    Design design = {.columns = g_ptr_array_new_with_free_func(g_free),
                     .trials = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                     .metric = g_strdup("hitRate")};
    design_column(&design, "track");
    design_column(&design, "player");
    return design;
}

void design_clear(Design *design)
{
    grid_clear(&design->grid);
    g_clear_pointer(&design->columns, g_ptr_array_unref);
    g_clear_pointer(&design->trials, g_ptr_array_unref);
    free(design->by.at);
    g_free(design->metric);
}

static gboolean is_named(const void *name, const void *wanted)
{
    return sheet_name_is(name, wanted);
}

size_t design_column(Design *design, const char *name)
{
    guint column = design->columns->len;
    if (!g_ptr_array_find_with_equal_func(design->columns, name, g_str_equal, &column)) {
        g_ptr_array_add(design->columns, g_strdup(name));
    }
    return column;
}

static bool refuse_column(const Design *design, const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint column = 0; column < design->columns->len; column++) {
        g_string_append_printf(known, "%s%s", column ? ", " : "",
                               (const char *)design->columns->pdata[column]);
    }
    return fail(error,
                "--by: there is no column \"%s\", only %s; --trials has columns, and --group "
                "'(?<%s>...)' takes one from the paths",
                name, known->str, name);
}

bool design_group_by(Design *design, const char *names, GError **error)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    for (char **name = list; *name; name++) {
        guint column = 0;
        if (!g_ptr_array_find_with_equal_func(design->columns, g_strstrip(*name), is_named,
                                              &column)) {
            return refuse_column(design, *name, error);
        }
        for (size_t earlier = 0; earlier < design->by.count; earlier++) {
            if (design->by.at[earlier] == column) {
                return fail(error, "--by names \"%s\" twice", *name);
            }
        }
        *VR_APPEND(design->by) = column;
    }
    return true;
}

const char *design_cell(const Design *design, size_t trial, size_t column)
{
    char **cell = design->trials->pdata[trial];
    for (; cell && *cell && column > 0; column--) {
        cell++;
    }
    return cell && *cell && **cell ? *cell : NULL;
}

void design_set_cell_of(Design *design, size_t trial, size_t column, const char *text)
{
    void **slot = &design->trials->pdata[trial];
    size_t count = *slot ? g_strv_length(*slot) : 0;
    char **cells = g_renew(char *, *slot, MAX(count, column + 1) + 1);
    for (; count <= column; count++) {
        cells[count] = g_strdup("");
    }
    cells[count] = NULL;
    g_free(cells[column]);
    cells[column] = g_strdup(text);
    *slot = cells;
}

void design_set_cell(Design *design, size_t column, const char *text)
{
    design_set_cell_of(design, design->trials->len - 1, column, text);
}

char *design_group_name(const Design *design, size_t trial)
{
    GString *name = g_string_new(NULL);
    for (size_t index = 0; index < design->by.count; index++) {
        const char *cell = design_cell(design, trial, design->by.at[index]);
        g_string_append_printf(name, "%s%s", index ? "/" : "", cell ? cell : "");
    }
    return g_string_free(name, FALSE);
}

/* Without what typing the same name twice may change. */
static char *loose_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autofree char *folded = g_utf8_casefold(normal, -1);
    return g_strndup(folded, strlen(folded) - g_str_has_suffix(folded, "."));
}

static void check_names(const Design *design, size_t column, GPtrArray *warnings)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint trial = 0; trial < design->trials->len; trial++) {
        const char *name = design_cell(design, trial, column);
        if (name && g_hash_table_add(seen, (char *)name)) {
            char *loose = loose_name(name);
            const char *other = g_hash_table_lookup(spellings, loose);
            g_hash_table_insert(spellings, loose, (char *)name);
            if (other) {
                warn(warnings, "%s: \"%s\" and \"%s\" are spelt differently, so they count as two",
                     (const char *)design->columns->pdata[column], other, name);
            }
        }
    }
}

void design_check_names(const Design *design, GPtrArray *warnings)
{
    check_names(design, COLUMN_PLAYER, warnings);
    for (size_t index = 0; index < design->by.count; index++) {
        if (design->by.at[index] > COLUMN_PLAYER) {
            check_names(design, design->by.at[index], warnings);
        }
    }
}

static bool is_split_by_trial(const Design *design)
{
    return design->trials->len >= grid_point_count(&design->grid);
}

/* How many of `total` turns are the shard's. */
static size_t turns_of(Shard shard, size_t total)
{
    return (total + shard.count - 1 - shard.index) / shard.count;
}

size_t shard_of_run(const Design *design, size_t shard_count, size_t run)
{
    size_t trials = design->trials->len;
    return (is_split_by_trial(design) ? run % trials : run / trials) % shard_count;
}

size_t shard_run_count(const Design *design, Shard shard)
{
    size_t trials = design->trials->len;
    size_t points = grid_point_count(&design->grid);
    return is_split_by_trial(design) ? points * turns_of(shard, trials)
                                     : turns_of(shard, points) * trials;
}

size_t shard_run(const Design *design, Shard shard, size_t place)
{
    size_t trials = design->trials->len;
    if (is_split_by_trial(design)) {
        size_t own = turns_of(shard, trials);
        return place / own * trials + place % own * shard.count + shard.index;
    }
    return (place / trials * shard.count + shard.index) * trials + place % trials;
}
