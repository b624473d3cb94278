/* Which columns hold a device's position, rotation, velocities and buttons. */
#include "sim/base/json.h"
#include "sim/base/warn.h"
#include "sim/formats/track/recognise/survey.h"

enum { MAX_AXES = 5 }; /* numbered from 0 or from 1 */

/* The columns of one vector. */
typedef struct {
    int columns[MAX_AXES];
    int count;
    int size; /* the numbers that they hold; 0 if they make no vector */
    const Meaning *meaning;
} Family;

static int numbers_in_cell(Sheet *sheet, int column)
{
    sheet_rewind(sheet);
    for (int row = 0; row < SURVEYED_ROWS && sheet_next(sheet, NULL); row++) {
        Cell cell = sheet_cell(sheet, column);
        if (!cell_is_missing(cell)) {
            int count = cell_vector(cell, '.', NULL, 0);
            return count <= 4 ? count : cell_vector(cell, ',', NULL, 0);
        }
    }
    return 0;
}

static Family family_of(const Survey *survey, int first)
{
    const Meaning *meaning = &survey->meanings[first];
    Family family = {.meaning = meaning};
    if (meaning->axis == UNSAID) {
        return (Family){{first}, 1, numbers_in_cell(survey->sheet, first), meaning};
    }
    for (int axis = 0; axis < MAX_AXES; axis++) {
        for (int column = 0; column < survey->sheet->column_count; column++) {
            const Meaning *other = &survey->meanings[column];
            if (other->axis == axis && other->family == meaning->family &&
                other->quantity == meaning->quantity) {
                family.columns[family.count++] = column;
                break;
            }
        }
    }
    family.size = family.count;
    return family;
}

static bool has_fitting_size(Family family, Quantity quantity)
{
    if (quantity >= SAYS_SCALE) {
        return family.count == 1;
    }
    return family.size == 3 || (quantity == SAYS_ROTATION && family.size == 4);
}

/* A rotation that is logged both ways is taken from its quaternion. */
static int badness(Family family)
{
    return 2 * family.meaning->vagueness + (family.size != 4);
}

static Family best_family(const Survey *survey, int named, Quantity quantity, GPtrArray *doubts)
{
    enum { MAX_TRIED = 64 };
    Family best = {0};
    int rival = SHEET_NO_COLUMN;
    for (int column = 0, tried = 0; column < survey->sheet->column_count && tried < MAX_TRIED;
         column++) {
        const Meaning *meaning = &survey->meanings[column];
        if (meaning->member != named || meaning->quantity != quantity) {
            continue;
        }
        tried++;
        Family family = family_of(survey, column);
        if (!has_fitting_size(family, quantity)) {
            continue;
        }
        if (best.count == 0 || badness(family) < badness(best)) {
            best = family;
            rival = SHEET_NO_COLUMN;
        } else if (badness(family) == badness(best) && family.columns[0] != best.columns[0]) {
            rival = family.columns[0];
        }
    }
    char **names = survey->sheet->names;
    if (rival != SHEET_NO_COLUMN) {
        warn(doubts, "\"%s\" and \"%s\" seem to hold the same: state which to use",
             names[best.columns[0]], names[rival]);
    } else if (best.count > 0 && best.meaning->unknown_words > 0) {
        warn(doubts, "the meaning of \"%s\" is a guess: check its place", names[best.columns[0]]);
    }
    return best;
}

static void add_family(cJSON *json, Field field, const Survey *survey, Family family)
{
    const char *names[MAX_AXES] = {0};
    for (int index = 0; index < family.count; index++) {
        names[index] = survey->sheet->names[family.columns[index]];
    }
    if (family.count > 0) {
        cJSON_AddItemToObject(json, track_fields[field].key,
                              family.count == 1 ? cJSON_CreateString(names[0])
                                                : cJSON_CreateStringArray(names, family.count));
    }
}

static double largest_value(Sheet *sheet, Family family)
{
    double largest = 0;
    sheet_rewind(sheet);
    for (int row = 0; row < SURVEYED_ROWS && sheet_next(sheet, NULL); row++) {
        double numbers[3] = {0};
        for (int axis = 0; axis < family.count; axis++) {
            family.count == 1 ? sheet_vector(sheet, family.columns[0], numbers, 3, NULL)
                              : sheet_number(sheet, family.columns[axis], &numbers[axis], NULL);
        }
        for (int axis = 0; axis < 3; axis++) {
            largest = vr_max(fabs(numbers[axis]), largest);
        }
    }
    return largest;
}

static void propose_rotation(cJSON *json, const Survey *survey, int named, Findings *findings)
{
    Family family = best_family(survey, named, SAYS_ROTATION, findings->proposal->doubts);
    add_family(json, family.size == 4 ? FIELD_QUATERNION : FIELD_EULER, survey, family);
    if (family.size == 4) {
        findings->has_unordered_quaternion |= family.count == 1 || family.meaning->is_numbered;
    } else if (family.size == 3) {
        findings->has_euler = true;
        findings->has_lettered_euler |= family.count > 1 && !family.meaning->is_named_angle;
        findings->uses_radians = MAX(findings->uses_radians, family.meaning->uses_radians);
        findings->largest_angle =
            vr_max(findings->largest_angle, largest_value(survey->sheet, family));
    }
}

static void propose_velocities(cJSON *json, const Survey *survey, int named, GPtrArray *doubts)
{
    enum { FASTEST_WRIST = 60 }; /* rad/s */
    Family spin = best_family(survey, named, SAYS_SPIN, doubts);
    add_family(json, FIELD_VELOCITY, survey, best_family(survey, named, SAYS_VELOCITY, doubts));
    if (spin.count > 0 && spin.meaning->uses_radians != false &&
        largest_value(survey->sheet, spin) < FASTEST_WRIST) {
        add_family(json, FIELD_ANGULAR_VELOCITY, survey, spin);
    }
}

/* What the column holds instead of flags; NULL if it holds them. */
static const char *other_than_flags(Sheet *sheet, int column)
{
    const double highest_flag = 1.01;
    bool flag = false;
    double number = 0;
    sheet_rewind(sheet);
    for (int row = 0; row < SURVEYED_ROWS && sheet_next(sheet, NULL); row++) {
        if (!sheet_flag(sheet, column, &flag, NULL)) {
            return "words of its own";
        }
        if (sheet_number(sheet, column, &number, NULL) && number > highest_flag) {
            return "numbers above 1";
        }
    }
    return NULL;
}

void propose_flags(cJSON *json, const Survey *survey, int named, Findings *findings)
{
    GPtrArray *doubts = findings->proposal->doubts;
    for (int index = 0; index <= VR_BUTTON_COUNT; index++) {
        const char *key = index < VR_BUTTON_COUNT ? vr_button_names[index] : "tracked";
        Family family = best_family(survey, named, SAYS_TRIGGER + index, doubts);
        if (family.count == 0 || json_member(json, key)) {
            continue;
        }
        const char *name = survey->sheet->names[family.columns[0]];
        const char *other = other_than_flags(survey->sheet, family.columns[0]);
        if (!other) {
            cJSON_AddStringToObject(cJSON_AddObjectToObject(json, key), "column", name);
        } else {
            warn(doubts,
                 "\"%s\" holds %s: state \"%s\" with its \"column\", and what it \"equals\" or is "
                 "\"above\" when on",
                 name, other, key);
        }
    }
}

/* Of a rig's rotation only the turn about the vertical counts. */
static void propose_rig(cJSON *json, const Survey *survey, GPtrArray *doubts)
{
    for (int column = 0; column < survey->sheet->column_count; column++) {
        const Meaning *meaning = &survey->meanings[column];
        if (meaning->member == RIG && meaning->is_named_angle && meaning->axis == 1 &&
            !json_member(json, "yaw")) {
            cJSON_AddStringToObject(json, "yaw", survey->sheet->names[column]);
        }
    }
    add_family(json, FIELD_SCALE, survey, best_family(survey, RIG, SAYS_SCALE, doubts));
    warn(doubts,
         "it logs a rig: check its \"yaw\", and state \"space\": \"world\" if the poses include "
         "the rig's motion");
}

cJSON *propose_member(const Survey *survey, int member, int named, Findings *findings)
{
    GPtrArray *doubts = findings->proposal->doubts;
    Family position = best_family(survey, named, SAYS_POSITION, doubts);
    if (position.count == 0) {
        return NULL;
    }
    cJSON *json = cJSON_CreateObject();
    findings->length_unit = MAX(findings->length_unit, position.meaning->length_unit);
    add_family(json, FIELD_POSITION, survey, position);
    if (member == RIG) {
        propose_rig(json, survey, doubts);
        return json;
    }
    propose_rotation(json, survey, named, findings);
    propose_velocities(json, survey, named, doubts);
    propose_flags(json, survey, named, findings);
    return json;
}
