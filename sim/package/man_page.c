#include "sim/base/json_fields.h"
#include "sim/commands/verbs.h"
#include "sim/package/descriptions.h"
#include "sim/report/params.h"

static const char opening[] =
    ".TH VRSIM 1 \"\" \"vrsim " VRSIM_VERSION "\"\n"
    ".nh\n"
    ".ad l\n"
    ".SH NAME\n"
    "vrsim \\- deterministic, headless simulator of VR hand mechanics\n"
    ".SH SYNOPSIS\n"
    ".B vrsim\n"
    "COMMAND [ARGUMENT...] [OPTION...]\n"
    ".SH DESCRIPTION\n"
    "vrsim plays recorded or synthetic hand motion through a game's mechanics, and reports what\n"
    "hit and by how much the rest missed. A SCENARIO is a JSON file of the world, items, targets\n"
    "and parameters. A TRACK is a recording of head and hand poses and buttons.\n"
    "To begin, run\n"
    ".BR \"vrsim init\" \" DIR.\"\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".IP 0\nDone.\n"
    ".IP 1\nA comparison failed, or some of many inputs did.\n"
    ".IP 2\nBad usage or input.\n"
    ".IP 130\nA study was interrupted.\n"
    ".SH FILES\n"
    "These are under the prefix of the installation, such as /usr.\n"
    ".TP\n.I share/vrsim\n"
    "The scenarios and recordings that the examples name, presets, track\n"
    "formats and the JSON Schema of scenarios.\n"
    ".TP\n.I share/doc/vrsim\nThe guides and the reference.\n";

/* Roff would otherwise take some characters for commands, and prettify others. */
static void add_character(GString *page, gunichar character)
{
    static const char special[] = "\\-'`\"^~";
    static const char *const escapes[] = {"\\e",   "\\-",   "\\(aq", "\\(ga",
                                          "\\(dq", "\\(ha", "\\(ti"};
    if (character > 0x7f) {
        g_string_append_printf(page, "\\[u%04X]", character);
        return;
    }
    const char *found = strchr(special, (int)character);
    if (found) {
        g_string_append(page, escapes[found - special]);
    } else {
        g_string_append_c(page, (char)character);
    }
}

/* `markup` is roff, and comes before the line of plain text. */
G_GNUC_PRINTF(3, 4)
static void add_line(GString *page, const char *markup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(page, "%s\\&", markup);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        add_character(page, g_utf8_get_char(at));
    }
    g_string_append_c(page, '\n');
}

static void add_verb(GString *page, const Verb *verb)
{
    add_line(page, ".SS ", "vrsim %s %s", verb->name, verb->usage);
    add_line(page, "", "%s", verb->description ? verb->description : verb->summary);
    for (const Option *const *each = verb->options; *each; each++) {
        const Option *option = *each;
        if (option != &option_help) {
            add_line(page, ".TP\n.B ", "--%s %s", option->name,
                     option->value_name ? option->value_name : "");
            add_line(page, "", "%s.", option->meaning);
        }
    }
    for (const Example *example = verb->examples; example->command; example++) {
        add_line(page, ".PP\n", "%s:", example->purpose);
        add_line(page, ".RS\n.B ", "vrsim %s %s", verb->name, example->command);
        g_string_append(page, ".RE\n");
    }
}

static void add_parameters(GString *page)
{
    g_autoptr(GPtrArray) params = params_with_prefix("", NULL);
    g_autoptr(cJSON) rows = params_json(params);
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        g_autoptr(GString) initial = g_string_new(NULL);
        json_print_compact(initial, json_member(row, "default"));
        const char *unit = json_text(row, "unit");
        add_line(page, ".TP\n.B ", "%s", json_text(row, "key"));
        add_line(page, "", "%s. Default: %s%s%s. Range: %s.", json_text(row, "meaning"),
                 initial->str, *unit ? " " : "", unit, json_text(row, "range"));
    }
}

void write_man_page(GString *page)
{
    g_string_append(page, opening);
    g_string_append(page, ".SH COMMANDS\n");
    g_autoptr(GPtrArray) verbs = verbs_in_order();
    for (size_t index = 0; index < verbs->len; index++) {
        add_verb(page, verbs->pdata[index]);
    }
    g_string_append(page, ".SH PARAMETERS\n");
    add_parameters(page);
    g_string_append(page, closing);
}
