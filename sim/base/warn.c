#include "sim/base/warn.h"

void warn(GPtrArray *warnings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (warnings) {
        g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
    }
    va_end(arguments);
}
