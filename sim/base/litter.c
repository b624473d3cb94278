#include "sim/base/litter.h"

#include "core/model/memory.h"

#include <signal.h>
#include <unistd.h>

/* More than any command has outputs. A signal handler can walk nothing that grows. */
enum { MAX_FILES = 32 };
static const char *_Atomic paths[MAX_FILES];

static void clean_up_and_die(int signal_number)
{
    for (size_t index = 0; index < MAX_FILES; index++) {
        const char *path = paths[index];
        if (path) {
            (void)unlink(path);
        }
    }
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

/* A signal that is ignored, as under nohup, or that a command handles itself, is left alone. */
static void catch_fatal_signals(void)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t index = 0; index < VR_COUNT_OF(signals); index++) {
        struct sigaction action;
        if (sigaction(signals[index], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            (void)signal(signals[index], clean_up_and_die);
        }
    }
}

static void replace_entry(const char *old_path, const char *new_path)
{
    for (size_t index = 0; index < MAX_FILES; index++) {
        if (paths[index] == old_path) {
            paths[index] = new_path;
            return;
        }
    }
}

void litter_add(const char *path)
{
    catch_fatal_signals();
    replace_entry(NULL, path);
}

void litter_remove(const char *path)
{
    replace_entry(path, NULL);
}
