/* What a file on the command line really is, for when it stands in the wrong place. */
#pragma once

typedef enum {
    FILE_OTHER,
    FILE_FOLDER,
    FILE_SCENARIO,
    FILE_GOLDEN,
    FILE_PARAMS,
    FILE_REPLAY,
    FILE_NATIVE_TRACK,
    FILE_FOREIGN_TRACK,
} FileKind;

/* Reads only regular files, so that no pipe is drained. */
FileKind file_kind(const char *path);

/* Such as "a recording". NULL for FILE_OTHER. */
const char *file_kind_name(FileKind kind);
