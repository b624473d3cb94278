/* Ctrl-C as a request to stop, for a command that has something to keep. */
#pragma once

#include <stdbool.h>

/* From now on Ctrl-C does not end the program. Any earlier request is forgotten. */
void interrupt_catch(void);

/* Any thread may ask. */
bool interrupt_requested(void);
