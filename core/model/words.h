/* A vocabulary is listed once, as WORD(ENUMERATOR, "word") rows. */
#pragma once

#define VR_WORD_ENUMERATOR(enumerator, word) enumerator,
#define VR_WORD_TEXT(enumerator, word) word,

/* An initialiser for a NULL-terminated array of the words. */
#define VR_WORD_LIST(WORDS) \
    { \
        WORDS(VR_WORD_TEXT) NULL \
    }
