#include "analysis/input_range.h"
#include "analysis/made_up_inputs.h"
#include "analysis/tasks/labels.h"
#include "core/text.h"
#include "depthai/yolo/cut.h"
#include "driver/camera/camera_model.h"

#include <algorithm>

namespace stagescope {
namespace {

using namespace depthai;

constexpr float kBrightestPixel = 255;

std::string metadataOf(const Network& network, const std::string& key) {
    return network.metadata.contains(key) ? network.metadata.at(key) : std::string();
}

/// A converter may have put the scale before the first convolution, or into its weights. YOLOX has none.
bool lacksItsScale(const Network& network, const Yolo& yolo) {
    const LayerId input = network.layersOfType("Parameter").front();
    const Port& port = network.port({input});
    const auto convolves = [&](PortId reader) { return network.layer(reader.layer).type == "Convolution"; };
    if (yolo.family == Yolo::Family::Offsets && !yolo.decoded)
        return false;
    if (metadataOf(network, "author") == "Ultralytics" && std::ranges::all_of(network.readers({input}), convolves))
        return true;
    const auto asksForScale = [](const Finding& finding) { return !finding.remedies.candidates.empty(); };
    return std::ranges::any_of(
        inputRangeFindings(network, {{network.layer(input).name, madeUpPicture(port.shape(), 0, kBrightestPixel, 1)}}),
        asksForScale);
}

void assumeTraining(const Network& network, ModelOptions& options, CameraModel& camera) {
    const Layer& input = network.layer(network.layersOfType("Parameter").front());
    options.scales[""] = {kBrightestPixel};
    const Shape& shape = input.outputs.at(0).shape();
    options.reverseChannels = shape[1] == 3 || shape[3] == 3;
    camera.rgbInputs.clear();
    camera.notes.push_back(
        {.kind = "camera-input",
         .layer = input.name,
         .message =
             options.reverseChannels
                 ? msg("A YOLO is trained on RGB from 0 to 1, so the blob swaps the camera's colours and divides "
                       "them by 255.")
                 : msg("A YOLO is trained on values from 0 to 1, so the blob divides the camera's by 255."),
         .remedy = msg("If this one was not, give --mean or --scale, and --reverse-channels if it takes RGB.")});
}

void cutTail(Network& network, const Yolo& yolo, CameraModel& camera) {
    camera.cutTail = cutForCamera(network, yolo);
    camera.heads = {headOf(yolo)};
    camera.notes.push_back({.kind = "camera-head",
                            .message = msg("This is a YOLO, whose boxes the camera decodes itself, so its outputs are "
                                           "now {0}.",
                                           joined(camera.cutTail->task.outputs)),
                            .remedy = msg("To keep the network's own outputs, name them with --output.")});
}

} // namespace

void prepareForCamera(Network& network, ModelOptions options, CameraModel& camera,
                      const std::function<void(Network&, const ModelOptions&)>& apply) {
    const bool isForOak = options.compile.device == DeviceKind::Oak;
    const std::optional<Yolo> yolo = isForOak && camera.heads.empty() ? recognizeYolo(network) : std::nullopt;
    if (yolo && options.means.empty() && options.scales.empty() && lacksItsScale(network, *yolo))
        assumeTraining(network, options, camera);
    apply(network, options);
    // An archive's heads are about the outputs that its network had.
    if (!options.outputs.empty())
        camera.heads.clear();
    if (!camera.heads.empty())
        return;
    if (yolo && options.outputs.empty())
        cutTail(network, *yolo, camera);
    else if (const std::optional<depthai::Json> ssd = ssdHeadOf(network))
        camera.heads = {*ssd};
    for (depthai::Json& head : camera.heads)
        nameClasses(head, labelsInMetadata(metadataOf(network, "names")));
}

} // namespace stagescope
