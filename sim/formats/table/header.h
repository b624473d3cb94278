/* Finding a table's header and separator. */
#pragma once

#include "sim/formats/table/split.h"

typedef struct {
    Splitter splitter; /* at the header, or at the first row if there is none */
    bool has_names;
} Header;

/* `text` is at the file's start, and `expected` is as in SheetOptions. */
Header header_find(Splitter text, const char *const *expected);

/* A header cell's name, to g_free. */
char *header_name(Cell cell);
