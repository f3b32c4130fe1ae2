#include "compiler/passes/passes.h"

#include "stages/movement.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    Rewriter& edit = context.edit;
    for (const StageRef convert : context.graph.stagesOf(stages::Convert)) {
        const DataRef input = convert.input();
        const DataRef output = convert.output();
        if (output.is(DataUsage::Intermediate) && output.useCount() == 0 && output->shaped.empty()) {
            edit.because(msg("nothing reads {0}", output->name), {convert});
            edit.remove(convert);
        } else if (input->desc.type == output->desc.type) {
            edit.because(msg("{0} is {1} on the device already", input->name, deviceTypeName(input->desc.type)),
                         {convert});
            edit.remove(convert);
            if (output.is(DataUsage::Output))
                stages::addCopy(edit, convert->name + "@replaced-with-copy", input, output);
            else
                edit.redirectUses(output, input);
        }
    }
}

} // namespace

const Pass eliminateRedundantConversions{"eliminateRedundantConversions",
                                         "Removes conversions that change nothing, or whose result is not used.", run};

} // namespace stagescope::passes
