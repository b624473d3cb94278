#include "sim/formats/table/cell.h"

#include "sim/base/number.h"

#include <glib.h>
#include <string.h>

static Cell without_spaces(Cell cell)
{
    while (cell.start < cell.end && g_ascii_isspace(*cell.start)) {
        cell.start++;
    }
    while (cell.start < cell.end && g_ascii_isspace(cell.end[-1])) {
        cell.end--;
    }
    return cell;
}

Cell cell_trim(Cell cell)
{
    cell = without_spaces(cell);
    if (cell_length(cell) >= 2 && *cell.start == '"' && cell.end[-1] == '"') {
        return without_spaces((Cell){cell.start + 1, cell.end - 1});
    }
    return cell;
}

char *cell_text(Cell cell)
{
    char *text = g_malloc(cell_length(cell) + 1);
    char *end = text;
    for (const char *at = cell.start; at < cell.end; at++) {
        *end++ = *at;
        at += at[0] == '"' && at[1] == '"';
    }
    *end = '\0';
    return text;
}

bool cell_is(Cell cell, const char *word)
{
    return strlen(word) == cell_length(cell) &&
           g_ascii_strncasecmp(cell.start, word, cell_length(cell)) == 0;
}

static bool is_among(Cell cell, const char *const *words)
{
    while (*words && !cell_is(cell, *words)) {
        words++;
    }
    return *words != NULL;
}

bool cell_is_missing(Cell cell)
{
    static const char *const words[] = {"",     "null", "nan",  "na",        "n/a", "#n/a",
                                        "none", "nil",  "<na>", "undefined", NULL};
    return is_among(cell, words);
}

bool cell_flag_word(Cell cell, bool *flag)
{
    static const char *const on[] = {"true",  "yes",  "on",      "down",    "pressed",
                                     "press", "held", "grabbed", "tracked", "valid",
                                     "t",     "y",    NULL};
    static const char *const off[] = {"false",   "no",        "off",  "up",        "released",
                                      "release", "unpressed", "lost", "untracked", "invalid",
                                      "f",       "n",         NULL};
    bool is_on = is_among(cell, on);
    if (!is_on && !is_among(cell, off)) {
        return false;
    }
    *flag = is_on;
    return true;
}

static const char *parse_signed(Cell cell, char decimal_mark, double *number)
{
    static const char typeset_minus[] = "\xE2\x88\x92";
    bool negate = strncmp(cell.start, typeset_minus, strlen(typeset_minus)) == 0;
    const char *start = cell.start + (negate ? strlen(typeset_minus) : *cell.start == '+');
    if (start >= cell.end || (start != cell.start && *start == '-')) {
        return NULL;
    }
    const char *end = number_parse(start, cell.end, decimal_mark, number);
    if (end && negate) {
        *number = -*number;
    }
    return end;
}

bool cell_number(Cell cell, char decimal_mark, double *number)
{
    return parse_signed(cell, decimal_mark, number) == cell.end;
}

bool cell_any_number(Cell cell, double *number)
{
    return cell_number(cell, '.', number) || cell_number(cell, ',', number);
}

static bool is_list_punctuation(char character)
{
    return character != '\0' && strchr("()[]{}<>,;|\"': =\t", character) != NULL;
}

/* Skips punctuation, and labels such as the X of "X=1". */
static const char *next_list_item(const char *at, const char *end)
{
    while (at < end && (is_list_punctuation(*at) ||
                        (g_ascii_isalpha(*at) && at + 1 < end && is_list_punctuation(at[1])))) {
        at++;
    }
    return at;
}

int cell_vector(Cell cell, char decimal_mark, double *numbers, int capacity)
{
    int count = 0;
    for (const char *at = next_list_item(cell.start, cell.end); at < cell.end; count++) {
        double number = 0;
        at = parse_signed((Cell){at, cell.end}, decimal_mark, &number);
        if (!at || (at < cell.end && !is_list_punctuation(at[-1]) && !is_list_punctuation(*at))) {
            return 0;
        }
        if (count < capacity) {
            numbers[count] = number;
        }
        at = next_list_item(at, cell.end);
    }
    return count;
}
