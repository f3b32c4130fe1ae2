#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

/// The input as the network's layers see it: after the conversion to FP16 that the front end added, if there is one.
DataRef asFp16(DataRef input) {
    const StageRef reader = input.soleConsumer();
    const bool wasConverted = input->desc.type == Precision::U8 || input->desc.type == Precision::FP32;
    return wasConverted && isOneOf(reader, {&stages::Convert}) && reader.output()->sourceTensor == input->sourceTensor
               ? reader.output()
               : input;
}

void run(PassContext& context) {
    for (const DataRef port : context.graph.dataOf(DataUsage::Input)) {
        const DataRef input = asFp16(port);
        if (input.rank() < 3 || input.rank() > 4 || input.order().at(0) == Dim::C)
            continue;
        const DimsOrder order = input.order().withDimAt(Dim::C, 0);
        const std::vector<StageRef> readers = input.consumers();
        context.edit.because(
            msg("without the hardware engine, stages are fastest with {0} in order {1}", port->name, toString(order)),
            {readers.begin(), readers.begin() + std::min<std::ptrdiff_t>(std::ssize(readers), 1)});
        const DataRef reordered = addTwin(context.edit, input, "@intermediate", input->desc.withOrder(order));
        context.edit.redirectUses(input, reordered);
        stages::addReorder(context.edit, input->name + "@reorder=" + toString(order), input, reordered);
    }
}

} // namespace

const Pass reorderInputsToChannelMinor{
    "reorderInputsToChannelMinor", "Puts the channels of each input innermost, which suits the SHAVE kernels.", run,
    [](const CompileOptions& options) { return !options.hardware && !options.disableReorder; }};

} // namespace stagescope::passes
