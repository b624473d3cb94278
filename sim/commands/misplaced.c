#include "sim/commands/misplaced.h"

#include "sim/commands/file_kind.h"

static bool takes_option(const Verb *verb, const char *name)
{
    for (const Option *const *option = verb->options; *option; option++) {
        if (g_str_equal((*option)->name, name)) {
            return true;
        }
    }
    return false;
}

bool refuse_stray_value(const Verb *verb, const char *word, GError **error)
{
    /* None of these has a slash or a wildcard, as a pattern of tracks may. */
    static const struct {
        const char *option, *expression;
    } values[] = {
        {"vary", "^\\w+\\.[\\w.-]+=[\\w.+-]+[:,][\\w.:,+-]+$"},
        {"set", "^\\w+\\.[\\w.-]+=[\\w.,+-]+$"},
        {"attempt", "^\\d+$"},
    };
    if (!g_str_is_ascii(word) || g_file_test(word, G_FILE_TEST_EXISTS)) {
        return true;
    }
    for (size_t index = 0; index < G_N_ELEMENTS(values); index++) {
        if (takes_option(verb, values[index].option) &&
            g_regex_match_simple(values[index].expression, word, 0, 0)) {
            return fail(error, "%s: no such file; did you mean --%s %s?", word,
                        values[index].option, word);
        }
    }
    return true;
}

static void explain(const Verb *verb, const char *path, FileKind kind, const char *expected,
                    GError **error)
{
    g_clear_error(error);
    if (kind == FILE_PARAMS) {
        fail(error, "give it with --params");
    } else if (kind == FILE_REPLAY) {
        fail(error, "vrsim replay plays it");
    } else {
        fail(error, "usage: vrsim %s %s", verb->name, verb->usage);
    }
    g_prefix_error(error, "%s is %s, not %s; ", path, file_kind_name(kind), expected);
}

void explain_no_scenario(const Verb *verb, const char *path, GError **error)
{
    FileKind kind = file_kind(path);
    if (kind != FILE_OTHER && kind != FILE_SCENARIO) {
        explain(verb, path, kind, "a scenario", error);
    }
}

void explain_no_track(const Verb *verb, const char *path, GError **error)
{
    FileKind kind = file_kind(path);
    if (kind == FILE_SCENARIO || kind == FILE_GOLDEN || kind == FILE_PARAMS ||
        kind == FILE_REPLAY) {
        explain(verb, path, kind, "a track", error);
    }
}
