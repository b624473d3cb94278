#include "sim/base/start.h"

#include "core/vrsim.h"

#include <glib.h>

void start_simulator(void)
{
    static GMutex lock;
    static bool started;
    g_mutex_lock(&lock);
    if (!started) {
        vr_initialize();
        started = true;
    }
    g_mutex_unlock(&lock);
}
