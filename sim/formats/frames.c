#include "sim/formats/frames.h"

#include "sim/base/csv_writer.h"
#include "sim/formats/roster.h"

struct FrameWriter {
    Output *output;
    Roster roster;  /* each note is a Line */
    GString *clock; /* the tick's own cells */
    GString *spare; /* takes turns with the lines' texts */
};

/* A thing's row from its id on. Formatting numbers is most of the work, so cells are reused. */
typedef struct {
    GString *text;
    size_t starts[VR_FIELD_COUNT + 1]; /* of each field's cell, and the end */
} Line;

static void free_line(void *note)
{
    Line *line = note;
    g_string_free(line->text, TRUE);
    g_free(line);
}

FrameWriter *frame_writer_new(Output *output, const VrScene *scene)
{
    GString *csv = output_text(output);
    csv_add_texts(csv, (const char *[]){"tick", "time", "id", "state", NULL});
    csv_add_texts(csv, vr_field_names);
    csv_end_row(csv);
    FrameWriter *writer = g_new(FrameWriter, 1);
    *writer =
        (FrameWriter){output, roster_new(scene, free_line), g_string_new(NULL), g_string_new(NULL)};
    return writer;
}

void frame_writer_free(FrameWriter *writer)
{
    roster_clear(&writer->roster);
    g_string_free(writer->clock, TRUE);
    g_string_free(writer->spare, TRUE);
    g_free(writer);
}

static void copy_cells(GString *text, const Line *line, size_t start, size_t end)
{
    g_string_append_len(text, line->text->str + start, (gssize)(end - start));
}

static Line format_line(GString *text, const Member *member, const Line *old)
{
    Line line = {g_string_truncate(text, 0), {0}};
    if (member->is_reshaped) {
        csv_add_text(text, member->id);
        csv_add_text(text, member->row.state);
    } else {
        copy_cells(text, old, 0, old->starts[0]);
    }
    for (unsigned field = 0; field < VR_FIELD_COUNT; field++) {
        line.starts[field] = text->len;
        if (member->is_reshaped || (member->changed >> field & 1U)) {
            csv_add_number(text, vr_row_has(&member->row, field) ? member->row.values[field] : NAN);
        } else {
            copy_cells(text, old, old->starts[field], old->starts[field + 1]);
        }
    }
    line.starts[VR_FIELD_COUNT] = text->len;
    return line;
}

static const Line *current_line(FrameWriter *writer, Member *member)
{
    if (member->is_new) {
        member->note = g_memdup2(&(Line){.text = g_string_new(NULL)}, sizeof(Line));
    }
    Line *line = member->note;
    if (member_has_changed(member)) {
        Line fresh = format_line(writer->spare, member, line);
        writer->spare = line->text;
        *line = fresh;
    }
    return line;
}

void frame_writer_add(FrameWriter *writer, int64_t tick, double time, const VrFrame *frame)
{
    roster_update(&writer->roster, frame);
    csv_add_integer(g_string_truncate(writer->clock, 0), tick);
    csv_add_number(writer->clock, time);
    GString *csv = output_text(writer->output);
    for (size_t index = 0; index < writer->roster.present.count; index++) {
        const Line *line = current_line(writer, writer->roster.present.at[index]);
        g_string_append_len(csv, writer->clock->str, (gssize)writer->clock->len);
        copy_cells(csv, line, 0, line->text->len);
        csv_end_row(csv);
        output_drain(writer->output);
    }
}
