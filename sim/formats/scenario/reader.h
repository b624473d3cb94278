/* Reading a document into drafts, as its tables say. */
#pragma once

#include "sim/formats/scenario/keys.h"

/* An object that has been read. */
typedef struct {
    const Key *list; /* the key that it stands under */
    const cJSON *json;
    void *draft;
    int index; /* in the model's array */
} Thing;

/* Owns all that the drafts point to, except text, which stays the document's. */
typedef struct {
    GPtrArray *blocks;
    GHashTable *things; /* by id */
} Reader;

Reader reader_new(void);
void reader_clear(Reader *reader);

/* Zeroed, and freed with the reader. */
void *reader_allocate(Reader *reader, size_t count, size_t size);

/* Fills a zeroed draft. */
bool read_object(Reader *reader, const Place *place, const KeyTable *table, void *draft,
                 GError **error);

/* Sets those that an object of parameters names. */
bool read_params(const Place *place, VrParams *values, GError **error);

/* Of the types KEY_ROWS and KEY_THINGS. */
bool read_list(Reader *reader, const Place *place, const Key *key, void *draft, GError **error);

/* NULL if the list has no thing of that id. */
const Thing *find_thing(const Reader *reader, const char *list, const char *id);

bool refuse_unknown_thing(const Reader *reader, const Place *place, const char *list,
                          const char *id, GError **error);

GPtrArray *param_names(void);
