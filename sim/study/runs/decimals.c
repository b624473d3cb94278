#include "sim/study/runs/decimals.h"

#include "sim/base/json.h"
#include "sim/base/number.h"

#include <stdlib.h>
#include <string.h>

bool decimals_parse(const char *text, double *numbers, int count)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    bool fits = (int)g_strv_length(parts) == count;
    for (int index = 0; fits && index < count; index++) {
        fits = number_from_text(g_strstrip(parts[index]), &numbers[index]);
    }
    return fits;
}

char *decimal_text(double number)
{
    GString *text = g_string_new(NULL);
    json_print_number(text, number);
    return g_string_free(text, FALSE);
}

static double power_of_ten(int exponent)
{
    double power = 1;
    for (int done = 0; done < exponent; done++) {
        power *= 10;
    }
    return power;
}

/* Whole numbers and their quotient are exact or correctly rounded. Adding 0 turns -0 into 0. */
double decimal_round(double number, int decimals)
{
    double scale = power_of_ten(abs(decimals));
    return (decimals < 0 ? round(number / scale) * scale : round(number * scale) / scale) + 0.0;
}

double decimal_step(double from, double step, int index)
{
    double value = from + index * step;
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        if (decimal_round(from, decimals) == from && decimal_round(step, decimals) == step) {
            return decimal_round(value, decimals);
        }
    }
    return value;
}
