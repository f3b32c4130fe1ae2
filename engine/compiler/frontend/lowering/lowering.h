#pragma once

#include "compiler/faults/log.h"
#include "compiler/options.h"
#include "core/error.h"
#include "graph/rewriter.h"
#include "network/network.h"

namespace stagescope::lowering {

/// The constants that were made of layers' blobs, by the address of the blob's values.
using SharedBlobs = std::map<const std::byte*, DataRef>;

/// One legacy layer on its way to stages. The edits are already explained, and new stages get the layer as their
/// origin. A lowering that cannot go on throws CompileError with the cause alone ("its kernel is not 2-D"); the caller
/// adds the layer's name and takes back the stages that were made.
struct Lowering {
    Rewriter& edit;
    const CompileOptions& options;
    FaultLog& faults;
    const Layer& layer;
    std::vector<DataRef> inputs;
    /// Null where nothing reads the output.
    std::vector<DataRef> outputs;
    /// Set if loops were unrolled, which makes many layers with the same blobs.
    SharedBlobs* sharedBlobs = nullptr;

    const std::string& name() const { return layer.name; }
    const Attributes& attributes() const { return layer.attributes; }
    /// See FaultLog::strikes().
    bool strikes(Fault fault) const {
        return faults.strikes(fault, layer.sourceLayers.empty() ? name() : layer.sourceLayers[0]);
    }
    /// An attribute that must fit the blob's 32 bits.
    int integer(std::string_view key, std::optional<int> fallback = {}) const;
    std::vector<int> integers(std::string_view key) const;
    /// The value whose name, in any case, the attribute holds.
    template <typename Enum>
    Enum choice(std::string_view key, std::span<const std::string_view> names, Enum fallback) const {
        return attributes().has(key) ? static_cast<Enum>(indexOfChoice(key, names)) : fallback;
    }
    int indexOfChoice(std::string_view key, std::span<const std::string_view> names) const;

    /// These throw if there is no such port.
    DataRef input(int port = 0) const;
    DataRef output(int port = 0) const;
    void expectPorts(int inputCount, int outputCount) const;
    /// Fake data if there is no such output, or nothing reads it.
    DataRef outputOrFake(int port) const;
    std::vector<DataRef> outputsInUse() const;
    /// The values of an input that must be a constant.
    std::vector<std::int64_t> constantIntegers(int port) const;
    /// The dimension of `data` that an IR axis, which may count from the end, stands for.
    static Dim dimOf(DataRef data, std::int64_t axis);

    /// Throws if the layer has no such blob.
    const Tensor& blob(const std::string& key) const;
    /// Each call adds a flat FP16 constant, NAME@weights or NAME@biases. Absent biases are fake data.
    /// Ask for the weights first: constants lie in the blob in the order in which they were made.
    DataRef weights() const;
    DataRef biases() const;
    /// A flat FP16 constant with the layer's name and this suffix.
    DataRef addList(std::string_view suffix, const Tensor& values) const;

    /// One stage with the layer's name and all of its ports.
    StageRef addStage(const StageKind& kind, Params params = {}) const;
};

/// The stick can run the layer, but Stagescope cannot compile it.
class NotYetSupported : public CompileError {
public:
    using CompileError::CompileError;
};

/// Values that become FP16, by the rule for constants, when they are first needed.
Content halfContent(Tensor values);

void lowerConvolution(const Lowering& layer);
void lowerDeconvolution(const Lowering& layer);
void lowerPooling(const Lowering& layer);
void lowerFullyConnected(const Lowering& layer);

} // namespace stagescope::lowering
