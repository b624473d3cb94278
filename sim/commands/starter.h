/* A user's new project, made from the example that is installed with the program. */
#pragma once

#include "sim/base/error.h"

typedef struct {
    const char *path; /* within the project */
    const char *purpose;
    bool (*write)(const char *example, const char *path, GError **error);
} StarterFile;

/* Ends with a NULL path. */
extern const StarterFile starter_files[];

/* Writes all of them under `folder`, or none, and replaces nothing. */
bool starter_write(const char *folder, GError **error);
