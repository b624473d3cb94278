/* A recording's time stamps, as seconds since the first one. */
#pragma once

#include "sim/formats/table/sheet.h"

#include <stdint.h>

typedef enum {
    TIME_SECONDS,
    TIME_MILLISECONDS,
    TIME_MICROSECONDS,
    TIME_TICKS, /* .NET's and Windows', of 100 ns */
    TIME_NANOSECONDS,
    TIME_DATE,
    TIME_FRAMES,
} TimeUnit;

extern const char *const time_unit_names[]; /* NULL-terminated */

typedef struct {
    const char *column; /* NULL if each row is the next frame */
    TimeUnit unit;
    double rate;  /* of frames */
    bool is_step; /* the column holds the time since the row before */
} TimeFormat;

/* A reading of the clock in its own unit. One double could not hold an epoch's nanoseconds. */
typedef struct {
    double value;
    int64_t whole, billionths;
    bool is_exact; /* so that `whole` and `billionths` count */
} Stamp;

/* The files of one track share it. All zeroes is one that has not started. */
typedef struct {
    bool is_started;
    Stamp origin;
    double origin_per_second;
    char day[32]; /* a date that is not ISO's, and so must not change */
} Clock;

double time_units_per_second(const TimeFormat *format);

/* Whether it looks like a date or a time of day rather than a count. */
bool cell_is_date(Cell cell);

/* The time in `column` of the current row, or else of the frame `row`. */
bool clock_read(Clock *clock, const TimeFormat *format, Sheet *sheet, int column, size_t row,
                double *seconds, GError **error);

/* The same where the column holds a step from the time `before`, which is NULL for a first row. */
bool clock_step(Clock *clock, const TimeFormat *format, Sheet *sheet, int column,
                const double *before, double *seconds, GError **error);

/* The recording's own seconds at the first stamp. */
double clock_origin(const Clock *clock);
