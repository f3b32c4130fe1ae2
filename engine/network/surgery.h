#pragma once

#include "network/network.h"

// Changes that the user asks for before a network is compiled. They throw InputError if they do not fit it.
namespace stagescope {

/// Makes these layers, or single tensors of theirs, the only outputs, and removes all that they do not need.
void cutAt(Network& network, const std::vector<std::string>& names);

/// Keeps these layers and what follows them. Each other tensor that they read becomes an input of that tensor's name.
void cutBefore(Network& network, const std::vector<std::string>& names);

struct Preprocessing {
    bool reverseChannels = false;
    /// Empty, one value, or one for each channel as the network takes them.
    std::vector<float> mean;
    std::vector<float> scale;
};

/// Puts layers after a Parameter that reverse its channels, subtract the mean and divide by the scale.
void addPreprocessing(Network& network, LayerId parameter, const Preprocessing& steps);
/// An attribute of the first of those layers: the axis of the channels.
constexpr std::string_view kPreprocessingAxis = "preprocessing_axis";
bool hasPreprocessing(const Network& network);

/// A parameter of a port: the names that the framework had for the tensor, as an IR 11 lists them.
constexpr std::string_view kTensorAliases = "names";
/// Network::tensorName() of the tensor that has this name in the framework. Any other name is given back.
std::string tensorNameFor(const Network& network, const std::string& alias);

/// The axis of an image's 1 or 3 colours, for NCHW and NHWC shapes; otherwise -1.
int colourAxis(const Shape& shape);

/// The name that the host knows a Result's values by.
std::string outputName(const Network& network, const Layer& result);

} // namespace stagescope
