/* What the simulation can take. Readers refuse anything beyond, so that ODE never meets a number
 * that would make it abort. */
#pragma once

#define VR_MAX_COORDINATE 1e6 /* m */
#define VR_MIN_SIZE 1e-5      /* m */
#define VR_MAX_SIZE 1e5       /* m */
#define VR_MAX_SPEED 1e5      /* m/s */
#define VR_MAX_SPIN 1e4       /* rad/s */
#define VR_MIN_MASS 1e-6      /* kg */
#define VR_MAX_MASS 1e6       /* kg */
#define VR_MIN_RIG_SCALE 1e-4
#define VR_MAX_RIG_SCALE 1e4
#define VR_MAX_DURATION 86400.0 /* s */
#define VR_MAX_THINGS 100000

/* Times this near, in seconds, are the same moment: k / rate is rarely exact. */
#define VR_TIME_SLACK 1e-9
