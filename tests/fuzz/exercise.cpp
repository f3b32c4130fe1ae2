#include "blob/reader.h"
#include "blob/writer.h"
#include "compiler/compilation.h"
#include "exec/target.h"
#include "fuzz/networks.h"

#include <ctime>
#include <utility>

namespace stagescope::fuzz {
namespace {

/// A large network may honestly take long to compile. What matters is that a user can stop it.
constexpr std::clock_t kPatience = CLOCKS_PER_SEC / 4;

/// A Compilation reports any exception as the failure of its pass. This keeps those that are not the engine's own.
struct WatchedPass {
    static inline const Pass* current = nullptr;
    static inline std::exception_ptr stray;

    static void run(PassContext& context) {
        try {
            current->run(context);
        } catch (const Error&) {
            throw;
        } catch (...) {
            stray = std::current_exception();
        }
    }
};

Graph compile(const std::shared_ptr<const Network>& network, const CompileOptions& options, const Progress& progress) {
    const std::vector<Pass> passes = standardPipeline(options);
    std::vector<Pass> watched = passes;
    for (Pass& pass : watched)
        pass.run = WatchedPass::run;
    Compilation compilation(network, options, watched);
    while (!compilation.finished()) {
        WatchedPass::current = &passes[compilation.snapshots().size()];
        compilation.step(progress);
        if (WatchedPass::stray)
            std::rethrow_exception(std::exchange(WatchedPass::stray, nullptr));
    }
    const Snapshot& last = *compilation.snapshots().back();
    if (last.failure)
        throw CompileError(*last.failure);
    return last.graph;
}

bool isSmall(const Network& network) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.body != nullptr && !isSmall(layer.body->network))
            return false;
        for (const Port& port : layer.outputs)
            if (elementCount(port.shape()) > kMostElementsToRun)
                return false;
    }
    return true;
}

void runOnReference(const std::shared_ptr<const Network>& network, const Progress& progress) {
    RunRequest request;
    for (const LayerId id : network->layersOfType("Parameter"))
        request.inputs[network->layer(id).name] = inputValues(network->port({id}).shape());
    makeReference()->run({network, {}}, request, progress);
}

} // namespace

void expectReadable(std::vector<std::byte> blob) {
    const auto owner = std::make_shared<std::vector<std::byte>>(std::move(blob));
    try {
        readBlob(Tensor(Precision::U8, {std::ssize(*owner)}, {owner, owner->data()}), "that was written");
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

void exercise(const Network& network, const CompileOptions& options) {
    const auto shared = std::make_shared<const Network>(network);
    const Progress progress{.cancelled = [end = std::clock() + kPatience] { return std::clock() > end; }};
    std::exception_ptr refusal;
    try {
        if (isSmall(network))
            runOnReference(shared, progress);
    } catch (const Error&) {
        // The compiler takes some networks that the reference does not.
        refusal = std::current_exception();
    }
    expectReadable(writeBlob(compile(shared, options, progress)));
    if (refusal)
        std::rethrow_exception(refusal);
}

Tensor inputValues(const Shape& shape) {
    constexpr std::array kValues{0.0F, 1.0F, 0.5F, 3.0F, 2.0F, 0.25F, -2.0F, 0.0F, 1.0F, 6.0F, 0.75F};
    Tensor tensor = Tensor::uninitialized(Precision::FP32, shape);
    std::size_t next = 0;
    for (float& value : tensor.values<float>())
        value = kValues[next++ % kValues.size()];
    return tensor;
}

} // namespace stagescope::fuzz
