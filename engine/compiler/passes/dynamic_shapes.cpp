#include "compiler/passes/passes.h"

namespace stagescope::passes {
namespace {

// In Intel's compiler these passes serve shapes that are known only at run time. Our front end makes those ordinary
// tensors, so nothing is left for them to do; they keep their places so that the timeline lines up with Intel's dumps.
void leaveStaticGraph(PassContext& /*context*/) {}

} // namespace

const Pass convertShapeNotation{"convertShapeNotation",
                                "Reverses the axes of shapes that are computed at run time. A static network has none.",
                                leaveStaticGraph};
const Pass mergeEltwiseAndReLUDynamic{"mergeEltwiseAndReLUDynamic",
                                      "Merges activations into element-wise stages early if shapes are computed at run "
                                      "time. A static network waits for the later pass.",
                                      leaveStaticGraph,
                                      [](const CompileOptions& options) { return options.earlyEltwiseReluFusion; }};
const Pass propagateDynamism{
    "propagateDynamism", "Gives inserted stages the shapes that are computed at run time. A static network has none.",
    leaveStaticGraph};

} // namespace stagescope::passes
