/* Parameters, events, measures and frame fields of the table. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_TABLE_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    FLAG(table_enabled,           "table.enabled",        false, "The world is a table that the hands move, with settlers, tools and palettes") \
    CHOICE(table_button,          "table.button",         VR_PRIMARY, VR_BUTTON_WORDS, "The button that anchors a hand to the table") \
    CHOICE(table_height_button,   "table.heightButton",   VR_SECONDARY, VR_BUTTON_WORDS, "While this button is down, the table rises and falls with the hand") \
    NUMBER(table_min_scale,       "table.minScale",       0.1,   1e-4, 1e4, "",  "The rig's scale when zoomed all the way in") \
    NUMBER(table_max_scale,       "table.maxScale",       100,   1e-4, 1e4, "",  "The rig's scale when zoomed all the way out") \
    NUMBER(table_min_span,        "table.minSpan",        0.02,  1e-4, 1, "m",   "Hands nearer than this, seen from above, only pan") \
    NUMBER(table_momentum,        "table.momentum",       0.3,   0, 10,   "s",   "After a release the table's speed falls to 37% in this time; 0 stops it at once") \
    NUMBER(table_velocity_time,   "table.velocityTime",   0.03,  1e-3, 1, "s",   "The time over which the speed at a release is averaged") \
    NUMBER(table_rest_speed,      "table.restSpeed",      0.005, 1e-6, 10, "m/s", "A coasting table stops below this speed") \
    NUMBER(table_palette_spacing, "table.paletteSpacing", 0.1,   0.001, 1, "m",  "The distance between two buildings on a palette") \
    COUNT(table_hammer_blows,     "table.hammerBlows",    1,     1, 1000,        "Blows that complete a building") \
    NUMBER(table_facing_angle,    "table.facingAngle",    45,    0, 90,   "deg", "How exactly a palm must face up, or the back of a wrist face the head") \
    NUMBER(table_gaze_angle,      "table.gazeAngle",      15,    0, 90,   "deg", "How exactly the head must point at a wrist to look at it") \
    NUMBER(table_wrist_distance,  "table.wristDistance",  0.5,   0, 10,   "m",   "How near the head that wrist must be")

#define VR_TABLE_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_ANCHOR, "anchor", "A hand takes hold of the table", \
          FIELD("hand", HAND) FIELD("position", POSITION)) \
    EVENT(VR_EVENT_GRID, "grid", "The comfort grid goes `on` or `off`", \
          FIELD("grid", WORD)) \
    EVENT(VR_EVENT_JOB, "job", "A settler gets a job from a site or a badge", \
          FIELD("item", ITEM) FIELD("job", WORD) FIELD("by", OTHER)) \
    EVENT(VR_EVENT_USE, "use", "A tool acts on what it touches", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("tool", WORD) FIELD("on", OTHER)) \
    EVENT(VR_EVENT_PALETTE, "palette", "A button's palette is `open` in a hand, or `closed`", \
          FIELD("hand", HAND) FIELD("button", OTHER) FIELD("palette", WORD)) \
    EVENT(VR_EVENT_PINCH, "pinch", "A hand takes a new building from a palette", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("building", WORD)) \
    EVENT(VR_EVENT_BUILT, "built", "A hammer completes a building", \
          FIELD("item", ITEM) FIELD("position", POSITION)) \
    EVENT(VR_EVENT_HOVER, "hover", "An empty hand comes over a piece, a button or a building on a palette; without `over`, it has left", \
          FIELD("hand", HAND) FIELD("over", OTHER) FIELD("building", WORD)) \
    EVENT(VR_EVENT_WRIST, "wrist", "The player looks at a wrist", \
          FIELD("hand", HAND)) \
    EVENT(VR_EVENT_PALM, "palm", "A palm turns up", \
          FIELD("hand", HAND) FIELD("item", ITEM))

#define VR_TABLE_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_ANCHOR_SLIP,     "anchorSlip",        VR_SUM,  "m",     "How far hands slid off their anchors in all, in the room: at a limit of the scale, or when they met") \
    MEASURE(VR_MEASURE_TABLE_PAN_SPEED, "tablePeakSpeed",    VR_PEAK, "m/s",   "The fastest pan, in the room") \
    MEASURE(VR_MEASURE_TABLE_TURN_RATE, "tablePeakTurnRate", VR_PEAK, "deg/s", "The fastest turn") \
    MEASURE(VR_MEASURE_GRID_TIME,       "gridTime",          VR_SUM,  "s",     "How long the comfort grid was on") \
    MEASURE(VR_MEASURE_JOBS,            "jobsGiven",         VR_SUM,  "",      "Jobs that settlers were given") \
    MEASURE(VR_MEASURE_BUILDINGS,       "buildingsBuilt",    VR_SUM,  "",      "Buildings that a hammer completed")

#define VR_TABLE_FIELDS(WORD) \
    WORD(VR_FIELD_SITE, "site")            /* a settler that works at one: its place in `volumes`, from 1 */ \
    WORD(VR_FIELD_SHERIFF, "sheriff")      /* a settler that got the badge */ \
    WORD(VR_FIELD_BLOWS_LEFT, "blowsLeft") /* a building that is not complete */
/* clang-format on */
