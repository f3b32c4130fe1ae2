#include "analysis/input_range.h"

#include "analysis/metrics.h"
#include "core/half.h"
#include "network/executor.h"
#include "network/math/movement.h"
#include "network/math/normalization.h"
#include "network/math/reduction.h"
#include "network/operations.h"
#include "network/surgery.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// How many convolutions deep the first layers go.
constexpr int kFirstLayers = 6;
/// Values that reach past this are pixels.
constexpr double kLeastPixel = 16;
constexpr std::int64_t kLeastExtent = 64;

bool isConvolution(const Layer& layer) {
    return layer.type == "Convolution" || layer.type == "GroupConvolution";
}

/// The layers after one input, as far as kFirstLayers convolutions, and the tensors that the warnings go by.
struct Front {
    Network network;
    /// What the first convolution reads, and its result after any bias and batch normalisation.
    PortId pixels, features;
};

PortId afterLinearLayers(const Network& network, PortId port) {
    static const std::set<std::string_view> linear{"Add",        "Subtract",           "Multiply",          "Divide",
                                                   "ScaleShift", "BatchNormInference", "BatchNormalization"};
    for (auto readers = network.readers(port); readers.size() == 1; readers = network.readers(port)) {
        if (!linear.contains(network.layer(readers[0].layer).type))
            break;
        port = {readers[0].layer, 0};
    }
    return port;
}

std::optional<Front> frontOf(const Network& network, LayerId input) {
    std::map<LayerId, int> depths{{input, 0}};
    std::set<LayerId> beyond;
    std::vector<std::string> ends;
    Front front{network};
    for (const LayerId id : network.executionOrder()) {
        const Layer& layer = network.layer(id);
        int depth = -1;
        bool runs = isKnownLayerType(layer) && !layer.outputs.empty();
        for (const PortId source : layer.inputs) {
            runs = runs && !beyond.contains(source.layer);
            if (depths.contains(source.layer))
                depth = std::max(depth, depths.at(source.layer) + (isConvolution(layer) ? 1 : 0));
        }
        if (!runs || depth > kFirstLayers)
            beyond.insert(id);
        if (beyond.contains(id) || depth < 0)
            continue;
        depths[id] = depth;
        if (isConvolution(layer) && front.pixels.layer < 0) {
            front.pixels = layer.inputs[0];
            front.features = afterLinearLayers(network, {id, 0});
        }
    }
    if (!depths.contains(front.features.layer))
        return std::nullopt;
    for (const auto& [id, depth] : depths)
        ends.push_back(network.tensorName({id, 0}));
    cutAt(front.network, ends);
    return front;
}

double rootMeanSquare(const Tensor& values) {
    const Tensor list = values.reshaped({std::ssize(values)});
    return math::reduce(math::Reduction::L2, list, {0}).floats()[0] / std::sqrt(static_cast<double>(values.size()));
}

/// How much the values vary across the picture, within their channels. Padding makes the border differ anyway.
double spreadOf(Tensor values) {
    for (int axis = 2; axis < values.rank(); ++axis) {
        const std::int64_t size = values.shape()[axis];
        values = math::sliceAxis(values, axis, {size / 8, size - size / 8 * 2});
    }
    return rootMeanSquare(math::mvn(values, math::axisRange(2, values.rank()), false, 0, math::Epsilon::InsideRoot));
}

struct Response {
    Metrics pixels;
    double size = 0, spread = 0;
    /// Whether the first convolution leaves enough of a picture to have a spread.
    bool hasExtent = false;
    double peak = 0;
    std::string peakLayer;
};

Response responseOf(const Front& front, const NamedTensors& inputs, const Progress& progress) {
    Executor::ByLayer parameters;
    for (const LayerId id : front.network.layersOfType("Parameter"))
        parameters[id] = inputs.at(front.network.layer(id).name);
    Response response;
    const auto observe = [&](PortId port, const Tensor& values) {
        const Metrics range = measure(values, values);
        if (port == front.pixels)
            response.pixels = range;
        if (port == front.features) {
            response.size = rootMeanSquare(values);
            response.hasExtent = elementCount(math::subShape(values.shape(), 2)) >= kLeastExtent;
            response.spread = spreadOf(values);
        }
        if (isFloating(values.precision()) && range.trustedPeak() > response.peak) {
            response.peak = range.trustedPeak();
            response.peakLayer = front.network.layer(port.layer).name;
        }
    };
    Executor(front.network, progress).run(parameters, observe, progress);
    return response;
}

std::optional<Finding> judge(const std::string& input, const Metrics& range, const Response& response,
                             const std::string& firstLayer) {
    // A trained first layer gives values of about 1, unless the network takes its pixels unscaled around their mean.
    constexpr double kRaisedFeatures = 4, kLargeFeatures = 20, kFaintFeatures = 0.03;
    constexpr double kNearOverflow = kHalfMax / 4;
    Finding finding{.severity = Severity::Warning, .kind = "input-range", .layer = input, .pass = "source"};
    const bool getsPixels = response.pixels.trustedPeak() > kLeastPixel;
    if (getsPixels && response.size > kRaisedFeatures && response.peak > kNearOverflow)
        finding.message = msg("input {0}, from {1} to {2}, looks too large for the network: as early as {3} the values "
                              "reach {4}, and FP16 ends at 65504",
                              input, range.min, range.max, response.peakLayer, response.peak);
    else if (getsPixels && response.pixels.min >= 0 && response.size > kLargeFeatures)
        finding.message = msg("input {0}, from {1} to {2}, looks too large for the network: it reaches the first "
                              "convolution unscaled, and {3} gives values of about {4} where about 1 is usual",
                              input, range.min, range.max, firstLayer, std::round(response.size));
    if (!finding.message.empty()) {
        finding.remedy = msg("Give the mean and scale that the network was trained with. Most PyTorch classifiers take "
                             "RGB, with the means 123.675,116.28,103.53 and the scales 58.395,57.12,57.375.");
        finding.remedies.candidates = {edits::ScaleInput{input, 0, 255}, edits::ScaleInput{input, 127.5, 127.5}};
        return finding;
    }
    if (!response.hasExtent || range.max <= range.min || response.spread >= kFaintFeatures * response.size)
        return std::nullopt;
    finding.message = msg("input {0}, from {1} to {2}, looks too small for the network: {3} gives nearly the same "
                          "values all over the picture",
                          input, range.min, range.max, firstLayer);
    finding.remedy = msg("If the network does its own scaling, give it unscaled pixels in 0..255.");
    return finding;
}

} // namespace

std::vector<Finding> inputRangeFindings(const Network& network, const NamedTensors& inputs, const Progress& progress) {
    std::vector<Finding> findings;
    for (const LayerId id : network.hasWeights ? network.layersOfType("Parameter") : std::vector<LayerId>()) {
        const std::string& name = network.layer(id).name;
        const std::optional<Front> front =
            colourAxis(network.port({id}).shape()) >= 0 ? frontOf(network, id) : std::nullopt;
        if (!front)
            continue;
        try {
            const Tensor& values = inputs.at(name);
            if (auto finding = judge(name, measure(values, values), responseOf(*front, inputs, progress),
                                     network.layer(front->features.layer).name))
                findings.push_back(std::move(*finding));
        } catch (const CompileError&) {
            continue; // a layer that cannot run is an error, which another finding reports
        }
    }
    return findings;
}

} // namespace stagescope
