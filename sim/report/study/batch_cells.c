#include "sim/report/study/batch_cells.h"

#include "sim/study/runs/decimals.h"

void add_score_columns(Table *table)
{
    static const char *const titles[] = {"Right, m", "Up, m", "Long, m", "Speed", "Effort"};
    add_hit_columns(table);
    for (size_t index = 0; index < VR_COUNT_OF(titles); index++) {
        table_column(table, ALIGN_RIGHT, titles[index]);
    }
}

static void add_error_cell(Table *table, const Moments *error)
{
    if (error->count > 1) {
        table_cell(table, STYLE_PLAIN, "%+.2f ±%.2f", decimal_round(error->mean, 2),
                   moments_deviation(error));
    } else {
        table_number(table, moments_mean(error), 2, "");
    }
}

/* It is not known without a head, from which the shoulders are found. */
static double effort_of(const Score *score)
{
    double effort = score->arms[VR_LEFT].effort + score->arms[VR_RIGHT].effort;
    return effort > 0 ? effort : NAN;
}

void add_score_cells(Table *table, Style style, const Score *score, Interval interval)
{
    add_hit_cells(table, style, score, interval);
    add_error_cell(table, &score->figures[FIGURE_ERROR_RIGHT]);
    add_error_cell(table, &score->figures[FIGURE_ERROR_UP]);
    add_error_cell(table, &score->figures[FIGURE_ERROR_LONG]);
    table_number(table, moments_mean(&score->figures[FIGURE_RELEASE_SPEED]), 1, " m/s");
    table_number(table, effort_of(score) / score->attempts, 1, "");
}

void add_motion_columns(Table *table)
{
    static const char *const titles[] = {"Tracks", "Time", "Hand speed", "Effort"};
    for (size_t index = 0; index < VR_COUNT_OF(titles); index++) {
        table_column(table, ALIGN_RIGHT, titles[index]);
    }
}

void add_motion_cells(Table *table, const Tally *tally)
{
    const Score *score = &tally->statistics.total;
    double duration = tally->statistics.duration;
    double path = MAX(score->arms[VR_LEFT].path_length, score->arms[VR_RIGHT].path_length);
    table_number(table, tally->runs, 0, "");
    table_number(table, duration, 0, " s");
    table_number(table, path / duration, 1, " m/s");
    table_number(table, effort_of(score) / duration, 1, "");
}
