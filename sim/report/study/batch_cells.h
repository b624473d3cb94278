/* The figures in a row of a batch's table. */
#pragma once

#include "sim/report/study/cells.h"

/* Hits, errors, speed and effort. */
void add_score_columns(Table *table);
void add_score_cells(Table *table, Style style, const Score *score, Interval interval);

/* What there is to show of a study without attempts. */
void add_motion_columns(Table *table);
void add_motion_cells(Table *table, const Tally *tally);
