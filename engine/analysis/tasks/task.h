#pragma once

#include "core/tensor.h"

#include <optional>

// What outputs say about a picture: classes, boxes, points or a map. Shapes, types and values tell which, never names.
namespace stagescope {

enum class TaskKind { Classification, Detection, Segmentation, Keypoints };

/// How to read one or more outputs.
struct Task {
    enum class Coding {
        /// A score for each class, along `classAxis`.
        Scores,
        /// For each pixel its class.
        Classes,
        /// For each pixel the chance that it belongs to the one class.
        Mask,
        /// For each kind of point a map that peaks where there is one.
        HeatMaps,
        /// DetectionOutput's rows.
        Rows,
        /// The best few as corners in pixels, a score and a class: an end-to-end YOLO.
        Ranked,
        /// For each anchor a box's centre and size in pixels, and then its scores.
        Anchors,
        /// The same, with the chance that there is an object before the scores.
        AnchorsWithObjectness,
        /// For each anchor a box's corners in pixels, and its scores in a second output.
        Corners,
        /// For each query a centre and size as fractions, and its scores there or in a second output: DETR.
        Queries,
        /// Undecoded, as in YOLOv3 to v7: an offset in the cell, a size against the anchor, an objectness, scores.
        AnchorGrid,
        /// The same as RegionYolo leaves it: sizes are logarithms, and the rest is squashed.
        Regions,
        /// Undecoded, as in YOLOv6 and v8: the distance to each side in cells, the best score, the scores.
        Distances,
        /// Undecoded, as from YOLOv8 on: 16 logits for the distance to each side, and a logit for each class.
        DistanceBins,
        /// Undecoded, as in MediaPipe: a centre from that of the cell, a size and keypoints in pixels; logits apart.
        Offsets,
    };

    /// What follows a box's scores.
    enum class Extra { None, Mask, Keypoints, Angle };

    /// Rows of fields in one output: for each of `anchors` a grid of height x width.
    struct Head {
        enum class Layout { FieldsFirst, FieldsLast, CellsFirst };

        std::string output;
        Layout layout = Layout::FieldsFirst;
        int fields = 0, anchors = 1, height = 1, width = 1;
        /// The first row, where several grids share the output.
        int first = 0;
        /// A width and a height in pixels for each anchor, if the network tells them.
        std::vector<float> anchorSizes;
        /// How many rows in a row belong to one cell.
        int rowsPerCell = 1;
    };

    TaskKind kind = TaskKind::Classification;
    Coding coding = Coding::Scores;
    /// All that it reads.
    std::vector<std::string> outputs;
    int classAxis = 1;
    /// 0 if the outputs do not tell.
    int classes = 0;
    /// Of the network's input.
    int pictureWidth = 0, pictureHeight = 0;
    std::vector<Head> heads;
    /// What is still to be done to the scores. A SoftMax has a last class for no object.
    enum class Squashing { None, Sigmoid, SoftMax } squashing = Squashing::None;
    Extra extra = Extra::None;
    int extraFields = 0;
    /// The output that holds the scores, if they are apart from the boxes, and the one that masks are made from.
    std::string scores, prototypes;

    /// False where the anchors are not in the network, so that boxes have the right centres but only nominal sizes.
    bool knowsSizes() const;
};

struct Guess {
    int label = 0;
    float score = 0;
};

/// Its corners and points are fractions of the picture. A peak of a heat map is a small box around it.
struct Detection {
    int label = 0;
    float score = 0, left = 0, top = 0, right = 0, bottom = 0;
    /// In radians, clockwise about its centre.
    float angle = 0;
    /// x and y of each.
    std::vector<float> points;
    /// kMaskSide rows of as many places across the box.
    std::vector<bool> mask;
};

constexpr int kMaskSide = 16;

/// The class of each pixel, row by row, thinned out to at most 256 along each side.
struct ClassMap {
    int width = 0, height = 0;
    std::vector<std::uint8_t> classes;
};

/// What one source makes of one picture. Only the part for its task is filled, and none if a value is not finite.
struct Answer {
    /// The best five, the best first.
    std::vector<Guess> guesses;
    /// The best first. They go down to half the score that counts, so that one just below it still finds its partner.
    std::vector<Detection> boxes;
    ClassMap map;
    bool finite = true;
};

struct BoxRules {
    /// The score from which a box counts.
    double score = 0.3;
    /// The intersection over union from which two boxes of a class are the same.
    double overlap = 0.5;
    /// Two scores nearly tie if they are at most this far apart, as a share of the larger.
    double tie = 0.06;
};

/// The outputs hold one item of the batch.
Answer answerOf(const Task& task, const NamedTensors& outputs, const BoxRules& rules);

/// The boxes whose score counts.
std::vector<Detection> countedBoxes(const Answer& answer, const BoxRules& rules);
/// The share of the map that each class has, the largest first.
std::vector<Guess> areasOf(const ClassMap& map);

/// Counts pictures with the same best class, boxes that have a partner, or pixels of the same class.
struct Agreement {
    std::int64_t agreed = 0, total = 0;
    /// Of the rest, those that a near-tie decided.
    std::int64_t tied = 0;

    /// 1 if there was nothing to agree on.
    double share() const { return total > 0 ? static_cast<double>(agreed) / static_cast<double>(total) : 1; }
    std::int64_t lost() const { return total - agreed - tied; }
};

Agreement agreementOf(const Task& task, const NamedTensors& outputs, const NamedTensors& trusted,
                      const BoxRules& rules);

/// Of two boxes, whatever their classes and angles.
double intersectionOverUnion(const Detection& a, const Detection& b);
/// The same, but 1 for two whose corners are very close, however small.
double overlapOf(const Detection& a, const Detection& b);

/// The words of the JSON output.
std::string_view toString(TaskKind kind);
std::string_view toString(Task::Extra extra);

} // namespace stagescope
