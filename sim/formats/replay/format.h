/* What a replay's writer and its readers agree on. docs/replays.md specifies the format. */
#pragma once

#define REPLAY_FORMAT "vrsim-replay"
#define REPLAY_SUFFIX ".replay"

/* It rises only for a change that earlier readers would misread; an added name is none. */
enum { REPLAY_VERSION = 1 };

/* A tick is a row of these entries. Things are numbered as they appear. */
typedef enum {
    ENTRY_END,     /* of the tick */
    ENTRY_APPEAR,  /* id */
    ENTRY_RESHAPE, /* thing, state, a bit for each field that it has */
    ENTRY_CHANGE,  /* thing, a bit for each field that changed, their values */
    ENTRY_VANISH,  /* thing */
    ENTRY_EVENTS,  /* lines of JSON */
} EntryKind;
