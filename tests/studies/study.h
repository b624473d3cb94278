/* Studies of the one throw of write_throw. Moving the dummy sideways makes it a miss. */
#pragma once

#include "tests/support/commands.h"

static inline const cJSON *element_of(const cJSON *json, const char *list, int index)
{
    const cJSON *element = cJSON_GetArrayItem(json_member(json, list), index);
    assert_non_null(element);
    return element;
}

static inline int length_of(const cJSON *json, const char *list)
{
    assert_true(cJSON_IsArray(json_member(json, list)));
    return cJSON_GetArraySize(json_member(json, list));
}

/* KEY, KEYLow and KEYHigh. */
static inline void assert_estimate(const cJSON *json, const char *key, double value, double low,
                                   double high)
{
    assert_near(json_figure(json, key), value, 1e-6);
    assert_near(json_figure(json, formatted("%sLow", key)), low, 1e-6);
    assert_near(json_figure(json, formatted("%sHigh", key)), high, 1e-6);
}

/* Writes lab/throw.json and lab/trials.csv. Of four throws each, ann hits with one, bob with three
 * and cy with none; a miss passes 1 m beside the dummy's centre. */
static inline void write_lab(void)
{
    write_throw("lab", "");
    scratch_file("lab/trials.csv", "track,player,block,targets.dummy.x,observedHit\n"
                                   "throw.csv,ann,early,1,0\n"
                                   "throw.csv,ann,early,1,0\n"
                                   "throw.csv,ann,late,1,1\n"
                                   "throw.csv,ann,late,0,1\n"
                                   "throw.csv,bob,early,1,0\n"
                                   "throw.csv,bob,early,0,0\n"
                                   "throw.csv,bob,late,0,0\n"
                                   "throw.csv,bob,late,0,1\n"
                                   "throw.csv,cy,early,1,0\n"
                                   "throw.csv,cy,early,1,0\n"
                                   "throw.csv,cy,late,1,\n"
                                   "throw.csv,cy,late,1,\n");
}
