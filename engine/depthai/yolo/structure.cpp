#include "depthai/yolo/structure.h"

#include "network/operations.h"
#include "network/surgery.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace stagescope::depthai {
namespace {

using Ports = std::vector<PortId>;
/// By stride.
using Levels = std::map<std::int64_t, Ports>;

constexpr std::size_t kMostGrids = 5, kMostBranches = 3;

class Structure {
public:
    Structure(const Network& network, const Shape& picture)
        : network_(network), height_(picture[colourAxis(picture) == 1 ? 2 : 1]),
          width_(picture[colourAxis(picture) == 1 ? 3 : 2]) {}

    std::vector<Yolo> possibilities() {
        findHead();
        const std::size_t branches = levels_.empty() ? 0 : levels_.begin()->second.size();
        const auto isLikeTheFirst = [&](const auto& level) {
            return std::ranges::equal(level.second, levels_.begin()->second,
                                      [&](PortId a, PortId b) { return channelsOf(a) == channelsOf(b); });
        };
        if (levels_.size() < 2 || levels_.size() > kMostGrids || branches > kMostBranches ||
            !std::ranges::all_of(levels_, isLikeTheFirst))
            return {};
        std::vector<std::size_t> roles(branches);
        std::iota(roles.begin(), roles.end(), 0);
        do
            addReadings(roles);
        while (std::ranges::next_permutation(roles).found);
        return found_;
    }

private:
    std::int64_t channelsOf(PortId port) const { return network_.port(port).shape()[1]; }

    /// 0 unless it is a map that covers the picture in square cells.
    std::int64_t strideOf(PortId port) const {
        const Shape& shape = network_.port(port).shape();
        if (shape.size() != 4 || shape[0] != 1 || elementCount(shape) == 0)
            return 0;
        const std::int64_t stride = height_ / shape[2];
        return shape[2] * stride == height_ && shape[3] * stride == width_ ? stride : 0;
    }

    /// A convolution's bias and factors are layers of their own.
    PortId afterBias(PortId port) const {
        for (;;) {
            Ports readers = network_.readers(port);
            // An IR may shape the bias by the convolution's rank.
            std::erase_if(readers, [&](PortId reader) { return network_.layer(reader.layer).type == "ShapeOf"; });
            if (readers.size() != 1)
                return port;
            const Layer& next = network_.layer(readers[0].layer);
            if ((next.type != "Add" && next.type != "Multiply") || next.inputs.size() != 2 ||
                next.outputs.at(0).shape() != network_.port(port).shape() ||
                !constantValue(network_, next.inputs[1 - readers[0].index]))
                return port;
            port = {next.id, 0};
        }
    }

    /// In the order in which the tail takes them, which is the same for each grid.
    Ports lastConvolutionsOf(LayerId result) const {
        Ports found;
        std::set<LayerId> seen;
        for (std::vector<LayerId> open{result}; !open.empty();) {
            const Layer& layer = network_.layer(open.back());
            open.pop_back();
            if (!seen.insert(layer.id).second || layer.type == "ShapeOf")
                continue;
            if (layer.type == "Parameter")
                return {};
            // The convolution that sums up a distribution belongs to the tail, even if it looks like a grid.
            if (layer.type == "Convolution" && strideOf({layer.id}) > 0 &&
                network_.layer(layer.inputs.at(0).layer).type != "SoftMax")
                found.push_back(afterBias({layer.id}));
            else
                std::for_each(layer.inputs.rbegin(), layer.inputs.rend(),
                              [&](PortId input) { open.push_back(input.layer); });
        }
        return found;
    }

    void findHead() {
        std::map<LayerId, Ports> feeders;
        for (const LayerId result : network_.layersOfType("Result"))
            feeders[result] = lastConvolutionsOf(result);
        std::set<PortId> inHead;
        for (const auto& [result, ports] : feeders)
            for (const PortId port : ports.size() > 1 ? ports : Ports())
                if (inHead.insert(port).second)
                    levels_[strideOf(port)].push_back(port);
        for (const auto& [result, ports] : feeders)
            if (!ports.empty() && inHead.contains(ports.front()))
                blank_.results.push_back(result);
            else
                otherResults_.push_back(result);
    }

    /// `roles` says which branch of each grid has the boxes, which the scores, and which the rest.
    void addReadings(const std::vector<std::size_t>& roles) {
        Yolo yolo = blank_;
        for (const auto& [stride, ports] : levels_) {
            const PortId third = roles.size() > 2 ? ports[roles[2]] : PortId();
            yolo.grids.push_back({.stride = stride,
                                  .height = height_ / stride,
                                  .width = width_ / stride,
                                  .boxes = ports[roles[0]],
                                  .objectness = third,
                                  .scores = roles.size() > 1 ? ports[roles[1]] : PortId(),
                                  .extra = third});
        }
        if (roles.size() == 1)
            return addAnchors(yolo);
        const Yolo::Grid first = yolo.grids.front();
        if (channelsOf(first.boxes) % 4 != 0)
            return;
        yolo.classes = channelsOf(first.scores);
        if (roles.size() == 2)
            return found_.push_back(yolo);
        if (channelsOf(first.boxes) == 4 && channelsOf(first.objectness) == 1)
            found_.emplace_back(yolo).family = Yolo::Family::Offsets;
        yolo.extraFields = channelsOf(first.extra);
        addExtras(yolo);
    }

    void addExtras(Yolo yolo) {
        if (yolo.extraFields == 1)
            found_.emplace_back(yolo).extra = Yolo::Extra::Angle;
        if (yolo.extraFields % 3 == 0) {
            yolo.extra = Yolo::Extra::Keypoints;
            found_.push_back(yolo);
            yolo.keypointGain = 1;
            yolo.keypointOffset = 0.5F;
            found_.push_back(yolo);
        }
        yolo.extra = Yolo::Extra::Masks;
        for (const LayerId result : otherResults_) {
            yolo.prototypes = network_.layer(result).inputs.at(0);
            if (strideOf(yolo.prototypes) > 0 && channelsOf(yolo.prototypes) == yolo.extraFields)
                found_.emplace_back(yolo).results.push_back(result);
        }
    }

    void addAnchors(Yolo yolo) {
        yolo.family = Yolo::Family::Anchors;
        const std::int64_t channels = channelsOf(yolo.grids.front().boxes);
        yolo.classes = channels / yolo.boxesInCell() - 5;
        for (Yolo::Grid& grid : yolo.grids)
            grid.anchors.assign(2 * yolo.boxesInCell(), 1);
        if (channels % yolo.boxesInCell() == 0 && yolo.classes > 0)
            found_.push_back(yolo);
    }

    const Network& network_;
    std::int64_t height_, width_;
    Levels levels_;
    Yolo blank_;
    std::vector<LayerId> otherResults_;
    std::vector<Yolo> found_;
};

} // namespace

std::vector<Yolo> possibleYolos(const Network& network) {
    const std::vector<LayerId> inputs = network.layersOfType("Parameter");
    if (inputs.size() != 1 || colourAxis(network.port({inputs.front()}).shape()) < 0)
        return {};
    return Structure(network, network.port({inputs.front()}).shape()).possibilities();
}

} // namespace stagescope::depthai
