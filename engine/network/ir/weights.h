#pragma once

#include "core/error.h"
#include "core/tensor.h"

#include <filesystem>

namespace stagescope::ir {

/// The .bin that has the model's name, in any case. It may not exist.
std::filesystem::path weightsBeside(const std::filesystem::path& model);

/// The fault of the file as a whole, and not of the layer that asked for it.
class UnusableWeights : public InputError {
public:
    using InputError::InputError;
};

/// The .bin of an IR. It is read when first needed, because a network without constants may have none.
class Weights {
public:
    /// `described` is the end of the last constant that the XML places in the file.
    explicit Weights(std::filesystem::path path, std::int64_t described = 0, bool optional = false)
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
    std::int64_t described_;
    bool optional_;
    std::shared_ptr<Tensor> file_;
    std::shared_ptr<Tensor> standIns_;
};

} // namespace stagescope::ir
