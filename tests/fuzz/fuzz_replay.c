/* The parts of a replay, unpacked, with a line of dashes between them. They are packed and sealed
 * here, or nothing would get past the checksum. A replay that opens is played again and compared.
 */
#include "sim/formats/replay/container.h"
#include "sim/study/diff/replays.h"
#include "sim/study/single/recorder.h"
#include "tests/fuzz/harness.h"

#include <zstd.h>

enum { MAX_TICKS = 30 };

static void pack_parts(GString *bytes, Input input)
{
    static ZSTD_CCtx *compressor = NULL;
    compressor = compressor ? compressor : ZSTD_createCCtx();
    while (input.size > 0) {
        Input part = take_until(&input, "\n----\n");
        size_t room = ZSTD_compressBound(part.size);
        g_autofree char *packed = g_malloc(room);
        size_t size = ZSTD_compressCCtx(compressor, packed, room, part.data, part.size, 1);
        g_string_append_len(bytes, packed, (gssize)size);
    }
}

/* Takes over `content`. */
static Replay *open_sealed(GString *content)
{
    GError *error = NULL;
    container_seal(content);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(content);
    Replay *replay = replay_from_bytes(bytes, FUZZ_FOLDER "run.replay", &error);
    check_outcome(replay, error);
    return replay;
}

static void compare(const Replay *first, const Replay *second, double tolerance)
{
    GError *error = NULL;
    g_autoptr(cJSON) comparison = diff_replays(first, second, tolerance, &error);
    check_outcome(comparison, error);
    if (comparison) {
        check_comparison(comparison);
    }
}

static bool record_first_ticks(void *recorder, VrRun *run)
{
    return recorder_see_tick(recorder, run) && vr_run_tick(run) < MAX_TICKS;
}

static void play_again(const Replay *stored)
{
    g_auto(ChosenTrack) chosen = {0};
    if (!choose_replayed(&chosen, stored, NULL)) {
        return;
    }
    GError *error = NULL;
    VrModel model = chosen_model(&chosen);
    g_autoptr(Recorder) recorder = recorder_new(NULL, &chosen);
    g_autoptr(RunResult) result = simulate(&model, &(Observer){recorder, record_first_ticks}, 1);
    g_autoptr(Replay) fresh = recorder_to_replay(recorder, result, &error);
    g_assert_no_error(error);
    compare(stored, fresh, EXACTLY);
    compare(fresh, stored, 0.01);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GString *packed = g_string_new(NULL);
    pack_parts(packed, (Input){(const char *)data, size});
    g_autoptr(Replay) replay = open_sealed(packed);
    g_autoptr(Replay) unpacked = open_sealed(g_string_new_len((const char *)data, (gssize)size));
    if (replay || unpacked) {
        play_again(replay ? replay : unpacked);
    }
    return 0;
}
