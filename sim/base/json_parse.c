/* Reading JSON: cJSON parses, and this adds the checks and the messages that it lacks. */
#include "sim/base/input.h"
#include "sim/base/json.h"

#include <string.h>

enum {
    MAX_FILE_SIZE = 128 << 20,
    MAX_VALUES = 6000000, /* The tree takes about 100 bytes for each. */
    MAX_NESTING = 64,
    FEW_KEYS = 24, /* Comparing so many pairwise is faster than hashing them. */
};

typedef struct {
    const char *start, *end;
    const char *origin;
} Source;

static bool fail_at(const Source *source, const char *place, const char *cause, GError **error)
{
    size_t line = 1;
    size_t column = 1;
    for (const char *at = source->start; at < place; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    return fail(error, "%s: line %zu, column %zu: %s", source->origin, line, column, cause);
}

/* The closing quote of the string that opens at `quote`, or the end of the text. */
static const char *string_end(const Source *source, const char *quote)
{
    const char *at = quote + 1;
    while (at < source->end && *at != '"') {
        at += *at == '\\' && at + 1 < source->end ? 2 : 1;
    }
    return at;
}

static bool begins_with(const Source *source, const char *at, const char *word)
{
    size_t length = strlen(word);
    return (size_t)(source->end - at) >= length && g_ascii_strncasecmp(at, word, length) == 0;
}

static bool holds_nul(const Source *source, const char *at, const char *end)
{
    for (; at < end; at += *at == '\\' ? 2 : 1) {
        if (*at == '\\' && begins_with(source, at, "\\u0000")) {
            return true;
        }
    }
    return false;
}

/* Refuses, before any tree is built, what is too large and what cJSON would cut short. */
static bool check_text(const Source *source, GError **error)
{
    const char *invalid = NULL;
    if (!g_utf8_validate_len(source->start, source->end - source->start, &invalid)) {
        return fail_at(source, invalid, "not UTF-8 text; save the file as UTF-8", error);
    }
    int depth = 0;
    int values = 0;
    for (const char *at = source->start; at < source->end; at++) {
        if (*at == '"') {
            const char *end = string_end(source, at);
            if (holds_nul(source, at, end)) {
                return fail_at(source, at, "text cannot hold the NUL character", error);
            }
            at = MIN(end, source->end - 1);
        } else if (*at == ']' || *at == '}') {
            depth--;
        } else if (*at == ',' || *at == '[' || *at == '{') {
            depth += *at != ',';
            if (depth > MAX_NESTING || ++values > MAX_VALUES) {
                return fail(error, "%s: JSON is limited to %d values and %d levels of nesting",
                            source->origin, MAX_VALUES, MAX_NESTING);
            }
        }
    }
    return true;
}

static const char *skip_space(const Source *source, const char *at)
{
    while (at < source->end && g_ascii_isspace(*at)) {
        at++;
    }
    return at;
}

static int letter_before(const Source *source, const char *at)
{
    while (at > source->start && g_ascii_isspace(at[-1])) {
        at--;
    }
    return at > source->start ? at[-1] : '\0';
}

/* Names the slip that a person has probably made at `at`; NULL if none is known. */
static const char *slip_at(const Source *source, const char *at)
{
    int before = letter_before(source, at);
    if ((*at == '}' || *at == ']') && before == ',') {
        return "a comma must not come before a closing bracket";
    }
    if (*at == '/' || *at == '#') {
        return "JSON has no comments; use a \"note\" key";
    }
    if (*at == '\'' || begins_with(source, at, "“") || begins_with(source, at, "„")) {
        return "text must be in straight double quotes";
    }
    if (*at == '`') {
        return "a Markdown fence is not part of JSON; remove it";
    }
    if (begins_with(source, at, "NaN") || begins_with(source, at, "Infinity") ||
        begins_with(source, at, "-Infinity")) {
        return "a number must be finite; JSON has no NaN or Infinity";
    }
    if (*at == '\\') {
        return "a backslash must be doubled; in a path, write / instead";
    }
    if (g_ascii_isdigit(*at) && at - source->start > 1 && at[-1] == ',' &&
        g_ascii_isdigit(at[-2])) {
        return "a number takes a decimal point, not a comma";
    }
    if (before == ':' && (begins_with(source, at, "true") || begins_with(source, at, "false"))) {
        return "true and false are written in lower case";
    }
    return NULL;
}

static const char *syntax_cause(const Source *source, const char *at)
{
    /* Where a key should begin, cJSON points one letter too far. */
    const char *slip = at > source->start ? slip_at(source, at - 1) : NULL;
    slip = slip ? slip : slip_at(source, at);
    if (slip) {
        return slip;
    }
    bool in_open_string =
        at > source->start && at[-1] == '"' && string_end(source, at - 1) == source->end;
    if (in_open_string || skip_space(source, at + 1) == source->end) {
        return "the JSON ends too early; is a bracket or a quote missing?";
    }
    if (strchr("\"{[", *at) && strchr("\"}]0123456789e", letter_before(source, at))) {
        return "not valid JSON; is a comma or a colon missing?";
    }
    return "not valid JSON";
}

/* The first member whose key an earlier member has. */
static const cJSON *repeated_member(const cJSON *object)
{
    const cJSON *member = NULL;
    g_autoptr(GHashTable) seen =
        cJSON_GetArraySize(object) > FEW_KEYS ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
    cJSON_ArrayForEach (member, object) {
        if (seen ? !g_hash_table_add(seen, member->string)
                 : json_member(object, member->string) != member) {
            return member;
        }
    }
    return NULL;
}

/* Counts, in `keys_before`, the keys that come before it in the text. */
static const cJSON *find_repeated_key(const cJSON *json, size_t *keys_before)
{
    const cJSON *repeated = cJSON_IsObject(json) ? repeated_member(json) : NULL;
    for (const cJSON *child = json->child; child != repeated; child = child->next) {
        *keys_before += child->string != NULL;
        const cJSON *inner = child->child ? find_repeated_key(child, keys_before) : NULL;
        if (inner) {
            return inner;
        }
    }
    return repeated;
}

/* In valid JSON, every colon outside a string follows a key. */
static const char *nth_key(const Source *source, size_t index)
{
    const char *key = source->start;
    for (const char *at = source->start; *at != ':' || index-- > 0; at++) {
        if (*at == '"') {
            key = at;
            at = string_end(source, at);
        }
    }
    return key;
}

static bool check_parsed(const Source *source, const cJSON *json, const char *end, GError **error)
{
    const char *rest = skip_space(source, end);
    if (rest < source->end) {
        return fail_at(source, rest, "more text follows the end of the JSON", error);
    }
    size_t keys_before = 0;
    const cJSON *repeated = find_repeated_key(json, &keys_before);
    if (repeated) {
        g_autofree char *cause = g_strdup_printf("the key \"%s\" is given twice", repeated->string);
        return fail_at(source, nth_key(source, keys_before), cause, error);
    }
    return true;
}

cJSON *json_parse(const char *text, size_t length, const char *origin, GError **error)
{
    Source source = {text, length ? text + length : text, origin};
    if (skip_space(&source, text) == source.end) {
        fail(error, "%s: is empty; expected JSON", origin);
        return NULL;
    }
    if (!check_text(&source, error)) {
        return NULL;
    }
    static GMutex lock; /* Every parse writes a global of cJSON's. */
    const char *end = text;
    g_mutex_lock(&lock);
    g_autoptr(cJSON) json = cJSON_ParseWithLengthOpts(text, length, &end, false);
    g_mutex_unlock(&lock);
    if (!json) {
        fail_at(&source, end, syntax_cause(&source, end), error);
        return NULL;
    }
    return check_parsed(&source, json, end, error) ? g_steal_pointer(&json) : NULL;
}

cJSON *json_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read_text(path, MAX_FILE_SIZE, error);
    if (!bytes) {
        return NULL;
    }
    size_t length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    return json_parse(text, length, path, error);
}
