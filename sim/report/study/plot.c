#include "sim/report/study/plot.h"

#include <math.h>

enum { HEIGHT = 5, EIGHTHS = 8, MAX_WIDTH = 64, MAX_COLUMN_WIDTH = 4, MARGIN = 8 };

typedef struct {
    double columns[MAX_WIDTH];
    size_t width;
    double low, high; /* 0 lies between them */
} Plot;

static Plot plot_of(const double *values, size_t count)
{
    size_t column_width = CLAMP(MAX_WIDTH / count, 1, MAX_COLUMN_WIDTH);
    Plot plot = {.width = MIN(count * column_width, MAX_WIDTH)};
    for (size_t column = 0; column < plot.width; column++) {
        size_t first = column * count / plot.width;
        double highest = values[first];
        for (size_t index = first; index < (column + 1) * count / plot.width; index++) {
            highest = isnan(highest) || values[index] > highest ? values[index] : highest;
        }
        plot.columns[column] = highest;
        plot.low = highest < plot.low ? highest : plot.low;
        plot.high = highest > plot.high ? highest : plot.high;
    }
    plot.high += plot.high == plot.low;
    return plot;
}

static void print_level(Terminal *terminal, const Plot *plot, int level)
{
    static const char *const bars[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    g_autoptr(GString) line = g_string_new(NULL);
    for (size_t column = 0; column < plot->width; column++) {
        double share = (plot->columns[column] - plot->low) / (plot->high - plot->low);
        double filled = round((share * HEIGHT - level) * EIGHTHS);
        g_string_append(line, bars[filled > 0 ? (int)MIN(filled, EIGHTHS) : 0]);
    }
    g_autofree char *label = level == 0 || level == HEIGHT - 1
                                 ? g_strdup_printf("%.3g", level == 0 ? plot->low : plot->high)
                                 : g_strdup("");
    terminal_text(terminal, STYLE_FAINT, "%*s │", MARGIN, label);
    terminal_line(terminal, STYLE_PLAIN, "%s", g_strchomp(line->str));
}

void plot_columns(Terminal *terminal, const double *values, size_t count, const char *first_label,
                  const char *last_label)
{
    Plot plot = plot_of(values, count);
    for (int level = HEIGHT - 1; level >= 0; level--) {
        print_level(terminal, &plot, level);
    }
    int gap = (int)plot.width - terminal_width(first_label) - terminal_width(last_label);
    terminal_line(terminal, STYLE_FAINT, "%*s  %s%*s%s", MARGIN, "", first_label, MAX(gap, 1), "",
                  last_label);
}
