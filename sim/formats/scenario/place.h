/* Where a value stands, for messages: "range.json: targets[raider].radius". */
#pragma once

#include "sim/base/json.h"

/* Which file each part of a merged document came from. */
typedef struct {
    const char *top;   /* the file that the user named; NULL for what they typed */
    GHashTable *files; /* from a node to its file, where that is not its parent's; may be NULL */
} Origins;

/* Places live on the stack, and cost nothing until a message needs one. */
typedef struct Place {
    const Origins *origins;
    const struct Place *parent; /* NULL for the document */
    const cJSON *json;
} Place;

static inline Place place_of(const Place *parent, const cJSON *child)
{
    return (Place){parent->origins, parent, child};
}

/* The place of an object's member; the object's own if it has none of that name. */
Place place_of_member(const Place *object, const char *name);

/* To g_free. */
char *place_text(const Place *place);

/* Fails with the place, then the cause. */
bool refuse(const Place *place, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Fails with what was expected, and what stands there instead. */
bool refuse_value(const Place *place, const char *expected, GError **error);

/* Fails with the nearest of the names, of which `what` says what they are: "key". */
bool refuse_unknown(const Place *place, const char *what, const char *name, const GPtrArray *names,
                    GError **error);
