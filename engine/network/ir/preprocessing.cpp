#include "network/ir/preprocessing.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/graph_reader.h"
#include "network/ir/xml.h"
#include "network/math/movement.h"

#include <algorithm>
#include <set>

namespace stagescope::ir {
namespace {

/// Without a name, the element is about the image.
LayerId inputOf(const Network& network, std::string_view name) {
    std::vector<LayerId> inputs = network.layersOfType("Parameter");
    std::erase_if(inputs, [&](LayerId id) { return !name.empty() && network.layer(id).name != name; });
    require<InputError>(!inputs.empty(), "its mean is for \"{0}\", which is not an input", name);
    return std::ranges::min(inputs, {}, [&](LayerId id) {
        return std::pair(network.port({id}).shape().size() != 4, network.layer(id).name);
    });
}

Tensor joinedMeans(const Layer& input, const std::map<std::int64_t, Attributes>& means, Precision precision,
                   Weights& weights) {
    const Shape& shape = input.outputs[0].shape();
    const Shape plane = math::chained({{1}, math::subShape(shape, shape.size() == 3 ? 1 : 2)});
    std::vector<Tensor> parts;
    for (std::int64_t channel = 0; channel < shape[shape.size() - plane.size()]; ++channel) {
        require<InputError>(means.contains(channel), "input {0} has no mean for channel {1}", input.name, channel);
        const Attributes& mean = means.at(channel);
        if (!mean.has("size")) {
            parts.push_back(Tensor::fromFloats(Shape(plane.size(), 1), {mean.real("value")}));
            continue;
        }
        const std::int64_t size = mean.integer("size");
        require<InputError>(size == elementCount(plane) * static_cast<std::int64_t>(sizeOf(precision)),
                            "the mean image does not fit input {0}, of shape {1}", input.name, toString(shape));
        parts.push_back(weights.tensor(precision, plane, mean.integer("offset"), size).converted(Precision::FP32));
    }
    return math::concat(parts, 0);
}

void scaleInput(Network& network, LayerId input, float scale) {
    const std::string name = network.layer(input).name;
    Layer power{.name = name + "@stdScale", .type = "Power", .opset = kLegacyOpset, .sourceLayers = {name}};
    power.attributes = {{"power", "1"}, {"shift", "0"}};
    power.attributes.set("scale", scale);
    power.outputs = network.layer(input).outputs;
    const LayerId id = network.add(std::move(power));
    network.redirect({input}, {id});
    network.setInputs(id, {{input}});
}

} // namespace

void readPreprocessing(Network& network, pugi::xml_node element, Weights& weights) {
    std::map<std::int64_t, Attributes> means;
    std::set<float> scales;
    for (const pugi::xml_node channel : element.children("channel")) {
        if (const pugi::xml_node mean = channel.child("mean"))
            means[attributesOf(channel).integer("id", std::ssize(means))] = attributesOf(mean);
        scales.insert(attributesOf(channel.child("scale")).real("value", 1));
    }
    // As in Intel's plugin, a scale counts only beside a mean, and only in an old IR.
    if (means.empty())
        return;
    const Attributes header = attributesOf(element);
    const LayerId input = inputOf(network, trimmed(header.text("reference-layer-name", "")));
    network.edit(input).blobs["mean"] =
        joinedMeans(network.layer(input), means, precisionFrom(header.text("mean-precision", "FP32")), weights);
    if (network.irVersion >= kFirstOpsetVersion)
        return;
    require<InputError>(scales.size() == 1,
                        "the channels of input {0} have different scales, which the stick cannot apply",
                        network.layer(input).name);
    if (*scales.begin() != 1)
        scaleInput(network, input, *scales.begin());
}

} // namespace stagescope::ir
