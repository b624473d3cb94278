/* A merged scenario document, and what was read from it. */
#pragma once

#include "sim/formats/scenario/lists/players.h"
#include "sim/formats/scenario/reader.h"

typedef struct {
    VrScene scene;
    VrParams params;
    VrItemSpec *launches; /* until they join the scene's items */
    PlayerGroup *groups;
    int group_count;
} ScenarioDraft;

/* Read-only and counted, so that copies of a scenario share it. */
typedef struct {
    cJSON *json;
    ScenarioDraft draft;
    Reader reader;
} Document;

/* Takes over `json`, also when it fails. */
Document *document_read(cJSON *json, const Origins *origins, GError **error);
Document *document_acquire(Document *document);
void document_release(Document *document);

/* The `check` of the keys that are needed before a document is merged. */
bool check_version(const Place *place, GError **error);
bool check_path_text(const Place *place, GError **error);
