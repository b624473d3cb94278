/* How every fuzzer changes an input. */
#include "core/math/random.h"
#include "sim/base/number.h"

#include <glib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

/* Changed bytes rarely still parse, so half of all tries put a number at an edge instead.
 * Some add three bytes as a last file, which for fuzz_run sets a parameter. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    static const char *const edges[] = {"0",    "1",   "1e-300", "1e-9", "1e-6", "1e-5", "1e-4",
                                        "0.01", "100", "1e4",    "1e5",  "1e6",  "1e19", "1e300"};
    VrRandom random = vr_random_stream(seed, 0, 0);
    uint64_t choice = vr_random_bits(&random) % 8;
    uint64_t bits = vr_random_bits(&random);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    if (choice < 3 || size == 0 || size + NUMBER_TEXT_SIZE > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    if (choice == 3) {
        g_string_append(text, memchr(data, '\f', size) ? "" : "\f\f");
        g_string_append_len(text, (const char *)&bits, 3);
    } else {
        size_t start = bits % size;
        start += strcspn(text->str + start, ",[:");
        start += strspn(text->str + start, ",[: -");
        size_t length = strspn(text->str + start, "0123456789.e-");
        g_string_erase(text, (gssize)start, (gssize)length);
        g_string_insert(text, (gssize)start,
                        length ? edges[vr_random_bits(&random) % G_N_ELEMENTS(edges)] : "");
    }
    memcpy(data, text->str, text->len);
    return text->len;
}
