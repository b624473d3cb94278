/* Cells and lines that the terminal reports of studies share. */
#pragma once

#include "sim/report/table.h"
#include "sim/study/results/pool.h"

/* A longer table is cut to so many rows. */
enum { MAX_TABLE_ROWS = 100 };

/* The hits, their rate and its interval, and the mean miss. */
void add_hit_columns(Table *table);
void add_hit_cells(Table *table, Style style, const Score *score, Interval interval);

/* The rate with inferred releases one sample earlier and later. */
void add_shift_columns(Table *table);
void add_shift_cells(Table *table, const Tally *tally);

/* The paired differences in hit rate and in miss distance. */
void add_difference_columns(Table *table);
void add_difference_cells(Table *table, const Comparison *comparison);

/* Says what the differences are from, such as "row", and how they are paired. */
void report_pairing(Terminal *terminal, const Comparison *comparison, const char *noun);

/* Says how several players were averaged. */
void report_pooling(Terminal *terminal, const Figures *figures);
