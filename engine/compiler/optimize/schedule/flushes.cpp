#include "compiler/optimize/schedule/flushes.h"

#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "stages/hardware.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope::scheduling {

using namespace stages;

namespace {

/// Whether the views that are read out of the data could have these strides. A reshaped view has its own.
bool viewsAccept(DataRef data, const DimValues& strides) {
    return std::ranges::all_of(data.children(), [&](DataRef view) {
        return view->view->kind != View::Kind::Region ||
               (view->strideRules.metBy(view->desc, strides) && viewsAccept(view, strides));
    });
}

} // namespace

void addFlushes(Rewriter& edit) {
    for (const StageRef stage : edit.graph().stagesOf(MyriadXHwOp)) {
        const DataRef output = stage.output();
        const std::vector<StageRef> readers = output.consumers();
        const auto copy = std::ranges::find_if(readers, [&](StageRef reader) {
            return reader.is(Copy) && passes::couldWriteInPlace(reader) &&
                   viewsAccept(output, reader.output().strides()) &&
                   reader.output().offsetInRoot() % kHardwareAlignment == 0;
        });
        if (copy != readers.end()) {
            edit.because(msg("{0} has the same values as {1}", copy->output()->name, output->name), {stage});
            for (const Use use : output.uses())
                if (use.stage != *copy)
                    edit.setInput(use.stage, use.port, copy->output());
            for (const DataRef child : output.children()) {
                View view = child->view.value();
                view.parent = copy->output().id();
                edit.setView(child, view);
            }
            continue;
        }
        edit.because(msg("the hardware engine writes to CMX, where {0} has no place", output.root()->name), {stage});
        const DataRef inner = passes::addTwin(edit, output, "@intermediate");
        edit.setOutput(stage, 0, inner);
        edit.requireStrides(inner, hardwareStrides(inner->desc));
        addCopy(edit, stage->name + (output.root().is(DataUsage::Output) ? "@flush-output" : "@move-to-DDR"), inner,
                output);
    }
}

void dropFlush(Rewriter& edit, StageRef flush) {
    const StageRef writer = flush.input().producer();
    const DataRef output = flush.output();
    edit.because(msg("{0} fits in CMX, so {1} can write straight into it", output.root()->name, writer->name), {flush});
    if (output->sourceTensor.empty())
        edit.setSourceTensor(output, flush.input()->sourceTensor);
    edit.remove(flush);
    edit.setOutput(writer, 0, output);
}

} // namespace stagescope::scheduling
