/* Tells builds that round differently from builds that simulate differently. */
#pragma once

#include <stdint.h>

/* A hash of a small, fixed calculation in ODE, SLEEF and the compiler's own arithmetic. It uses no
 * other part of vrsim, and must never change, as stored files hold its result. Call it after
 * vr_initialize, and on one thread at a time. */
uint64_t vr_arithmetic_fingerprint(void);
