/* Settings: values under dotted keys, from `--set` or a `--params` file. */
#pragma once

#include "sim/formats/scenario/document.h"

typedef struct {
    const cJSON *values; /* a flat object; a later member wins */
    const char *file;    /* NULL if they were typed, in which case every value is text */
} Settings;

/* Changes `params`, and returns a new reference to the document with the other settings made.
 * `origin` is the scenario's file. On failure, `params` is not fit for use. */
Document *document_with_settings(const Settings *settings, Document *document, const char *origin,
                                 VrParams *params, GError **error);

cJSON *setting_value(const Document *document, const VrParams *params, const char *name,
                     GError **error);
