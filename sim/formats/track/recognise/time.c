/* Which column is the clock, and in what unit. */
#include "sim/base/warn.h"
#include "sim/formats/track/median.h"
#include "sim/formats/track/recognise/survey.h"

/* In Hz. A unit fits if it gives a rate in this range. */
#define SLOWEST_RATE 15.0
#define FASTEST_RATE 600.0
#define USUAL_RATE 90.0

enum { MAX_CANDIDATES = 16 };

typedef struct {
    int column;
    bool is_date, is_step, is_coarse;
    int score;   /* rows where it rises; far less if it also falls */
    double step; /* typical, in its own unit */
} Candidate;

static bool looks_like_date(Sheet *sheet, int column)
{
    sheet_rewind(sheet);
    return sheet_next(sheet, NULL) && cell_is_date(sheet_cell(sheet, column));
}

static bool is_selected(const Sheet *sheet, int where_column, char **wanted)
{
    if (where_column == SHEET_NO_COLUMN) {
        return true;
    }
    if (!*wanted) {
        g_autofree char *word = cell_text(sheet_cell(sheet, where_column));
        *wanted = device_named(word) == UNSAID ? NULL : g_steal_pointer(&word);
    }
    return *wanted && cell_is(sheet_cell(sheet, where_column), *wanted);
}

/* The name alone is not enough: some call the time since the first row a delta. */
static bool names_step(const char *name)
{
    return g_regex_match_simple("delta|^dt", name, G_REGEX_CASELESS, 0);
}

static Candidate try_column(Sheet *sheet, int column, int where_column)
{
    Candidate candidate = {.column = column, .is_date = looks_like_date(sheet, column)};
    TimeFormat format = {sheet->names[column],
                         .unit = candidate.is_date ? TIME_DATE : TIME_SECONDS};
    double steps[SURVEYED_ROWS];
    double values[SURVEYED_ROWS];
    size_t value_count = 0;
    g_autofree char *wanted = NULL;
    Clock clock = {0};
    size_t count = 0;
    size_t falls = 0;
    double time = 0;
    sheet_rewind(sheet);
    for (int row = 0; row < SURVEYED_ROWS && sheet_next(sheet, NULL); row++) {
        double before = time;
        if (is_selected(sheet, where_column, &wanted) &&
            clock_read(&clock, &format, sheet, column, 0, &time, NULL)) {
            values[value_count++] = clock_origin(&clock) + time;
            steps[count] = time - before;
            count += time > before;
            falls += time < before;
        }
    }
    candidate.score = (int)count - 2 * (int)falls;
    candidate.step = count ? median(steps, count) : 0;
    candidate.is_coarse = value_count > 3 * (count + falls + 1);
    if (falls > count / 4 && names_step(sheet->names[column])) {
        candidate =
            (Candidate){column, .is_step = true, .score = 1, .step = median(values, value_count)};
    }
    return candidate;
}

static Candidate best_candidate(const Survey *survey, Quantity quantity, int where_column)
{
    Candidate best = {.column = SHEET_NO_COLUMN};
    int tried = 0;
    for (int column = 0; column < survey->sheet->column_count && tried < MAX_CANDIDATES; column++) {
        if (survey->meanings[column].quantity != quantity) {
            continue;
        }
        Candidate candidate = try_column(survey->sheet, column, where_column);
        if (tried++ == 0 || candidate.score > best.score ||
            (candidate.score == best.score &&
             survey->meanings[column].vagueness < survey->meanings[best.column].vagueness)) {
            best = candidate;
        }
    }
    return best;
}

static double rate_in(TimeUnit unit, double step)
{
    return time_units_per_second(&(TimeFormat){.unit = unit}) / step;
}

static double distance_from_usual(double rate)
{
    return vr_max(rate / USUAL_RATE, USUAL_RATE / rate);
}

static TimeUnit choose_unit(Candidate clock, const char *name, int said, GPtrArray *doubts)
{
    if (clock.is_date || said != UNSAID) {
        return clock.is_date ? TIME_DATE : (TimeUnit)said;
    }
    TimeUnit best = TIME_SECONDS;
    int fitting = 0;
    for (TimeUnit unit = TIME_SECONDS; clock.step > 0 && unit <= TIME_NANOSECONDS; unit++) {
        double rate = rate_in(unit, clock.step);
        fitting += rate >= SLOWEST_RATE && rate <= FASTEST_RATE;
        if (distance_from_usual(rate) < distance_from_usual(rate_in(best, clock.step))) {
            best = unit;
        }
    }
    if (fitting != 1) {
        warn(doubts,
             "the unit of time (\"%s\" steps by %g): state the \"unit\" of \"time\" as s, ms, us, "
             "ticks or ns, or a frame \"rate\"",
             name, clock.step);
    }
    return best;
}

cJSON *propose_time(const Survey *survey, int where_column, double *step, GPtrArray *doubts)
{
    cJSON *json = cJSON_CreateObject();
    Candidate clock = best_candidate(survey, SAYS_TIME, where_column);
    bool counts_frames = clock.column == SHEET_NO_COLUMN;
    clock = counts_frames ? best_candidate(survey, SAYS_FRAME, where_column) : clock;
    if (clock.column != SHEET_NO_COLUMN) {
        cJSON_AddStringToObject(json, "column", survey->sheet->names[clock.column]);
    }
    if (counts_frames) {
        warn(doubts,
             "no column holds a time: state the frame \"rate\" of \"time\", or its \"column\"");
        cJSON_AddNumberToObject(json, "rate", USUAL_RATE);
        *step = 1 / USUAL_RATE;
        return json;
    }
    TimeUnit unit = choose_unit(clock, survey->sheet->names[clock.column],
                                survey->meanings[clock.column].time_unit, doubts);
    cJSON_AddStringToObject(json, "unit", time_unit_names[unit]);
    warn(clock.is_coarse ? doubts : NULL,
         "\"%s\" stands still in most rows: state another \"column\" of \"time\", or only a frame "
         "\"rate\"",
         survey->sheet->names[clock.column]);
    if (clock.is_step) {
        cJSON_AddTrueToObject(json, "delta");
    }
    *step = clock.step / rate_in(unit, 1);
    return json;
}
