/* The docs: their sh blocks run as printed, their links lead somewhere, and the reference is the
 * one that the program prints. `test_docs 'docs/tracks.md*'` tests one page. */
#include "tests/support/commands.h"

static bool is_fence(const char *line)
{
    return g_str_has_prefix(line + strspn(line, " "), "```");
}

static bool can_run(const char *block, const char *page, size_t line)
{
    if (strstr(block, "../shared") && !g_file_test(source_path("../shared"), G_FILE_TEST_EXISTS)) {
        print_message("Skipped: %s:%zu needs ../shared\n", page, line);
        return false;
    }
    return true;
}

/* Every command stays on its line of the page, so that a failure can name it. */
static const char *script_of(const char *page)
{
    g_auto(GStrv) lines = g_strsplit(file_text(source_path(page)), "\n", -1);
    for (size_t index = 0; lines[index]; index++) {
        bool opens = g_str_equal(g_strstrip(lines[index]), "```sh");
        *lines[index] = '\0';
        size_t end = index + 1;
        g_autoptr(GString) block = g_string_new(NULL);
        for (; opens && lines[end] && !is_fence(lines[end]); end++) {
            g_string_append(block, lines[end]);
        }
        if (opens && can_run(block->str, page, index + 1)) {
            index = end - 1;
        }
    }
    g_autofree char *script = g_strjoinv("\n", lines);
    return formatted("trap 'echo \"%s:$LINENO: $BASH_COMMAND\" >&2' ERR; %s", page, script);
}

static void its_commands_run(void **state)
{
    static const char play[] =
        "mkdir -p \"$1/copy\" && cd \"$1/copy\" && ln -s \"$2/../shared\" ../shared &&"
        " cp -R \"$2/scenarios\" \"$2/recordings\" \"$2/scripts\" . &&"
        " PATH=$(dirname \"$3\"):$PATH bash -e ../page.sh";
    const char *page = *state;
    scratch_file(formatted("%s/page.sh", page), script_of(page));
    assert_status(run_program((const char *const[]){"sh", "-c", play, "sh", page, SOURCE_DIR,
                                                    VRSIM_PROGRAM, NULL}),
                  0);
}

/* Without its fenced blocks. */
static const char *prose_of(const char *path)
{
    g_auto(GStrv) lines = g_strsplit(file_text(path), "\n", -1);
    g_autoptr(GString) prose = g_string_new(NULL);
    bool fenced = false;
    for (char **line = lines; *line; line++) {
        fenced ^= is_fence(*line);
        g_string_append_printf(prose, "%s\n", fenced ? "" : *line);
    }
    return formatted("%s", prose->str);
}

/* As GitHub makes it: lower case, with hyphens for spaces and without other punctuation. */
static const char *anchor_of(const char *heading)
{
    g_autoptr(GString) anchor = g_string_new(NULL);
    for (const char *at = heading + strspn(heading, "# "); *at; at = g_utf8_next_char(at)) {
        gunichar character = *at == ' ' ? '-' : g_unichar_tolower(g_utf8_get_char(at));
        if (g_unichar_isalnum(character) || character == '-' || character == '_') {
            g_string_append_unichar(anchor, character);
        }
    }
    return formatted("%s", anchor->str);
}

static bool has_heading(const char *path, const char *anchor)
{
    g_auto(GStrv) lines = g_strsplit(prose_of(path), "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line == '#' && g_str_equal(anchor_of(*line), anchor)) {
            return true;
        }
    }
    return false;
}

static bool resolves(const char *page, const char *link)
{
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    g_autofree char *folder = g_path_get_dirname(page);
    const char *path = source_path(*parts[0] ? formatted("%s/%s", folder, parts[0]) : page);
    return g_file_test(path, G_FILE_TEST_EXISTS) && (!parts[1] || has_heading(path, parts[1]));
}

static void its_links_resolve(void **state)
{
    const char *page = *state;
    g_autoptr(GRegex) relative = g_regex_new("\\]\\(([^):\\s]+)\\)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(relative, prose_of(source_path(page)), 0, &match);
    int broken = 0;
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *link = g_match_info_fetch(match, 1);
        if (!resolves(page, link)) {
            print_error("%s: the link %s leads nowhere\n", page, link);
            broken++;
        }
    }
    assert_int_equal(broken, 0);
}

TEST(the_reference_is_what_the_program_prints)
{
    if (!g_str_equal(file_text(source_path("docs/reference.md")),
                     run_vrsim("params", "--markdown").out)) {
        fail_test("it is out of date; run: vrsim params --markdown > docs/reference.md");
    }
}

static void add_page(GArray *tests, const char *page)
{
    const struct CMUnitTest both[] = {
        {formatted("%s: its commands run", page), its_commands_run, NULL, NULL, (void *)page},
        {formatted("%s: its links resolve", page), its_links_resolve, NULL, NULL, (void *)page},
    };
    g_array_append_vals(tests, both, G_N_ELEMENTS(both));
}

int main(int argc, char **argv)
{
    const struct CMUnitTest reference = cmocka_unit_test(the_reference_is_what_the_program_prints);
    g_autoptr(GArray) tests = g_array_new(false, false, sizeof reference);
    g_array_append_val(tests, reference);
    add_page(tests, "README.md");
    g_autoptr(GDir) docs = g_dir_open(source_path("docs"), 0, NULL);
    for (const char *name = g_dir_read_name(docs); name; name = g_dir_read_name(docs)) {
        if (g_str_has_suffix(name, ".md")) {
            add_page(tests, formatted("docs/%s", name));
        }
    }
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    /* cmocka's macro takes only an array whose size is known when it is compiled. */
    return _cmocka_run_group_tests("docs", (const struct CMUnitTest *)(void *)tests->data,
                                   tests->len, NULL, NULL);
}
