/* Numbers as people write them, in decimal. */
#pragma once

#include <stdbool.h>

/* Exactly `count` finite numbers, with colons between them. */
bool decimals_parse(const char *text, double *numbers, int count);

/* It reads back to the same bits. To g_free. */
char *decimal_text(double number);

/* from + index * step, as if worked out on paper: three steps of 0.1 from 1 give 1.3. */
double decimal_step(double from, double step, int index);

enum { MOST_DECIMALS = 15 };

/* To so many decimals; -1 rounds to tens. */
double decimal_round(double number, int decimals);
