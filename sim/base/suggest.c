#include "sim/base/suggest.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Longer text is no misspelling of anything. */
enum { MAX_LENGTH = 127 };

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Letters added, dropped, changed or swapped with a neighbour. Letter case is free. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    if (a_length > MAX_LENGTH || b_length > MAX_LENGTH) {
        return G_MAXSIZE;
    }
    size_t rows[3][MAX_LENGTH + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t changed = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = MIN(changed, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                row[j] = MIN(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

/* Also finds "throw.forceMultiplier" from "forceMultiplier", and "position" from "pos". */
static size_t remoteness(const char *unknown, const char *name)
{
    size_t length = strlen(unknown);
    size_t allowed = length < 3 ? 0 : MIN((length + 2) / 3, 4);
    size_t whole = edit_distance(unknown, name);
    if (whole <= allowed) {
        return whole;
    }
    const char *dot = strrchr(name, '.');
    size_t last_part = dot ? edit_distance(unknown, dot + 1) : G_MAXSIZE;
    if (last_part <= allowed / 2) {
        return allowed + 1 + last_part;
    }
    bool begins_it = length >= 3 && g_ascii_strncasecmp(unknown, name, length) == 0;
    return begins_it ? 2 * allowed + strlen(name) : G_MAXSIZE;
}

char *suggest(const char *unknown, const char *const *names)
{
    const char *nearest = NULL;
    size_t least = G_MAXSIZE;
    for (; *names; names++) {
        size_t distance = remoteness(unknown, *names);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest ? g_strdup_printf("; did you mean \"%s\"?", nearest) : g_strdup("");
}
