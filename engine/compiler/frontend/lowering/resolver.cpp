#include "compiler/frontend/lowering/counting.h"

#include "compiler/faults/table.h"
#include "network/open/marks.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

/// The stage that wrote `old` writes `successor` instead.
void takeOver(Rewriter& edit, DataRef old, DataRef successor) {
    const std::vector<DataRef> outputs = old.producer().outputs();
    edit.setOutput(old.producer(), static_cast<int>(std::ranges::find(outputs, old) - outputs.begin()), successor);
}

DataRef madeOutput(Rewriter& edit, DataRef shape, const std::string& name) {
    const DataRef output = edit.addData(name, shape->desc, DataUsage::Output);
    edit.setSourceTensor(output, shape->sourceTensor);
    edit.redirectUses(shape, output);
    takeOver(edit, shape, output);
    for (const DataRef data : shape.shaped())
        edit.setShapeEdge(data, ShapeEdge{output.id()});
    return output;
}

} // namespace

void lowerResolver(const Lowering& layer) {
    layer.expectPorts(2, 1);
    const DataRef output = layer.output();
    DataRef shape = layer.input(1);
    require(layer.input().producer() && shape.producer(), "no stage writes the shape of {0}", output->name);
    takeOver(layer.edit, layer.input(), output);
    if (output.is(DataUsage::Output) && shape.is(DataUsage::Output))
        layer.strikes(Fault::SharedShape);
    else if (output.is(DataUsage::Output))
        shape = madeOutput(layer.edit, shape, output->name + open::kShapeSuffix);
    layer.edit.setShapeEdge(output, ShapeEdge{shape.id()});
}

} // namespace stagescope::lowering
