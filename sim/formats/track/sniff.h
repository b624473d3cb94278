/* Telling from its start whether a file holds recorded motion, without reading it as a track. */
#pragma once

typedef enum { SNIFFED_OTHER, SNIFFED_NATIVE_TRACK, SNIFFED_FOREIGN_TRACK } Sniffed;

/* Anything but a regular file that can be read is SNIFFED_OTHER, and so are vrsim's results. */
Sniffed track_sniff(const char *path);
