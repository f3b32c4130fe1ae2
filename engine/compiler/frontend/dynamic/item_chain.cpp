#include "compiler/frontend/dynamic/item_chain.h"

#include "network/open/marks.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope::dynamic {
namespace {

using rewrites::Value;

bool hasOnlyOpenBatch(Value value) {
    return value.network().port(value.port()).parameters.integers(open::kOpenAxes) == Shape{0};
}

/// The last four are here for the sums and products that they will become.
bool joinsLoop(Value value) {
    return needsLoop(value) || (value.is("ConvolutionBackpropData", "Add", "Multiply", "Minimum", "Maximum", "ReLU",
                                         "Clamp", "Subtract", "Divide", "Negative", "BatchNormInference") &&
                                hasOnlyOpenBatch(value));
}

} // namespace

bool needsLoop(Value value) {
    return (value.is("Convolution", "GroupConvolution") ||
            (value.is("MatMul") && value.rank() == 3 && computedInputOf(value) == value.input())) &&
           hasOnlyOpenBatch(value);
}

Value computedInputOf(Value value) {
    std::vector<Value> inputs = value.inputs();
    std::erase_if(inputs, [](Value input) { return static_cast<bool>(constantValue(input.network(), input.port())); });
    return inputs.size() == 1 ? inputs[0] : Value();
}

std::vector<Value> itemChainAround(Value value) {
    std::vector chain{value};
    for (Value input = computedInputOf(value); !input || joinsLoop(input); input = computedInputOf(input)) {
        if (!input.ifReadOnce())
            return {};
        chain.insert(chain.begin(), input);
    }
    while (true) {
        std::vector<Value> readers = chain.back().readers();
        std::erase_if(readers, [](Value reader) { return reader.is("Result"); });
        if (readers.empty() || !std::ranges::all_of(readers, joinsLoop))
            return chain;
        if (!chain.back().ifReadOnce() || !computedInputOf(readers[0]))
            return {};
        chain.push_back(readers[0]);
    }
}

} // namespace stagescope::dynamic
