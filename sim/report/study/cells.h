/* Cells and lines that the terminal reports of studies share. */
#pragma once

#include "sim/report/table.h"
#include "sim/study/results/pool.h"

/* A longer table is cut to so many rows. */
enum { MAX_TABLE_ROWS = 100 };

/* The hits, their rate and its interval, and the mean miss. */
void add_hit_columns(Table *table);
void add_hit_cells(Table *table, Style style, const Score *score, Interval interval);

/* What only some studies have: a saber's rates, the agreement with the real game, and the hit rate
 * with inferred releases one sample earlier and later. `all` is of the whole table. */
void add_special_columns(Table *table, const Tally *all);
void add_special_cells(Table *table, const Tally *all, const Tally *tally);

/* The paired differences in hit rate and in miss distance. */
void add_difference_columns(Table *table);
void add_difference_cells(Table *table, const Comparison *comparison);

/* Says what the differences are from, such as "row", and how they are paired. */
void report_pairing(Terminal *terminal, const Comparison *comparison, const char *noun);

/* Says how several players were averaged. */
void report_pooling(Terminal *terminal, const Figures *figures);
