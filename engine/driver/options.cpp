#include "driver/options.h"

namespace stagescope {

bool sameNetwork(ModelOptions left, ModelOptions right) {
    left.compile = right.compile;
    left.read.weightsOptional = right.read.weightsOptional;
    return left == right;
}

void forgetRanges(ModelOptions& options) {
    if (options.compile.rescale)
        options.compile.rescale->clear();
}

} // namespace stagescope
