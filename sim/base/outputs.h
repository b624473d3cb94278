/* The outputs of one command. They are kept all together or not at all, and none may replace an
 * input or another of them. */
#pragma once

#include "sim/base/output.h"

typedef struct Outputs Outputs;

Outputs *outputs_new(void);
void outputs_free(Outputs *outputs);

/* `purpose` names it in messages, such as "--events". The output stays the set's. */
Output *outputs_open(Outputs *outputs, const char *path, const char *purpose, GError **error);

/* Fails if an open output would replace this input. */
bool outputs_protect(const Outputs *outputs, const char *input, GError **error);
bool outputs_protect_all(const Outputs *outputs, const char *const *inputs, GError **error);

/* The same for an input that may be a folder of files, as a track may. */
bool outputs_protect_folder(const Outputs *outputs, const char *input, GError **error);

bool outputs_use_stdout(const Outputs *outputs);

/* Whether further work is wasted: one output has failed, or the only one has lost its reader. */
bool outputs_are_futile(const Outputs *outputs);

bool outputs_commit(Outputs *outputs, GError **error);
