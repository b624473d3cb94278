/* The program never calls setlocale, so nothing that it reads or writes depends on the locale. */
#include "sim/commands/help.h"

#include <signal.h>

static ExitStatus run_verb(const Verb *verb, char *const *words, GError **error)
{
    g_auto(Command) command = {0};
    if (!command_parse(&command, verb, words, error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = STATUS_DONE;
    if (command_has(&command, &option_help)) {
        help_verb(&command.report, verb);
    } else if (command_open_outputs(&command, error)) {
        status = verb->run(&command, error);
    } else {
        status = STATUS_BAD_INPUT;
    }
    bool kept = status != STATUS_BAD_INPUT && command_commit_outputs(&command, error);
    return kept ? status : STATUS_BAD_INPUT;
}

static bool asks_for_help(const char *word)
{
    return g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word);
}

/* With no verb named, the help is the overview. */
static ExitStatus print_help(const char *verb_name, GError **error)
{
    g_auto(Terminal) terminal = terminal_for(stdout);
    const Verb *verb = verb_name ? verb_find(verb_name, error) : NULL;
    if (verb) {
        help_verb(&terminal, verb);
    } else if (!verb_name) {
        help_overview(&terminal);
    } else {
        return STATUS_BAD_INPUT;
    }
    return status_of(output_save("-", terminal.text->str, error));
}

static ExitStatus dispatch(char *const *words, GError **error)
{
    if (!words[0]) {
        return status_of(fail(error, "no command is given; see vrsim --help"));
    }
    if (asks_for_help(words[0])) {
        return print_help(words[1], error);
    }
    if (g_str_equal(words[0], "--version")) {
        return status_of(output_save("-", "vrsim " VRSIM_VERSION "\n", error));
    }
    const Verb *verb = verb_find(words[0], error);
    return verb ? run_verb(verb, words, error) : STATUS_BAD_INPUT;
}

int main(int argc, char **argv)
{
    /* A write that fails then returns its error, and the outputs can be cleared away. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    g_set_prgname(argc > 0 ? argv[0] : "vrsim"); /* `init` finds its example from this. */

    g_autoptr(GError) error = NULL;
    ExitStatus status = dispatch(argv + (argc > 0), &error);
    if (error) {
        terminal_error(error->message);
    }
    return (int)status;
}
