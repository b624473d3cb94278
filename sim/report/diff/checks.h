/* The results of `check`: for people, for scripts and for CI systems. Each takes a list of Check.
 */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/check/findings.h"

/* Nothing failed, and something was checked. */
bool checks_have_passed(const GPtrArray *checks);

void report_checks(Terminal *terminal, const GPtrArray *checks);
cJSON *checks_json(const GPtrArray *checks);
void checks_write_junit(GString *xml, const GPtrArray *checks);
