#include "depthai/yolo/cut.h"

#include "exec/target.h"
#include "network/surgery.h"

namespace stagescope::depthai {
namespace {

std::vector<std::string> gridOutputsOf(const Yolo& yolo) {
    std::vector<std::string> names;
    for (std::size_t grid = 0; grid < yolo.grids.size(); ++grid)
        names.push_back(yolo.gridOutput(grid));
    return names;
}

std::vector<std::string> outputsOf(const Yolo& yolo) {
    std::vector<std::string> names = gridOutputsOf(yolo);
    std::ranges::copy(yolo.extraOutputs(), std::back_inserter(names));
    if (yolo.extra == Yolo::Extra::Masks)
        names.emplace_back(Yolo::kPrototypesOutput);
    return names;
}

void replaceResults(Network& network, const std::vector<LayerId>& old, const std::map<std::string, PortId>& outputs) {
    std::vector<std::string> kept;
    for (const auto& [name, port] : outputs) {
        Port& values = network.edit(port.layer).outputs.at(port.index);
        values.name = values.sourceTensor = kept.emplace_back(name);
    }
    for (const LayerId result : network.layersOfType("Result"))
        if (std::ranges::count(old, result) == 0)
            kept.push_back(network.tensorName(network.layer(result).inputs.at(0)));
    cutAt(network, kept);
}

Task taskOf(const Yolo& yolo) {
    const Yolo::Grid& grid = yolo.grids.front();
    const std::array extras{Task::Extra::None, Task::Extra::Mask, Task::Extra::Keypoints, Task::Extra::Angle};
    return {.kind = TaskKind::Detection,
            .coding = yolo.hasObjectness() ? Task::Coding::AnchorsWithObjectness : Task::Coding::Anchors,
            .outputs = outputsOf(yolo),
            .classes = static_cast<int>(yolo.classes),
            .pictureWidth = static_cast<int>(grid.width * grid.stride),
            .pictureHeight = static_cast<int>(grid.height * grid.stride),
            .heads = {{.output = CutTail::kRows,
                       .layout = Task::Head::Layout::FieldsLast,
                       .fields = static_cast<int>(yolo.fields()),
                       .width = static_cast<int>(yolo.rows())}},
            .extra = extras.at(static_cast<std::size_t>(yolo.extra)),
            .extraFields = static_cast<int>(yolo.extraFields),
            .prototypes = yolo.extra == Yolo::Extra::Masks ? Yolo::kPrototypesOutput : ""};
}

Json anchorsOf(const Yolo& yolo) {
    Json anchors = Json::array();
    for (const Yolo::Grid& grid : yolo.grids) {
        Json& sizes = anchors.emplace_back(Json::array());
        for (std::size_t index = 0; index < grid.anchors.size(); index += 2)
            sizes.push_back({grid.anchors[index], grid.anchors[index + 1]});
    }
    return anchors;
}

} // namespace

CutTail cutForCamera(Network& network, const Yolo& yolo) {
    CutTail tail{taskOf(yolo), [yolo](const NamedTensors& outputs) { return decodedRows(yolo, outputs); }};
    if (yolo.decoded) {
        const auto uncut = std::make_shared<Network>(network);
        cutAt(*uncut, {network.tensorName(yolo.decoded->port)});
        tail.rowsOfUncut = [uncut, decoded = *yolo.decoded](const NamedTensors& inputs) {
            return rowsOfTail(decoded, makeReference()->run({uncut}, {inputs}, {}).outputs.begin()->second);
        };
    }
    replaceResults(network, yolo.results, addCameraOutputs(network, yolo));
    return tail;
}

Json headOf(const Yolo& yolo) {
    const bool isExtended = yolo.extra == Yolo::Extra::Masks || yolo.extra == Yolo::Extra::Keypoints;
    Json head = detectionHead(isExtended ? "YOLOExtendedParser" : "YOLO", yolo.classes, outputsOf(yolo));
    Json& metadata = head["metadata"];
    metadata["subtype"] = std::array{"yolov8", "yolov5", "yolov6r1"}.at(static_cast<std::size_t>(yolo.family));
    metadata["yolo_outputs"] = gridOutputsOf(yolo);
    std::vector<std::int64_t> strides;
    for (const Yolo::Grid& grid : yolo.grids)
        strides.push_back(grid.stride);
    if (strides != kUsualStrides)
        metadata["strides"] = strides;
    if (yolo.family == Yolo::Family::Anchors)
        metadata["anchors"] = anchorsOf(yolo);
    if (yolo.extra == Yolo::Extra::Masks)
        metadata.update({{"mask_outputs", yolo.extraOutputs()},
                         {"protos_outputs", Yolo::kPrototypesOutput},
                         {"n_prototypes", yolo.extraFields},
                         {"is_softmax", true}});
    if (yolo.extra == Yolo::Extra::Keypoints)
        metadata.update({{"keypoints_outputs", yolo.extraOutputs()}, {"n_keypoints", yolo.extraFields / 3}});
    if (yolo.extra == Yolo::Extra::Angle)
        metadata["angles_outputs"] = yolo.extraOutputs();
    return head;
}

} // namespace stagescope::depthai
