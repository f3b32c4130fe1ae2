#pragma once

#include "core/error.h"
#include "core/tensor.h"

#include <filesystem>

namespace stagescope {
class Network;
}

namespace stagescope::ir {

/// The .bin that has the model's name, in any case. It may not exist.
std::filesystem::path weightsBeside(const std::filesystem::path& model);

/// Whether the network's weights are missing, or one of its remarks is Weights::doubt().
bool wantsOtherWeights(const Network& network);

/// What an XML says of its .bin, going by every element that names a place in it.
struct WeightsExtent {
    /// Where the last constant ends.
    std::int64_t end = 0;
    /// The sizes of all constants, added up. Constants may share their bytes.
    std::int64_t total = 0;
};

/// The fault of the file as a whole, and not of the layer that asked for it.
class UnusableWeights : public InputError {
public:
    using InputError::InputError;
};

/// The .bin of an IR. It is read when first needed, because a network without constants may have none.
class Weights {
public:
    Weights(std::filesystem::path path, WeightsExtent described, bool optional)
        : path_(std::move(path)), described_(described), optional_(optional) {}

    /// The values at `offset`, for which the XML reserves `size` bytes. They share the file's buffer if aligned.
    /// If an optional file is missing, all their bits are set: NaN equals nothing, and taints all that it meets.
    Tensor tensor(Precision precision, const Shape& shape, std::int64_t offset, std::int64_t size);

    /// Whether tensor() has given stand-ins.
    bool areMissing() const { return static_cast<bool>(standIns_); }
    /// Set if the file is longer than the XML says. An XML that was cut by hand is a harmless cause of that.
    std::optional<Message> doubt() const;

private:
    void load();
    Tensor standIn(Precision precision, const Shape& shape);

    std::filesystem::path path_;
    WeightsExtent described_;
    bool optional_;
    std::shared_ptr<Tensor> file_;
    std::shared_ptr<Tensor> standIns_;
};

} // namespace stagescope::ir
