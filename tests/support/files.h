/* Files for tests. Every string returned here lasts until the program ends; none is freed. */
#pragma once

#include "tests/support/check.h"

const char *formatted(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* With each ' turned into ", so that JSON reads well inside a C string. */
const char *double_quoted(const char *text);

/* A path in this program's own temporary folder, which is removed at exit. The folders that lead
 * to it are made. */
const char *scratch_path(const char *name);

/* Each writes a file there, and returns its path. scratch_json applies double_quoted. */
const char *scratch_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_file(const char *name, const char *text);
const char *scratch_json(const char *name, const char *text);

/* A file's text. A relative path starts at the scratch folder. */
const char *file_text(const char *path);

/* A path in the repository. */
const char *source_path(const char *name);

/* A path in ../shared, which holds real recordings that cannot be shipped. If it is not there the
 * test is skipped, so call this before allocating anything. */
const char *shared_path(const char *name);
