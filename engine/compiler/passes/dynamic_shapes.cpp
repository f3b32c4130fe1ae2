#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "core/error.h"
#include "network/math/axes.h"
#include "network/open/marks.h"
#include "stages/eltwise.h"
#include "stages/indexing.h"
#include "stages/movement.h"
#include "stages/post_ops.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

void reverseShape(Rewriter& edit, DataRef shape) {
    edit.because(msg("the device reads the sizes in {0} innermost first", shape->name), {shape.producer()});
    const DataRef reversed = edit.duplicate(shape, "@converted-notation");
    const int rank = shape->desc.elementCount();
    Shape backwards = math::axisRange(0, rank);
    std::ranges::reverse(backwards);
    const DataRef indices = edit.addConstant(shape->name + "@gather-indices", shape->desc,
                                             Tensor::fromIntegers({rank}, backwards, Precision::I32));
    const StageRef gather =
        edit.addStage(Gather, shape->name + "@convert-notation", {shape, indices}, {reversed}, GatherParams{Dim::C});
    for (const DataRef data : shape.shaped())
        edit.setShapeEdge(data, ShapeEdge{reversed.id(), ShapeEdge::Notation::Device});
    // A stage that counts gives its shape itself, so it is the readers that wait.
    for (const DataRef data : reversed.shaped())
        if (data.producer() == shape.producer())
            for (const StageRef reader : data.consumers())
                edit.await(reader, gather);
}

void convertNotation(PassContext& context) {
    for (const DataRef data : context.graph.allData())
        if (!data->shaped.empty())
            reverseShape(context.edit, data);
}

void passOnShape(Rewriter& edit, StageRef stage, DataRef input) {
    const DataRef output = stage.output();
    require(input->desc.dims == output->desc.dims, "stage {0} cannot pass the shape of {1} on to {2}", stage->name,
            input->name, output->name);
    edit.because(msg("{0} has the true shape of {1}", output->name, input->name), {stage});
    edit.setShapeEdge(output, input->shapeEdge);
    if (!output.is(DataUsage::Output))
        return;
    const DataRef shape = input.shapeHolder().producer().input();
    addCopy(edit, "copy-for-dynamic-output", shape,
            edit.addData(output->name + open::kShapeSuffix, shape->desc, DataUsage::Output));
}

void propagate(PassContext& context) {
    for (const StageRef stage : context.graph.stages()) {
        if (!isOneOf(stage, {&Convert, &Copy, &Power, &Prod}) || stage.output()->shapeEdge)
            continue;
        for (const DataRef input : stage.inputs())
            if (input->shapeEdge && !stage.output()->shapeEdge)
                passOnShape(context.edit, stage, input);
    }
}

} // namespace

const Pass convertShapeNotation{"convertShapeNotation",
                                "Reverses the axes of shapes that are computed at run time. A static network has none.",
                                convertNotation};
const Pass propagateDynamism{
    "propagateDynamism", "Gives inserted stages the shapes that are computed at run time. A static network has none.",
    propagate};

} // namespace stagescope::passes
