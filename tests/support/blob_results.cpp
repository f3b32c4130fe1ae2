#include "support/blob_results.h"

#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "exec/simulator.h"
#include "support/tensors.h"

#include <cstring>

namespace stagescope::test {

NamedTensors referenceOutputs(const Network& network, const NamedTensors& inputs) {
    return makeReference()->run({std::make_shared<Network>(network)}, {inputs}, {}).outputs;
}

NamedTensors blobOutputs(const Network& network, const NamedTensors& inputs, const CompileOptions& options) {
    Compilation compilation(std::make_shared<Network>(network), options);
    if (const auto& failure = compilation.runAll()->failure)
        throw CompileError(*failure);
    const std::vector<std::byte> bytes = writeBlob(compilation.runAll()->graph);
    Tensor file(Precision::U8, {std::ssize(bytes)});
    std::memcpy(file.bytes(), bytes.data(), bytes.size());
    return simulate(readBlob(file, "model.blob"), inputs, {.arithmetic = Arithmetic::Nearest});
}

std::string outputsOffBy(double bound, const NamedTensors& actual, const NamedTensors& expected) {
    std::string names;
    for (const auto& [name, values] : expected)
        if (const double error = relativeError(actual.at(name), values); !(error <= bound))
            names += name + " " + std::to_string(error) + "; ";
    return names;
}

} // namespace stagescope::test
