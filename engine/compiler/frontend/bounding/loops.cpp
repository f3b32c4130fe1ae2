#include "network/building/loops.h"
#include "compiler/frontend/bounding/bounding.h"
#include "compiler/frontend/legalize/spelling.h"

namespace stagescope::rewrites {
namespace {

void writeOut(Editor& edit, Value loop) {
    legalize::Spelling spelling(
        edit, loop,
        msg("a blob cannot leave a loop, so {0} is written out for every turn that it may take", loop.name()));
    legalize::Terms inputs;
    for (const Value input : loop.inputs())
        inputs.push_back(spelling.termOf(input));
    const legalize::Terms outputs = building::writtenOut(Layer(loop.layer()), inputs);
    spelling.replaceBy(outputs);
}

} // namespace

void writeOutLoops(Editor& edit) {
    edit.sweep({{"Loop", writeOut, kAlsoOpen}});
}

} // namespace stagescope::rewrites
