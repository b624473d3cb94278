/* Starting the simulation library. */
#pragma once

/* Calls vr_initialize the first time. Any thread may call it before it makes a run. */
void start_simulator(void);
