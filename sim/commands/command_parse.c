/* From the words that a user typed to a Command. */
#include "sim/base/number.h"
#include "sim/base/suggest.h"
#include "sim/commands/given_option.h"
#include "sim/commands/misplaced.h"

static GivenOption *list_options(const Verb *verb)
{
    GArray *list = g_array_new(TRUE, TRUE, sizeof(GivenOption));
    for (const Option *const *option = verb->options; *option; option++) {
        g_array_append_vals(list, &(GivenOption){.option = *option}, 1);
    }
    return (GivenOption *)g_array_free(list, FALSE);
}

/* Every value is taken as a file name, which GLib does not convert from the locale's encoding. */
static GOptionEntry parser_entry(GivenOption *given)
{
    bool is_flag = given->option->kind == OPTION_FLAG;
    return (GOptionEntry){.long_name = given->option->name,
                          .short_name = given->option == &option_help ? 'h' : '\0',
                          .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
                          .arg_data = is_flag ? (void *)&given->flag : (void *)&given->values};
}

static bool take_options(Command *command, char ***words, GError **error)
{
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_help_enabled(parser, FALSE);
    g_option_context_set_ignore_unknown_options(parser, TRUE);
    for (GivenOption *given = command->given; given->option; given++) {
        const GOptionEntry entries[] = {parser_entry(given), {0}};
        g_option_context_add_main_entries(parser, entries, NULL);
    }
    return g_option_context_parse_strv(parser, words, error);
}

static bool refuse_option(const Verb *verb, const char *word, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const Option *const *option = verb->options; *option; option++) {
        g_ptr_array_add(names, g_strconcat("--", (*option)->name, NULL));
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    g_autofree char *hint = suggest(name, (const char *const *)names->pdata);
    g_autofree char *help = g_strdup_printf("; see vrsim %s --help", verb->name);
    return fail(error, "%s has no option %s%s", verb->name, name, *hint ? hint : help);
}

static bool take_arguments(Command *command, char *const *words, GError **error)
{
    command->arguments = g_new0(char *, g_strv_length((char **)words) + 1);
    bool options_ended = false;
    for (; *words; words++) {
        const char *word = *words;
        if (!options_ended && g_str_equal(word, "--")) {
            options_ended = true;
        } else if (!options_ended && word[0] == '-' && word[1] != '\0') {
            return refuse_option(command->verb, word, error);
        } else if (!refuse_stray_value(command->verb, word, error)) {
            return false;
        } else {
            command->arguments[command->argument_count++] = g_strdup(word);
        }
    }
    return true;
}

static bool check_argument_count(const Command *command, GError **error)
{
    const Verb *verb = command->verb;
    if (command->argument_count < verb->min_arguments) {
        return fail(error, "too few arguments; usage: vrsim %s %s", verb->name, verb->usage);
    }
    if (command->argument_count > verb->max_arguments) {
        return fail(error, "unexpected argument \"%s\"; usage: vrsim %s %s",
                    command->arguments[verb->max_arguments], verb->name, verb->usage);
    }
    return true;
}

static bool read_number(GivenOption *given, const char *text, GError **error)
{
    const Option *option = given->option;
    bool whole = option->kind == OPTION_INTEGER;
    if (number_from_text(text, &given->number) && given->number >= option->min &&
        given->number <= option->max && (!whole || given->number == floor(given->number))) {
        return true;
    }
    return fail(error, "--%s is \"%s\"; expected a %s from %.15g to %.15g", option->name, text,
                whole ? "whole number" : "number", option->min, option->max);
}

static bool check_values(GivenOption *given, GError **error)
{
    const Option *option = given->option;
    bool is_number = option->kind == OPTION_NUMBER || option->kind == OPTION_INTEGER;
    bool is_file = option->kind == OPTION_INPUT || option->kind == OPTION_OUTPUT;
    for (char **value = given->values; value && *value; value++) {
        if (is_number && !read_number(given, *value, error)) {
            return false;
        }
        if (is_file && (**value == '\0' || g_str_has_prefix(*value, "--"))) {
            return fail(error, "--%s needs a file name, not \"%s\"", option->name, *value);
        }
        if (option->kind == OPTION_OUTPUT && value != given->values) {
            return fail(error, "--%s is given twice", option->name);
        }
    }
    return true;
}

bool command_parse(Command *command, const Verb *verb, char *const *words, GError **error)
{
    *command = (Command){.verb = verb,
                         .given = list_options(verb),
                         .outputs = outputs_new(),
                         .report = terminal_for(stdout)};
    g_auto(GStrv) rest = g_strdupv((char **)words);
    if (!take_options(command, &rest, error) || !take_arguments(command, rest + 1, error)) {
        return false;
    }
    for (GivenOption *given = command->given; given->option; given++) {
        if (!check_values(given, error)) {
            return false;
        }
    }
    return command_has(command, &option_help) || check_argument_count(command, error);
}
