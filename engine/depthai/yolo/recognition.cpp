#include "core/error.h"
#include "depthai/yolo/structure.h"
#include "network/operations.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace stagescope::depthai {
namespace {

using Values = std::map<PortId, Tensor>;

/// Made-up results of the last convolutions. The backbone is never run, so its weights need not be there.
Values seededBranches(const Network& network, const Yolo& yolo) {
    std::minstd_rand random(1);
    Values values;
    for (const Yolo::Grid& grid : yolo.grids)
        for (const PortId port : {grid.boxes, grid.scores, grid.extra})
            if (port != PortId()) {
                Tensor& logits = values[port] = Tensor::uninitialized(Precision::FP32, network.port(port).shape());
                for (float& logit : logits.values<float>())
                    logit = static_cast<float>(random() % 4096) / 1024 - 2;
            }
    return values;
}

/// With all that follows from them, as far as it can be computed.
Values withWhatFollows(const Network& network, Values values) {
    for (const LayerId id : network.executionOrder()) {
        const Layer& layer = network.layer(id);
        if (layer.outputs.empty() || values.contains({id}) || layer.refusal || !isKnownLayerType(layer) ||
            std::ranges::none_of(layer.inputs, [&](PortId input) { return values.contains(input); }))
            continue;
        try {
            std::vector<Tensor> inputs;
            for (const PortId input : layer.inputs)
                if (const Tensor known = values.contains(input) ? values.at(input) : constantValue(network, input))
                    inputs.push_back(known.converted(computedAs(known.precision())));
            if (inputs.size() != layer.inputs.size())
                continue;
            for (int index = 0; const Tensor& output : evaluate(layer, inputs))
                values[{id, index++}] = output;
        } catch (const Error&) {
            continue; // such as a NonMaxSuppression, which is cut off anyway
        }
    }
    return values;
}

/// An FP16 network has its anchors and pi rounded.
bool areClose(const std::vector<float>& left, const std::vector<float>& right) {
    return std::ranges::equal(left, right,
                              [](float a, float b) { return std::abs(a - b) <= 0.02F + 2e-3F * std::abs(b); });
}

NamedTensors cameraOutputsOf(Network network, const Yolo& yolo, const Values& branches) {
    const std::map<std::string, PortId> ports = addCameraOutputs(network, yolo);
    const Values values = withWhatFollows(network, branches);
    NamedTensors outputs;
    for (const auto& [name, port] : ports)
        if (name != Yolo::kPrototypesOutput)
            outputs[name] = values.at(port);
    return outputs;
}

/// `nominal` was decoded with anchors of 1, so the first box of each anchor tells its size.
void learnAnchors(Yolo& yolo, const Tensor& nominal, const Tensor& rows) {
    std::int64_t row = 0;
    for (Yolo::Grid& grid : yolo.grids)
        for (std::size_t index = 0; index < grid.anchors.size(); ++index) {
            const std::int64_t at = row * yolo.fields() + 2 + static_cast<std::int64_t>(index % 2);
            grid.anchors[index] = std::round(rows.values<float>()[at] / nominal.values<float>()[at] * 256) / 256;
            row += index % 2 == 1 ? grid.height * grid.width : 0;
        }
}

/// The ways in which a tensor of that shape could hold the rows.
std::vector<Yolo::Decoded> readingsOf(PortId port, const Shape& shape, const Yolo& yolo) {
    std::vector<Yolo::Decoded> readings;
    for (const bool hasOnes : {false, true})
        for (const bool isTransposed : {false, true}) {
            const std::int64_t rows = yolo.rows(), fields = yolo.fields() + (hasOnes ? 1 : 0);
            if (shape == (isTransposed ? Shape{1, fields, rows} : Shape{1, rows, fields}))
                for (const bool hasCorners : {false, true})
                    readings.push_back({port, isTransposed, hasCorners, hasOnes});
        }
    return readings;
}

bool hasOnesAfterBox(Yolo::Decoded reading, const Tensor& values) {
    reading.hasOnesAfterBox = false;
    const Tensor rows = rowsOfTail(reading, values);
    for (std::size_t at = 4; at < rows.size(); at += rows.shape()[1])
        if (rows.values<float>()[at] != 1)
            return false;
    return true;
}

std::optional<Yolo> withDecodedTensor(const Yolo& guess, const NamedTensors& outputs, const Values& tail) {
    const Tensor nominal = decodedRows(guess, outputs);
    for (const auto& [port, values] : tail)
        for (const Yolo::Decoded& reading : readingsOf(port, values.shape(), guess)) {
            if (reading.hasOnesAfterBox && !hasOnesAfterBox(reading, values))
                continue;
            const Tensor rows = rowsOfTail(reading, values);
            Yolo yolo = guess;
            yolo.decoded = reading;
            learnAnchors(yolo, nominal, rows);
            if (areClose((yolo.family == Yolo::Family::Anchors ? decodedRows(yolo, outputs) : nominal).floats(),
                         rows.floats()))
                return yolo;
        }
    return std::nullopt;
}

/// Whether the tail makes the camera's grids itself, and then only moves their values about.
bool endsUndecoded(const Network& network, const Yolo& yolo, const NamedTensors& outputs, const Values& tail) {
    if (yolo.family == Yolo::Family::Anchors || yolo.results.size() != network.layersOfType("Result").size())
        return false;
    std::vector<float> wanted, given;
    for (const auto& output : outputs) {
        const auto isSame = [&](const auto& entry) {
            return entry.second.shape() == output.second.shape() &&
                   areClose(entry.second.floats(), output.second.floats());
        };
        if (std::ranges::none_of(tail, isSame))
            return false;
        std::ranges::copy(output.second.floats(), std::back_inserter(wanted));
    }
    for (const LayerId result : yolo.results)
        if (const auto values = tail.find(network.layer(result).inputs.at(0)); values != tail.end())
            std::ranges::copy(values->second.floats(), std::back_inserter(given));
    if (!std::ranges::all_of(given, [](float value) { return std::isfinite(value); }))
        return false;
    std::ranges::sort(wanted);
    std::ranges::sort(given);
    return areClose(given, wanted);
}

} // namespace

std::optional<Yolo> recognizeYolo(const Network& network) {
    const std::vector<Yolo> guesses = possibleYolos(network);
    if (guesses.empty())
        return std::nullopt;
    const Values branches = seededBranches(network, guesses.front()), tail = withWhatFollows(network, branches);
    for (const Yolo& guess : guesses) {
        const NamedTensors outputs = cameraOutputsOf(network, guess, branches);
        if (std::optional<Yolo> yolo = withDecodedTensor(guess, outputs, tail))
            return yolo;
        if (endsUndecoded(network, guess, outputs, tail))
            return guess;
    }
    return std::nullopt;
}

} // namespace stagescope::depthai
