#include "sim/formats/attempts.h"

#include "sim/base/csv_writer.h"
#include "sim/base/json_fields.h"
#include "sim/formats/names.h"

static void add_thing(cJSON *json, const char *key, const VrScene *scene, VrThing thing)
{
    g_autofree char *id = thing_id(scene, thing);
    json_add_text(json, key, id);
}

static const char *target_id(const VrScene *scene, int target)
{
    return target == VR_NONE ? NULL : scene->targets[target].id;
}

static double degrees_above_level(Vec3 velocity)
{
    double level_speed = sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    return vr_degrees(vr_atan2(velocity.y, level_speed));
}

static void add_identity(cJSON *json, const VrScene *scene, const VrAttempt *attempt)
{
    json_add_figure(json, "attempt", attempt->number);
    json_add_figure(json, "time", attempt->time);
    json_add_text(json, "hand",
                  attempt->hand == VR_NO_HAND ? NULL : vr_device_names[attempt->hand]);
    add_thing(json, "item", scene, attempt->item);
    json_add_text(json, "weapon", vr_kind_names[attempt->weapon]);
}

static void add_outcome(cJSON *json, const VrScene *scene, const VrAttempt *attempt)
{
    json_add_text(json, "intended", target_id(scene, attempt->intended_target));
    json_add_text(json, "hitTarget", target_id(scene, attempt->hit_target));
    cJSON_AddBoolToObject(json, "hit", attempt->hit);
    cJSON_AddBoolToObject(json, "scored", attempt->scored);
    add_thing(json, "struck", scene, attempt->struck);
    json_add_figure(json, "damage", attempt->damage);
    json_add_figure(json, "missDistance", attempt->miss_distance);
    json_add_figure(json, "errorRight", attempt->error_right);
    json_add_figure(json, "errorUp", attempt->error_up);
    json_add_figure(json, "errorLong", attempt->error_long);
    json_add_figure(json, "radialError", attempt->radial_error);
    json_add_figure(json, "angularError", attempt->angular_error);
}

static void add_flight(cJSON *json, const VrAttempt *attempt)
{
    json_add_figure(json, "handSpeed", attempt->hand_speed);
    json_add_figure(json, "releaseSpeed", vec3_length(attempt->release_velocity));
    json_add_figure(json, "releaseAngle", degrees_above_level(attempt->release_velocity));
    json_add_figure(json, "flightTime", attempt->flight_time);
    json_add_figure(json, "range", attempt->range);
    cJSON_AddItemToObject(json, "releasePosition", json_vector(attempt->release_position));
    cJSON_AddItemToObject(json, "releaseVelocity", json_vector(attempt->release_velocity));
    cJSON_AddItemToObject(json, "endPosition", json_vector(attempt->end_position));
}

cJSON *attempt_json(const VrModel *model, const VrAttempt *attempt)
{
    cJSON *json = cJSON_CreateObject();
    add_identity(json, model->scene, attempt);
    add_outcome(json, model->scene, attempt);
    add_flight(json, attempt);
    cJSON_AddBoolToObject(json, "assisted", attempt->assisted);
    cJSON_AddBoolToObject(json, "inferred",
                          model->track->releases_inferred && attempt->hand != VR_NO_HAND);
    cJSON_AddBoolToObject(json, "trackingLost", attempt->tracking_lost);
    return json;
}

cJSON *attempts_json(const VrModel *model, const VrAttempt *attempts, size_t count)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t index = 0; index < count; index++) {
        cJSON_AddItemToArray(list, attempt_json(model, &attempts[index]));
    }
    return list;
}

/* A vector takes three columns. */
static void add_titles(GString *csv, const cJSON *member)
{
    if (!cJSON_IsArray(member)) {
        csv_add_text(csv, member->string);
        return;
    }
    for (const char *axis = "XYZ"; *axis; axis++) {
        g_autofree char *title = g_strdup_printf("%s%c", member->string, *axis);
        csv_add_text(csv, title);
    }
}

static void add_cells(GString *csv, const cJSON *member)
{
    if (!cJSON_IsArray(member)) {
        csv_add_json(csv, member);
    }
    const cJSON *coordinate = NULL;
    cJSON_ArrayForEach (coordinate, member) {
        csv_add_json(csv, coordinate);
    }
}

static void write_line(GString *csv, const VrModel *model, const VrAttempt *attempt,
                       void (*add)(GString *csv, const cJSON *member))
{
    g_autoptr(cJSON) json = attempt_json(model, attempt);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, json) {
        add(csv, member);
    }
    csv_end_row(csv);
}

void attempt_write_header(GString *csv)
{
    const VrModel no_model = {.scene = &(VrScene){0}, .track = &(VrTrack){0}};
    const VrAttempt blank = {.hit_target = VR_NONE, .intended_target = VR_NONE};
    write_line(csv, &no_model, &blank, add_titles);
}

void attempt_write_row(GString *csv, const VrModel *model, const VrAttempt *attempt)
{
    write_line(csv, model, attempt, add_cells);
}
