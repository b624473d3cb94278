/* What a format file says, checked. Its strings point into its own copy of the JSON. */
#pragma once

#include "sim/formats/track/axes.h"
#include "sim/formats/track/clock.h"
#include "sim/formats/track/infer.h"
#include "sim/formats/track/read.h"

/* The rig is read like one more device. */
enum { RIG = VR_DEVICE_COUNT, MEMBER_COUNT };

/* A vector's columns: one for each component, or one for all. */
typedef struct {
    const char *names[4];
    int count; /* 0 if it is not recorded */
} Columns;

/* A test of one column. With no other key than that, the cell is a flag. */
typedef struct {
    const char *column;  /* NULL if there is no test */
    const cJSON *equals; /* a value or a list of them */
    const cJSON *until;  /* if given, the test holds from a row that `equals` until one of these */
    double above, below; /* NaN unless given */
} Condition;

/* Where rows come from. */
typedef struct {
    const char *file; /* NULL if the track itself is the file */
    Condition where;
    TimeFormat time;
    bool has_own_time;
} Source;

typedef struct {
    Condition down;
    Source log;
    bool is_logged; /* in rows of its own; without `down`, a row for each frame that it is held */
} ButtonFormat;

typedef enum {
    FIELD_POSITION,
    FIELD_QUATERNION,
    FIELD_EULER,
    FIELD_VELOCITY,
    FIELD_ANGULAR_VELOCITY,
    FIELD_YAW,
    FIELD_SCALE,
    FIELD_COUNT
} Field;

typedef struct {
    const char *key;
    int size;
} FieldInfo;

extern const FieldInfo track_fields[FIELD_COUNT];

typedef struct {
    bool is_present;
    bool is_optional; /* so a file without its columns simply has no such device */
    Source source;
    Columns fields[FIELD_COUNT];
    Condition tracked;
    ButtonFormat buttons[VR_BUTTON_COUNT];
    bool infers_throws;
    Inference inference;
} MemberFormat;

struct TrackFormat {
    cJSON *json;
    const char *match; /* NULL if any file of a folder may be a track */
    Convention convention;
    bool is_world_space;
    MemberFormat members[MEMBER_COUNT];
    GPtrArray *column_names; /* of every column that it uses; NULL-terminated */
};

const char *member_name(int member);

static inline bool field_belongs_to(Field field, int member)
{
    return field == FIELD_POSITION || (member == RIG) == (field >= FIELD_YAW);
}

static inline const char *const *track_format_columns(const TrackFormat *format)
{
    return (const char *const *)format->column_names->pdata;
}

/* The pattern of a file that each track's folder holds; NULL if a track is a file. */
const char *track_format_folder_file(const TrackFormat *format);
