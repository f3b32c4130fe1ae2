#include "depthai/head.h"

#include "analysis/tasks/labels.h"
#include "core/error.h"
#include "network/surgery.h"

namespace stagescope::depthai {
namespace {

/// v2 has one list of sizes, and tells a grid's anchors by the grid's width.
void addAnchors(Json& specific, const Json& metadata, std::int64_t pictureWidth) {
    const auto strides = metadata.value("strides", kUsualStrides);
    const Json grids = metadata.value("anchors", Json::array());
    specific["anchors"] = Json::array();
    specific["anchor_masks"] = Json::object();
    for (std::size_t grid = 0; grid < std::min(grids.size(), strides.size()); ++grid)
        for (const Json& anchor : grids.at(grid)) {
            const std::int64_t side = pictureWidth / std::max<std::int64_t>(strides[grid], 1);
            specific["anchor_masks"]["side" + std::to_string(side)].push_back(specific["anchors"].size() / 2);
            specific["anchors"].insert(specific["anchors"].end(), {anchor.at(0), anchor.at(1)});
        }
}

} // namespace

Json detectionHead(const std::string& parser, std::int64_t classes, const std::vector<std::string>& outputs) {
    constexpr int kMostBoxes = 300;
    Json head{{"parser", parser},
              {"metadata",
               {{"n_classes", classes}, {"iou_threshold", 0.5}, {"conf_threshold", 0.5}, {"max_det", kMostBoxes}}},
              {"outputs", outputs}};
    // DepthAI looks up each box's name without asking whether there are any.
    nameClasses(head, std::vector<std::string>());
    return head;
}

std::optional<Json> ssdHeadOf(const Network& network) {
    const std::vector<LayerId> results = network.layersOfType("Result");
    if (results.size() != 1)
        return std::nullopt;
    const Layer& result = network.layer(results.front());
    const Layer* layer = &network.layer(result.inputs.at(0).layer);
    if (layer->type == "Convert")
        layer = &network.layer(layer->inputs.at(0).layer);
    if (layer->type != "DetectionOutput" || layer->inputs.size() < 3 || network.input(*layer, 2).shape().empty())
        return std::nullopt;
    // Later IRs leave the number of classes to the shapes.
    const std::int64_t priors =
        network.input(*layer, 2).shape().back() / (layer->attributes.flag("normalized", true) ? 4 : 5);
    const Shape& scores = network.input(*layer, 1).shape();
    const std::int64_t classes = elementCount(scores) / std::max<std::int64_t>(priors * scores.at(0), 1);
    return detectionHead("SSD", classes, {outputName(network, result)});
}

bool nameClasses(Json& head, const std::vector<std::string>& labels) {
    constexpr std::int64_t kMostClasses = 1 << 20;
    const Json count = head["metadata"].value("n_classes", Json());
    if (!count.is_number_integer() || count < 1 || count > kMostClasses)
        return false;
    std::vector<std::string> names = fittedLabels(labels, count.get<int>());
    if (names.empty() && !labels.empty())
        return false;
    names.resize(count.get<std::size_t>());
    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index].empty())
            names[index] = std::to_string(index);
    head["metadata"]["classes"] = names;
    return true;
}

std::vector<std::string> classNamesOf(const Json& head) {
    std::vector<std::string> names;
    for (const Json& name : head.at("metadata").value("classes", Json()))
        names.push_back(name.is_string() ? name.get<std::string>() : std::string());
    return names;
}

std::optional<Json> v2ConfigOf(const Json& head, std::int64_t pictureWidth, std::int64_t pictureHeight) try {
    const std::string parser = head.at("parser");
    const bool isYolo = parser.starts_with("YOLO");
    if (!isYolo && parser != "SSD" && parser != "MOBILENET")
        return std::nullopt;
    const Json& metadata = head.at("metadata");
    const Json threshold = metadata.value("conf_threshold", Json(0.5));
    Json config{{"output_format", "detection"},
                {"NN_family", isYolo ? "YOLO" : "mobilenet"},
                {"input_size", std::to_string(pictureWidth) + 'x' + std::to_string(pictureHeight)}};
    if (isYolo) {
        Json specific{{"classes", metadata.at("n_classes")}, {"coordinates", 4}};
        addAnchors(specific, metadata, pictureWidth);
        specific["iou_threshold"] = metadata.value("iou_threshold", Json(0.5));
        specific["confidence_threshold"] = threshold;
        config["NN_specific_metadata"] = specific;
    } else {
        config["confidence_threshold"] = threshold;
    }
    return Json{{"nn_config", config}, {"mappings", {{"labels", classNamesOf(head)}}}};
} catch (const Json::exception& error) {
    throw InputError(msg("the archive's head is not a detector's as DepthAI describes it: {0}", error.what()));
}

} // namespace stagescope::depthai
