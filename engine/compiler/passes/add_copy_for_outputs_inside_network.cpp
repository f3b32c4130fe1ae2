#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/movement.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    Rewriter& edit = context.edit;
    for (const DataRef output : context.graph.dataOf(DataUsage::Output)) {
        if (output.useCount() == 0)
            continue;
        edit.because(msg("output {0} is also read by {1}, which may need another layout", output->name,
                         output.consumers().front()->name),
                     {output.producer()});
        const DataRef inner = addTwin(edit, output, "@intermediate");
        edit.setOutput(output.producer(), producerPort(output), inner);
        edit.redirectUses(output, inner);
        stages::addCopy(edit, output->name + "@copy-to-output", inner, output);
    }
}

} // namespace

const Pass addCopyForOutputsInsideNetwork{
    "addCopyForOutputsInsideNetwork", "Gives each network output that other stages read a separate tensor and a Copy.",
    run};

} // namespace stagescope::passes
