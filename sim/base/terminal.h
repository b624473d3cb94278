/* Text for people. Control characters in whatever is formatted come out as escapes such as \x1b,
 * newlines too, so that no id or path can drive the terminal or forge a line. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_STRONG, STYLE_FAINT, STYLE_GOOD, STYLE_BAD, STYLE_WARNING } Style;

typedef struct {
    GString *text;
    bool colour;
} Terminal;

/* Empty, and in colour if `stream` is a terminal and NO_COLOR is not set. NULL is no terminal. */
Terminal terminal_for(FILE *stream);
void terminal_clear(Terminal *terminal);

void terminal_text(Terminal *terminal, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same, and ends the line. */
void terminal_line(Terminal *terminal, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
void terminal_newline(Terminal *terminal);

/* Wraps at 80 columns, going on from column `indent`, where every further line starts too. */
void terminal_paragraph(Terminal *terminal, int indent, const char *text);

/* The text as it would be shown: valid UTF-8 without control characters. To g_free. */
char *terminal_escape(const char *text);

/* The columns that the text takes when it is shown. */
int terminal_width(const char *text);

/* These go to standard error at once. */
void terminal_error(const char *message);
void terminal_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
void terminal_warn_all(const GPtrArray *warnings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terminal, terminal_clear)
