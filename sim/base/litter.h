/* Unfinished files, which are removed if a signal ends the program. */
#pragma once

/* The path must last until it is removed from the list. For the main thread only. */
void litter_add(const char *path);
void litter_remove(const char *path);
