/* An option is described once, for the parser and the help, and is named by its address. Those
 * that several verbs take are here; a verb's own are static in its file. */
#pragma once

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_NUMBER,
    OPTION_INTEGER,
    OPTION_INPUT,  /* a file that no output may replace */
    OPTION_OUTPUT, /* a file, or - for standard output */
} OptionKind;

typedef struct {
    const char *name; /* without its dashes */
    OptionKind kind;
    const char *value_name; /* such as "FILE"; NULL for a flag */
    const char *meaning;
    double min, max; /* of a number or an integer */
} Option;

enum { MAX_JOBS = 1024 };

extern const Option option_set, option_params, option_format;
extern const Option option_json, option_csv, option_html, option_attempts;
extern const Option option_jobs, option_tolerance, option_help;

/* What load_scenario and load_track_format read. */
#define SCENARIO_OPTIONS &option_set, &option_params, &option_format

/* Lists a verb's options. */
#define OPTIONS(...) ((const Option *const[]){__VA_ARGS__, &option_help, NULL})
