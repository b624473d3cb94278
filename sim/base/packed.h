/* A struct or array of nothing but doubles, kept without its zeroes. The bytes are the same on
 * every machine. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sizes are in bytes. */
GBytes *pack_doubles(const void *doubles, size_t size);

/* False if the bytes were not packed from that size. */
bool unpack_doubles(GBytes *packed, void *doubles, size_t size);
