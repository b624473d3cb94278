/* Finding a table's header and separator. */
#pragma once

#include "sim/formats/table/split.h"

/* Of the header, and of what is above it. */
enum { HEADER_MAX_BYTES = 1 << 20 };

typedef struct {
    Splitter splitter; /* at the header, or at the first row if there is none */
    bool has_names;
} Header;

/* `text` is at the file's start, and `expected` is as in SheetOptions. */
Header header_find(Splitter text, const char *const *expected);

/* A header cell's name, to g_free. */
char *header_name(Cell cell);
