/* Two golden files, and their comparison. */
#include "sim/base/json_fields.h"
#include "sim/formats/golden.h"
#include "sim/study/diff/summaries.h"
#include "tests/fuzz/harness.h"

static cJSON *fuzzed_golden(Input input)
{
    GError *error = NULL;
    g_autoptr(GBytes) text = input_bytes(input);
    cJSON *golden = golden_parse(g_bytes_get_data(text, NULL), input.size, "a.golden.json", &error);
    check_outcome(golden, error);
    return golden;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(cJSON) first = fuzzed_golden(take_first_file(&input));
    g_autoptr(cJSON) second = first ? fuzzed_golden(input) : NULL;
    if (second) {
        g_autoptr(cJSON) exact = compare_with_golden(first, second, EXACTLY);
        g_autoptr(cJSON) tolerant = compare_with_golden(second, first, 0.01);
        check_comparison(exact);
        check_comparison(tolerant);
    }
    return 0;
}
