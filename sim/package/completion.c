/* Each function sets the variable `words`. No name in these tables needs quoting for the shell. */
#include "core/model/params.h"
#include "sim/commands/verbs.h"
#include "sim/package/descriptions.h"

static void open_function(GString *script, const char *name)
{
    g_string_append_printf(script, "\n_vrsim_%s() {\n    case $1 in\n", name);
}

static void close_function(GString *script)
{
    g_string_append(script, "    *) words='' ;;\n    esac\n}\n");
}

static void add_verbs(GString *script)
{
    g_string_append(script, "\n_vrsim_verbs() {\n    words='");
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        g_string_append_printf(script, " %s", (*verb)->name);
    }
    g_string_append(script, "'\n}\n");
}

static void add_options(GString *script)
{
    open_function(script, "options_of");
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        g_string_append_printf(script, "    %s) words='", (*verb)->name);
        for (const Option *const *option = (*verb)->options; *option; option++) {
            g_string_append_printf(script, " --%s", (*option)->name);
        }
        g_string_append(script, "' ;;\n");
    }
    close_function(script);
}

static void add_value_names(GString *script)
{
    open_function(script, "value_name_of");
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        for (const Option *const *option = (*verb)->options; *option; option++) {
            if ((*option)->value_name) {
                g_string_append_printf(script, "    %s--%s) words='%s' ;;\n", (*verb)->name,
                                       (*option)->name, (*option)->value_name);
            }
        }
    }
    close_function(script);
}

static void add_keys(GString *script)
{
    g_string_append(script, "\n_vrsim_keys() {\n    words='");
    for (size_t index = 0; index < vr_param_count; index++) {
        g_string_append_printf(script, "\n        %s", vr_param_table[index].key);
    }
    g_string_append(script, "'\n}\n");
}

static void add_values(GString *script)
{
    open_function(script, "values_of");
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        if (info->type == VR_PARAM_FLAG || info->type == VR_PARAM_CHOICE) {
            g_autofree char *words = info->type == VR_PARAM_FLAG
                                         ? g_strdup("true false")
                                         : g_strjoinv(" ", (char **)info->words);
            g_string_append_printf(script, "    %s) words='%s' ;;\n", info->key, words);
        }
    }
    close_function(script);
}

void write_completion_words(GString *script)
{
    add_verbs(script);
    add_options(script);
    add_value_names(script);
    add_keys(script);
    add_values(script);
}
