#include "sim/commands/options.h"

#include "core/model/limits.h"

const Option option_set = {
    .name = "set",
    .kind = OPTION_TEXT,
    .value_name = "KEY=VALUE",
    .meaning = "Set a parameter, or a thing's key such as targets.dummy.z; repeatable",
};

const Option option_params = {
    .name = "params",
    .kind = OPTION_INPUT,
    .value_name = "FILE",
    .meaning = "Set the keys of a flat JSON object, before any --set; repeatable",
};

const Option option_format = {
    .name = "format",
    .kind = OPTION_INPUT,
    .value_name = "FILE",
    .meaning = "Read tracks through this description of their columns",
};

const Option option_json = {
    .name = "json",
    .kind = OPTION_FLAG,
    .meaning = "Print one JSON document and nothing else",
};

const Option option_csv = {
    .name = "csv",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write the results as CSV",
};

const Option option_html = {
    .name = "html",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write a report that opens in a browser, offline",
};

const Option option_attempts = {
    .name = "attempts",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write a CSV row for each throw, shot and launch",
};

const Option option_jobs = {
    .name = "jobs",
    .kind = OPTION_INTEGER,
    .value_name = "N",
    .meaning = "Run on N threads (default: one for each core)",
    .min = 1,
    .max = MAX_JOBS,
};

const Option option_tolerance = {
    .name = "tolerance",
    .kind = OPTION_NUMBER,
    .value_name = "METRES",
    .meaning = "Let positions differ by this much; outcomes must still agree",
    .max = VR_MAX_COORDINATE,
};

const Option option_help = {.name = "help", .kind = OPTION_FLAG, .meaning = "Show this help"};
