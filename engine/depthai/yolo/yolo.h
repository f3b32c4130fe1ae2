#pragma once

#include "network/network.h"

// A YOLO ends in convolutions for each of its grids, and a tail that decodes their results. A camera wants that tail
// cut off, and decodes the grids itself.
namespace stagescope::depthai {

struct Yolo {
    enum class Family {
        /// The distance to each side of the box, as such or as a distribution: from YOLOv6 R2 and YOLOv8 on.
        Distances,
        /// Three boxes in each cell, with sizes against anchors: YOLOv5 and v7.
        Anchors,
        /// An offset from the cell and the logarithm of the size: YOLOX and YOLOv6 R1.
        Offsets,
    };
    enum class Extra { None, Masks, Keypoints, Angle };

    /// The results of one grid's last convolutions. With anchors, `boxes` holds all.
    struct Grid {
        std::int64_t stride = 0, height = 0, width = 0;
        PortId boxes, objectness, scores, extra;
        /// A width and a height in pixels for each anchor.
        std::vector<float> anchors;
    };

    /// The tensor of the tail that has a row for each box, before any are chosen.
    struct Decoded {
        PortId port;
        bool isTransposed = false, hasCorners = false, hasOnesAfterBox = false;
    };

    Family family = Family::Distances;
    Extra extra = Extra::None;
    /// The finest first.
    std::vector<Grid> grids;
    std::int64_t classes = 0, extraFields = 0;
    /// A keypoint lies at this many cells for each unit of its value, from this place in its cell.
    float keypointGain = 2, keypointOffset = 0;
    /// The planes that masks are made of.
    PortId prototypes;
    /// None if the export leaves decoding to its user.
    std::optional<Decoded> decoded;
    /// Those that the tail feeds. Any others are no part of the head.
    std::vector<LayerId> results;

    std::int64_t boxesInCell() const { return family == Family::Anchors ? 3 : 1; }
    bool hasObjectness() const { return family != Family::Distances; }
    /// Of a decoded row: a centre and a size in pixels, the objectness if there is one, the scores, the extra.
    std::int64_t fields() const { return 4 + (hasObjectness() ? 1 : 0) + classes + extraFields; }
    std::int64_t rows() const;

    /// DepthAI goes by these names.
    std::string gridOutput(std::size_t grid) const;
    /// One for each grid, or one for all, or none.
    std::vector<std::string> extraOutputs() const;
    static constexpr const char* kPrototypesOutput = "protos_output";
};

/// Finds the head by the network's structure, and takes it only if, on seeded values, a camera would decode from the
/// cut what the network's own tail gives. Names play no part.
std::optional<Yolo> recognizeYolo(const Network& network);

/// Adds the layers that a camera wants after the last convolutions, and gives its outputs by name.
std::map<std::string, PortId> addCameraOutputs(Network& network, const Yolo& yolo);

/// What a camera makes of those outputs: Yolo::rows() by Yolo::fields(), in FP32.
Tensor decodedRows(const Yolo& yolo, const NamedTensors& outputs);
/// The same from the values of Yolo::decoded.
Tensor rowsOfTail(const Yolo::Decoded& decoded, const Tensor& values);

} // namespace stagescope::depthai
