#include "sim/formats/track/recognise/names.h"

#include <string.h>

enum { MAX_WORD = 24, MAX_PIECES = 5 };

typedef enum {
    MEMBER,
    QUANTITY,
    AXIS,
    ANGLE,
    NUMBER,
    LENGTH,
    TIME,
    RADIANS,
    FILLER,
    VAGUE,
    TOUCH
} Role;

typedef struct {
    Role role;
    int value;
    const char *words; /* with a space before and after each */
} Entry;

/* clang-format off */
static const Entry vocabulary[] = {
    {MEMBER, VR_HEAD, " head hmd headset camera cam centereye centreeye cameraeye view viewer h "},
    {MEMBER, VR_LEFT, " left l lh lc "},
    {MEMBER, VR_RIGHT, " right r rh rc "},
    {MEMBER, RIG, " rig playspace playarea xrorigin trackingspace camerarig "},
    {QUANTITY, SAYS_POSITION, " position pos location loc translation p "},
    {QUANTITY, SAYS_ROTATION, " rotation rot rotator orientation orient ori quaternion quat q euler angle angles "},
    {QUANTITY, SAYS_VELOCITY, " velocity vel v "},
    {QUANTITY, SAYS_SPIN, " angular ang omega spin "},
    {QUANTITY, SAYS_SCALE, " scale "},
    {QUANTITY, SAYS_TRIGGER, " trigger trig select selected selecting "},
    {QUANTITY, SAYS_GRIP, " grip squeeze handtrigger "},
    {QUANTITY, SAYS_PRIMARY, " primary "},
    {QUANTITY, SAYS_SECONDARY, " secondary "},
    {QUANTITY, SAYS_TRACKED, " tracked tracking valid "},
    {QUANTITY, SAYS_TIME, " time stamp ts t clock elapsed date utc unix epoch realtime timer dt "},
    {QUANTITY, SAYS_FRAME, " frame frames sample "},
    {QUANTITY, SAYS_OTHER, " eye gaze pupil laser travel elbow shoulder foot knee hip thumb stick thumbstick joystick"
                           " touched pad target acceleration accel acc forward direction dir speed viewport "},
    {VAGUE, SAYS_TRIGGER, " grab grabbed grabbing held hold holding pinch pinching selected selecting "},
    {TOUCH, SAYS_OTHER, " touch "},
    {AXIS, 0, " x "}, {AXIS, 1, " y "}, {AXIS, 2, " z "}, {AXIS, AXIS_W, " w "},
    {ANGLE, 0, " pitch "}, {ANGLE, 1, " yaw "}, {ANGLE, 2, " roll "},
    {NUMBER, 0, " 0 "}, {NUMBER, 1, " 1 "}, {NUMBER, 2, " 2 "}, {NUMBER, 3, " 3 "}, {NUMBER, 4, " 4 "},
    {LENGTH, UNIT_METRES, " m meters metres "}, {LENGTH, UNIT_CENTIMETRES, " cm "}, {LENGTH, UNIT_MILLIMETRES, " mm "},
    {TIME, TIME_SECONDS, " s sec secs seconds "},
    {TIME, TIME_MILLISECONDS, " ms msec millis milliseconds "},
    {TIME, TIME_MICROSECONDS, " us usec micros microseconds "},
    {TIME, TIME_NANOSECONDS, " ns nsec nanos nanoseconds "},
    {TIME, TIME_TICKS, " ticks "},
    {RADIANS, true, " rad radians "}, {RADIANS, false, " deg degrees "},
    {FILLER, 0, " hand controller ctrl anchor device tracker transform pose world global local main player user vr xr"
                " ovr linear button btn pressed down value state is index wrist palm count number movement"
                " motion aim "},
};
/* clang-format on */

static const Entry *look_up(const char *word, size_t length)
{
    char spaced[MAX_WORD + 3] = " ";
    if (length > MAX_WORD) {
        return NULL;
    }
    memcpy(spaced + 1, word, length);
    spaced[length + 1] = ' ';
    for (size_t index = 0; index < G_N_ELEMENTS(vocabulary); index++) {
        if (strstr(vocabulary[index].words, spaced)) {
            return &vocabulary[index];
        }
    }
    return NULL;
}

typedef struct {
    const Entry *entry;
    const char *text;
    size_t length;
} Piece;

/* Cuts a word such as "headposx" into known ones, long ones first. Returns their number, or 0. */
static int cut_word(const char *word, Piece *pieces, int room)
{
    for (size_t length = strlen(word); length > 0 && room > 0; length--) {
        *pieces = (Piece){look_up(word, length), word, length};
        int rest =
            pieces->entry && word[length] ? cut_word(word + length, pieces + 1, room - 1) : 0;
        if (pieces->entry && (rest > 0 || !word[length])) {
            return rest + 1;
        }
    }
    return 0;
}

static void take_quantity(Meaning *meaning, Quantity quantity)
{
    Quantity held = meaning->quantity;
    bool qualifies = (held == SAYS_SPIN && quantity == SAYS_VELOCITY) ||
                     (held == SAYS_TIME && quantity == SAYS_FRAME);
    if (held == SAYS_ROTATION && quantity == SAYS_VELOCITY) {
        meaning->quantity = SAYS_SPIN;
    } else if (held != SAYS_OTHER && !qualifies) {
        meaning->quantity = quantity;
    }
}

static void take_axis(Meaning *meaning, const Entry *entry)
{
    if (meaning->axis == AXIS_W && entry->role == AXIS) { /* as in "wx" */
        take_quantity(meaning, SAYS_SPIN);
    } else if (meaning->axis != UNSAID) {
        meaning->unknown_words++;
    }
    meaning->axis = entry->value;
    meaning->is_numbered = entry->role == NUMBER;
    meaning->is_named_angle = entry->role == ANGLE;
}

static void take_member(Meaning *meaning, Piece piece)
{
    if (meaning->member == UNSAID) {
        meaning->member = piece.entry->value;
    } else if (piece.length == 1 && piece.entry->value == VR_RIGHT) { /* as in "left_rx" */
        take_quantity(meaning, SAYS_ROTATION);
    } else if (meaning->member != piece.entry->value) {
        meaning->unknown_words++;
    }
}

static void take_piece(Meaning *meaning, Piece piece)
{
    const Entry *entry = piece.entry;
    switch (entry->role) {
    case AXIS:
    case ANGLE:
    case NUMBER:
        take_axis(meaning, entry);
        return;
    case MEMBER:
        take_member(meaning, piece);
        break;
    case VAGUE:
    case QUANTITY:
        meaning->vagueness += entry->role == VAGUE;
        take_quantity(meaning, entry->value);
        break;
    case TOUCH: /* Oculus's controller in "LTouchPos", and a finger in "TriggerTouch". */
        take_quantity(meaning, meaning->quantity == SAYS_NOTHING ? SAYS_NOTHING : SAYS_OTHER);
        break;
    case LENGTH:
        meaning->length_unit = entry->value;
        break;
    case TIME:
        meaning->time_unit = entry->value;
        break;
    case RADIANS:
        meaning->uses_radians = entry->value;
        break;
    case FILLER:
        break;
    }
    g_autofree char *text = g_strndup(piece.text, piece.length);
    meaning->family = 31 * meaning->family + g_str_hash(text);
}

static void take_word(Meaning *meaning, const char *word)
{
    Piece pieces[MAX_PIECES];
    int count = strlen(word) < 2 * (size_t)MAX_WORD ? cut_word(word, pieces, MAX_PIECES) : 0;
    for (int index = 0; index < count; index++) {
        take_piece(meaning, pieces[index]);
    }
    if (count == 0) {
        meaning->unknown_words++;
        meaning->family = 31 * meaning->family + g_str_hash(word);
    }
}

/* A word ends at punctuation, between letters and digits, and where camel case starts another. */
static size_t word_length(const char *word)
{
    size_t length = 1;
    while (g_ascii_isalnum(word[length]) &&
           g_ascii_isdigit(word[length]) == g_ascii_isdigit(word[0]) &&
           !(g_ascii_isupper(word[length]) &&
             (g_ascii_islower(word[length - 1]) || g_ascii_islower(word[length + 1])))) {
        length++;
    }
    return length;
}

static const char *next_word(const char *at)
{
    while (*at && !g_ascii_isalnum(*at)) {
        at++;
    }
    return at;
}

/* Two words that mean something else together, as in "CenterEye", count as one. */
static char *read_word(const char **at)
{
    const char *first = *at;
    size_t length = word_length(first);
    const char *second = *at = next_word(first + length);
    size_t more = *second ? word_length(second) : 0;
    g_autofree char *pair = g_strdup_printf("%.*s%.*s", (int)length, first, (int)more, second);
    g_autofree char *lower = g_ascii_strdown(pair, -1);
    if (length > 1 && more > 1 && look_up(lower, length + more)) {
        *at = next_word(second + more);
        return g_steal_pointer(&lower);
    }
    return g_strndup(lower, length);
}

Meaning meaning_of(const char *name)
{
    Meaning meaning = {.member = UNSAID,
                       .axis = UNSAID,
                       .length_unit = UNSAID,
                       .time_unit = UNSAID,
                       .uses_radians = UNSAID};
    for (const char *at = next_word(name); *at;) {
        g_autofree char *word = read_word(&at);
        take_word(&meaning, word);
    }
    if (meaning.quantity == SAYS_NOTHING && meaning.axis != UNSAID && !meaning.is_numbered) {
        meaning.quantity = meaning.is_named_angle ? SAYS_ROTATION : SAYS_POSITION;
    } else if (meaning.quantity == SAYS_NOTHING && meaning.time_unit != UNSAID) {
        meaning.quantity = SAYS_TIME;
    }
    meaning.vagueness += 2 * meaning.unknown_words;
    return meaning;
}

/* Oculus calls the grip a hand trigger, but only where there is an index trigger too. */
Meaning *meanings_of(char *const *names, int count)
{
    Meaning *meanings = g_new(Meaning, count);
    bool has_trigger = false;
    for (int index = 0; index < count; index++) {
        meanings[index] = meaning_of(names[index]);
        has_trigger |= meanings[index].quantity == SAYS_TRIGGER && meanings[index].vagueness == 0;
    }
    for (int index = 0; !has_trigger && index < count; index++) {
        if (meanings[index].quantity == SAYS_GRIP &&
            g_regex_match_simple("hand.?trigger", names[index], G_REGEX_CASELESS, 0)) {
            meanings[index].quantity = SAYS_TRIGGER;
        }
    }
    return meanings;
}

int device_named(const char *word)
{
    Meaning meaning = meaning_of(word);
    return meaning.member != RIG && meaning.quantity == SAYS_NOTHING && meaning.unknown_words == 0
               ? meaning.member
               : UNSAID;
}

int device_of_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    Meaning meaning = meaning_of(name);
    return meaning.member == RIG || meaning.quantity == SAYS_OTHER ? UNSAID : meaning.member;
}
