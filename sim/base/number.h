/* Numbers to and from text: exact, fast, and the same in every locale. */
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { NUMBER_TEXT_SIZE = 32 };

/* Reads the number at `start`, correctly rounded, and returns its end; NULL if there is none. */
const char *number_parse(const char *start, const char *end, char decimal_mark, double *number);

/* Whether the whole text is a finite number as a user types it: with a point, and perhaps a plus.
 */
bool number_from_text(const char *text, double *number);

/* Writes the shortest text that reads back to the same bits, with a NUL, and returns its end. */
char *number_format(char text[NUMBER_TEXT_SIZE], double number);

#ifdef __cplusplus
}
#endif
