#include "sim/base/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool requested;

static void note_request(int signal_number)
{
    (void)signal_number;
    requested = true;
}

/* A shell makes its background jobs ignore Ctrl-C, and they go on doing so. */
void interrupt_catch(void)
{
    requested = false;
    struct sigaction action;
    if (sigaction(SIGINT, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = note_request;
        action.sa_flags = SA_RESTART;
        (void)sigaction(SIGINT, &action, NULL);
    }
}

bool interrupt_requested(void)
{
    return requested;
}
