/* A table of trials. */
#include "sim/formats/trials.h"
#include "tests/fuzz/harness.h"

static void check_row(const TrialTable *table, const TrialRow *row)
{
    g_assert(row->track && *row->track);
    g_assert(!isinf(row->from) && !isinf(row->to) && !isinf(row->release));
    for (size_t column = 0; table->names[column]; column++) {
        g_assert(g_utf8_validate(row->cells[column], -1, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    const char *aliases[] = {size % 2 ? "track=file" : NULL, NULL};
    const char *path = input_as_file((Input){(const char *)data, size}, 0);
    g_autoptr(TrialTable) table = trials_read(path, aliases, &error);
    check_outcome(table, error);
    for (guint row = 0; table && row < table->rows->len; row++) {
        check_row(table, table->rows->pdata[row]);
    }
    return 0;
}
