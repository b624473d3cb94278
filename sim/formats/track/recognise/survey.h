/* What is gathered on the way from an unknown table to a format. */
#pragma once

#include "sim/formats/track/recognise/names.h"
#include "sim/formats/track/recognise/recognise.h"

/* The values of a table are judged by so many of its first rows. */
enum { SURVEYED_ROWS = 3000 };

typedef struct {
    Sheet *sheet;
    Meaning *meanings; /* of its columns */
} Survey;

typedef struct {
    Proposal *proposal;
    int length_unit; /* if a name says it, or else UNSAID */
    int axes;        /* the same */
    bool has_unordered_quaternion;
    bool has_euler, has_lettered_euler;
    int uses_radians;
    double largest_angle;
} Findings;

/* Adds the devices and the time. Fails if there is no position to go by. */
bool propose_layout(Recording *recording, Findings *findings, GError **error);

/* The "time" of a format. Only the rows of the first device that `where_column` names are judged,
 * unless it is SHEET_NO_COLUMN. `step` is set to seconds. */
cJSON *propose_time(const Survey *survey, int where_column, double *step, GPtrArray *doubts);

/* The description of `member`, from the columns that name `named`, which may be UNSAID. NULL if
 * they hold no position. */
cJSON *propose_member(const Survey *survey, int member, int named, Findings *findings);

/* Adds the buttons and the tracked flag among the columns that name `named`. */
void propose_flags(cJSON *json, const Survey *survey, int named, Findings *findings);

/* Adds the axes, units and orders under which `raw`, read without any, looks like a person. */
void propose_convention(const VrTrack *raw, Findings *findings);
