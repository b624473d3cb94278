#include "sim/base/terminal.h"

#include <unistd.h>

enum { LINE_WIDTH = 80 };

static const char *const style_codes[] = {
    [STYLE_STRONG] = "1", [STYLE_FAINT] = "2",    [STYLE_GOOD] = "32",
    [STYLE_BAD] = "31",   [STYLE_WARNING] = "33",
};

Terminal terminal_for(FILE *stream)
{
    const char *no_colour = g_getenv("NO_COLOR");
    bool refused = (no_colour && *no_colour) || g_strcmp0(g_getenv("TERM"), "dumb") == 0;
    return (Terminal){g_string_new(NULL), !refused && stream && isatty(fileno(stream))};
}

void terminal_clear(Terminal *terminal)
{
    if (terminal->text) {
        g_string_free(g_steal_pointer(&terminal->text), TRUE);
    }
}

/* Unicode's embeddings, overrides and isolates reorder the rest of the line. */
static bool reorders_text(gunichar character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *terminal_escape(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *escaped = g_string_new(NULL);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (g_unichar_iscntrl(character)) {
            g_string_append_printf(escaped, "\\x%02x", character);
        } else if (reorders_text(character) || character == 0xFFFE || character == 0xFFFF) {
            g_string_append_printf(escaped, "\\u%04x", character);
        } else {
            g_string_append_unichar(escaped, character);
        }
    }
    return g_string_free(escaped, FALSE);
}

int terminal_width(const char *text)
{
    g_autofree char *shown = terminal_escape(text);
    int width = 0;
    for (const char *next = shown; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

G_GNUC_PRINTF(3, 0)
static void append_styled(Terminal *terminal, Style style, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *shown = terminal_escape(text);
    if (terminal->colour && style != STYLE_PLAIN) {
        g_string_append_printf(terminal->text, "\033[%sm%s\033[0m", style_codes[style], shown);
    } else {
        g_string_append(terminal->text, shown);
    }
}

void terminal_text(Terminal *terminal, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_styled(terminal, style, format, arguments);
    va_end(arguments);
}

void terminal_line(Terminal *terminal, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_styled(terminal, style, format, arguments);
    va_end(arguments);
    terminal_newline(terminal);
}

void terminal_newline(Terminal *terminal)
{
    g_string_append_c(terminal->text, '\n');
}

void terminal_paragraph(Terminal *terminal, int indent, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int column = indent;
    for (char **word = words; *word; word++) {
        int width = terminal_width(*word);
        if (column > indent && column + 1 + width > LINE_WIDTH) {
            g_string_append_printf(terminal->text, "\n%*s", indent, "");
            column = indent;
        }
        int gap = column > indent;
        terminal_text(terminal, STYLE_PLAIN, "%*s%s", gap, "", *word);
        column += gap + width;
    }
    terminal_newline(terminal);
}

static void complain(Style style, const char *label, const char *message)
{
    g_auto(Terminal) terminal = terminal_for(stderr);
    terminal_text(&terminal, style, "%s", label);
    terminal_line(&terminal, STYLE_PLAIN, " %s", message);
    (void)fputs(terminal.text->str, stderr);
}

void terminal_error(const char *message)
{
    complain(STYLE_BAD, "vrsim:", message);
}

void terminal_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    complain(STYLE_WARNING, "vrsim: warning:", message);
}

void terminal_warn_all(const GPtrArray *warnings)
{
    for (size_t index = 0; index < warnings->len; index++) {
        terminal_warn("%s", (const char *)warnings->pdata[index]);
    }
}
