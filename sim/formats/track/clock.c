#include "sim/formats/track/clock.h"

#include <string.h>

enum { BILLION = 1000000000, MAX_STAMP = 32 };

/* From here up, a double's last bit would show in the step from one sample to the next. */
#define LARGE_STAMP 1e5

const char *const time_unit_names[] = {"s", "ms", "us", "ticks", "ns", "date", "frames", NULL};

double time_units_per_second(const TimeFormat *format)
{
    static const double per_second[] = {1, 1e3, 1e6, 1e7, 1e9, 1};
    return format->unit == TIME_FRAMES ? format->rate : per_second[format->unit];
}

/* Each returns where its digits end. */
static const char *scan_whole(const char *at, int64_t *whole)
{
    for (*whole = 0; g_ascii_isdigit(*at) && *whole < INT64_MAX / 10; at++) {
        *whole = 10 * *whole + (*at - '0');
    }
    return at;
}

static const char *scan_billionths(const char *at, int64_t *billionths)
{
    *billionths = 0;
    for (int64_t worth = BILLION / 10; g_ascii_isdigit(*at); at++, worth /= 10) {
        *billionths += (*at - '0') * worth;
    }
    return at;
}

static void make_exact(Stamp *stamp, Cell cell)
{
    const char *at = scan_whole(cell.start, &stamp->whole);
    if (at < cell.end && (*at == '.' || *at == ',')) {
        at = scan_billionths(at + 1, &stamp->billionths);
    }
    stamp->is_exact = at == cell.end;
}

static bool read_number(const Clock *clock, Sheet *sheet, int column, Stamp *stamp, GError **error)
{
    if (!sheet_number(sheet, column, &stamp->value, error)) {
        return false;
    }
    if (!isfinite(stamp->value)) {
        return sheet_fail(sheet, column, error, "every row needs a time");
    }
    if (clock->is_started ? clock->origin.is_exact : stamp->value >= LARGE_STAMP) {
        make_exact(stamp, sheet_cell(sheet, column));
    }
    return true;
}

/* Reads "13:24:39.5709", "1:24:39.5709 PM" or a stopwatch's "24:39.5709" as seconds of the day, and
 * returns its end. */
static const char *scan_time_of_day(const char *at, const char *end, Stamp *stamp)
{
    int64_t parts[3] = {0};
    const char *after_second_number = at + strspn(at, "0123456789") + 1;
    after_second_number += strspn(after_second_number, "0123456789");
    int first = after_second_number < end && strchr(".,", *after_second_number);
    for (int part = first; part < 3; part++) {
        const char *start = at + (part > first);
        if (at >= end || (part > first && *at != ':')) {
            return NULL;
        }
        at = scan_whole(start, &parts[part]);
        if (at == start || parts[part] > (part == 0 ? 23 : 60)) {
            return NULL;
        }
    }
    if (at < end && strchr(".,:", *at)) {
        at = scan_billionths(at + 1, &stamp->billionths);
    }
    Cell rest = cell_trim((Cell){at, end});
    if (cell_is(rest, "am") || cell_is(rest, "pm")) {
        parts[0] = parts[0] % 12 + (cell_is(rest, "pm") ? 12 : 0);
        at = end;
    }
    stamp->whole = (parts[0] * 60 + parts[1]) * 60 + parts[2];
    return at;
}

static bool add_iso_day(Cell day, Cell zone, Stamp *stamp)
{
    g_autofree char *text = g_strdup_printf("%.*sT00:00:00%.*s", (int)cell_length(day), day.start,
                                            (int)cell_length(zone), zone.start);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) midnight = g_date_time_new_from_iso8601(text, utc);
    stamp->whole += midnight ? g_date_time_to_unix(midnight) : 0;
    return midnight != NULL;
}

/* Rewrites a stamp as it is made for file names, "2024-03-31_13-24-39-571" or "20240331132439571",
 * in the usual way. Any other stays as it is. */
static Cell with_colons(Cell cell, char text[MAX_STAMP])
{
    static const char layout[] = "####-##-## ##:##:##.#########";
    const char *at = cell.start;
    size_t length = 0;
    for (; at < cell.end && layout[length]; length++) {
        if (layout[length] != '#') {
            text[length] = layout[length];
            at += strchr("-_./ T", *at) != NULL;
        } else if (g_ascii_isdigit(*at)) {
            text[length] = *at++;
        } else {
            return cell;
        }
    }
    text[length] = '\0';
    return at == cell.end && length >= strcspn(layout, ".") ? (Cell){text, text + length} : cell;
}

bool cell_is_date(Cell cell)
{
    char text[MAX_STAMP];
    return memchr(cell.start, ':', cell_length(cell)) ||
           (with_colons(cell, text).start == text && g_str_has_prefix(text, "20"));
}

static bool read_date(Clock *clock, const Sheet *sheet, int column, Stamp *stamp, GError **error)
{
    char rewritten[MAX_STAMP];
    Cell cell = with_colons(sheet_cell(sheet, column), rewritten);
    const char *hour = memchr(cell.start, ':', cell_length(cell));
    while (hour && hour > cell.start && g_ascii_isdigit(hour[-1])) {
        hour--;
    }
    const char *zone = hour ? scan_time_of_day(hour, cell.end, stamp) : NULL;
    Cell day = {cell.start, zone && hour > cell.start ? hour - 1 : cell.start};
    bool fits =
        zone && cell_length(cell) < 2 * sizeof clock->day && cell_length(day) < sizeof clock->day;
    if (!fits || !add_iso_day(day, cell_trim((Cell){zone, cell.end}), stamp)) {
        if (!fits || zone != cell.end || (clock->is_started && !cell_is(day, clock->day))) {
            return sheet_fail(sheet, column, error,
                              "expected a time such as 2024-03-31 13:24:39.571; a date in another "
                              "order must be the same in every row");
        }
        g_strlcpy(clock->day, day.start, cell_length(day) + 1);
    }
    stamp->is_exact = stamp->whole >= 0;
    stamp->value = (double)stamp->whole + (double)stamp->billionths / BILLION;
    return true;
}

/* One division of exact numbers, so a recording gives the same bits wherever its clock starts. */
static double seconds_since_origin(const Clock *clock, Stamp stamp, double per_second)
{
    if (per_second != clock->origin_per_second) {
        return stamp.value / per_second - clock_origin(clock);
    }
    if (!stamp.is_exact || !clock->origin.is_exact) {
        return (stamp.value - clock->origin.value) / per_second;
    }
    double whole = (double)(stamp.whole - clock->origin.whole);
    double billionths = (double)(stamp.billionths - clock->origin.billionths);
    return billionths == 0 ? whole / per_second
                           : (whole * BILLION + billionths) / (per_second * BILLION);
}

bool clock_read(Clock *clock, const TimeFormat *format, Sheet *sheet, int column, size_t row,
                double *seconds, GError **error)
{
    Stamp stamp = {.value = (double)row};
    if (format->column &&
        !(format->unit == TIME_DATE ? read_date(clock, sheet, column, &stamp, error)
                                    : read_number(clock, sheet, column, &stamp, error))) {
        return false;
    }
    if (!clock->is_started) {
        clock->is_started = true;
        clock->origin = stamp;
        clock->origin_per_second = time_units_per_second(format);
    }
    *seconds = seconds_since_origin(clock, stamp, time_units_per_second(format));
    return true;
}

bool clock_step(Clock *clock, const TimeFormat *format, Sheet *sheet, int column,
                const double *before, double *seconds, GError **error)
{
    Stamp step = {0};
    if (!clock->is_started) {
        *clock = (Clock){.is_started = true, .origin_per_second = time_units_per_second(format)};
    }
    bool is_read = !before || read_number(clock, sheet, column, &step, error);
    *seconds = before ? *before + step.value / time_units_per_second(format) : 0;
    return is_read;
}

double clock_origin(const Clock *clock)
{
    return clock->origin.value / clock->origin_per_second;
}
