/* Messages for an argument that is sound, but stands in the wrong place. */
#pragma once

#include "sim/commands/verbs.h"

/* Fails for a word that is no file and looks like the value of one of the verb's options. */
bool refuse_stray_value(const Verb *verb, const char *word, GError **error);

/* Each is for a file that could not be read as such. If it is plainly of another kind, `error` is
 * replaced by one that says so. */
void explain_no_scenario(const Verb *verb, const char *path, GError **error);
void explain_no_track(const Verb *verb, const char *path, GError **error);
