/* Laying one scenario document over another. */
#pragma once

#include "sim/formats/scenario/keys.h"

/* Moves the members of `changes` into `document`. Objects merge by key and lists of things by id,
 * null takes an inherited key away, and any other value replaces. `files`, unless it is NULL,
 * learns that each moved node came from `file`. */
void merge_documents(cJSON *document, cJSON *changes, GHashTable *files, const char *file);

/* Names the things that may go without an id, by their place in their list. */
void number_ids(cJSON *document);
