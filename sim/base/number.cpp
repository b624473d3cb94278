#include "sim/base/number.h"

#include <charconv>
#include <cmath>
#include <cstring>
#include <fast_float/fast_float.h>

const char *number_parse(const char *start, const char *end, char decimal_mark, double *number)
{
    const fast_float::parse_options options(fast_float::chars_format::general, decimal_mark);
    const auto result = fast_float::from_chars_advanced(start, end, *number, options);
    return result.ec == std::errc() ? result.ptr : nullptr;
}

bool number_from_text(const char *text, double *number)
{
    const char *end = text + std::strlen(text);
    const char *start = text[0] == '+' && text[1] != '-' ? text + 1 : text;
    return number_parse(start, end, '.', number) == end && std::isfinite(*number);
}

char *number_format(char text[NUMBER_TEXT_SIZE], double number)
{
    char *end = std::to_chars(text, text + NUMBER_TEXT_SIZE - 1, number).ptr;
    *end = '\0';
    return end;
}
