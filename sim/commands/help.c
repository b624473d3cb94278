#include "sim/commands/help.h"

enum { VERB_WIDTH = 9, OPTION_WIDTH = 22 };

static void heading(Terminal *terminal, const char *title)
{
    terminal_newline(terminal);
    terminal_line(terminal, STYLE_STRONG, "%s:", title);
}

void help_overview(Terminal *terminal)
{
    terminal_line(terminal, STYLE_PLAIN, "Usage: vrsim COMMAND [ARGUMENT...] [OPTION...]");
    terminal_newline(terminal);
    terminal_line(terminal, STYLE_PLAIN,
                  "A deterministic, headless simulator of VR hand mechanics.");
    heading(terminal, "Commands");
    g_autoptr(GPtrArray) verbs = verbs_in_order();
    for (size_t index = 0; index < verbs->len; index++) {
        const Verb *verb = verbs->pdata[index];
        terminal_line(terminal, STYLE_PLAIN, "  %-*s %s", VERB_WIDTH, verb->name, verb->summary);
    }
    heading(terminal, "More");
    terminal_line(terminal, STYLE_PLAIN, "  vrsim COMMAND --help   Its options, with examples");
    terminal_line(terminal, STYLE_PLAIN, "  vrsim --version");
    heading(terminal, "Exit status");
    terminal_line(terminal, STYLE_PLAIN,
                  "  0 done; 1 a comparison or some of many inputs failed; 2 bad usage or input");
}

static void describe_option(Terminal *terminal, const Option *option)
{
    g_autofree char *form = g_strjoin(" ", option->name, option->value_name, NULL);
    terminal_text(terminal, STYLE_PLAIN, "  --%-*s ", OPTION_WIDTH - 2, form);
    terminal_paragraph(terminal, OPTION_WIDTH + 3, option->meaning);
}

void help_verb(Terminal *terminal, const Verb *verb)
{
    terminal_line(terminal, STYLE_PLAIN, "Usage: vrsim %s %s%s[OPTION...]", verb->name, verb->usage,
                  *verb->usage ? " " : "");
    terminal_newline(terminal);
    terminal_paragraph(terminal, 0, verb->description ? verb->description : verb->summary);
    heading(terminal, "Options");
    for (const Option *const *option = verb->options; *option; option++) {
        describe_option(terminal, *option);
    }
    heading(terminal, "Examples");
    for (const Example *example = verb->examples; example->command; example++) {
        terminal_line(terminal, STYLE_FAINT, "  # %s", example->purpose);
        terminal_line(terminal, STYLE_PLAIN, "  vrsim %s %s", verb->name, example->command);
    }
}
