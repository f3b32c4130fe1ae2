#pragma once

#include "core/error.h"
#include "network/reading.h"

namespace stagescope {

/// A file leaves sizes of its inputs open, and the user has not given them.
class OpenSizes : public InputError {
public:
    OpenSizes(Message message, std::map<std::string, Shape> inputs)
        : InputError(std::move(message)), inputs_(std::move(inputs)) {}

    /// By name, each input whose shape has a kOpenSize.
    const std::map<std::string, Shape>& inputs() const { return inputs_; }

private:
    std::map<std::string, Shape> inputs_;
};

} // namespace stagescope
