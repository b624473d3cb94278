/* The CSV of --frames: a row for each thing at each tick. */
#pragma once

#include "core/model/frame.h"
#include "sim/base/output.h"

typedef struct FrameWriter FrameWriter;

/* Writes the header. */
FrameWriter *frame_writer_new(Output *output, const VrScene *scene);
void frame_writer_free(FrameWriter *writer);

void frame_writer_add(FrameWriter *writer, int64_t tick, double time, const VrFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrameWriter, frame_writer_free)
