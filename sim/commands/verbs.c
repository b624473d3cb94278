#include "sim/commands/verbs.h"

#include "sim/base/suggest.h"

const Verb *verb_find(const char *name, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        if (g_str_equal((*verb)->name, name)) {
            return *verb;
        }
        g_strv_builder_add(builder, (*verb)->name);
    }
    g_strv_builder_add(builder, "--help");
    g_strv_builder_add(builder, "--version");
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *hint = suggest(name, (const char *const *)names);
    fail(error, "unknown command \"%s\"%s", name, *hint ? hint : "; see vrsim --help");
    return NULL;
}

static int compare_places(const void *a, const void *b)
{
    return (*(const Verb *const *)a)->place - (*(const Verb *const *)b)->place;
}

GPtrArray *verbs_in_order(void)
{
    GPtrArray *verbs = g_ptr_array_new();
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        g_ptr_array_add(verbs, (void *)*verb);
    }
    g_ptr_array_sort(verbs, compare_places);
    return verbs;
}
