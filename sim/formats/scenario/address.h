/* Finding what a dotted key, such as "targets.dummy.z", names in a document. */
#pragma once

#include "sim/formats/scenario/document.h"

typedef struct {
    Thing owner; /* its `list` is NULL for the document itself */
    const Key *key;
    int axis; /* of a vector or of Euler angles; VR_NONE for the whole value */
} Address;

/* The dotted key is that of the member at `place`, and is no parameter's. */
bool find_address(const Document *document, const Place *place, Address *address, GError **error);

/* The present value of the whole key, with a rotation as Euler angles. */
cJSON *address_value(const Address *address);
