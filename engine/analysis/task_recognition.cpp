#include "analysis/task.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"
#include "network/surgery.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stagescope {
namespace {

using Coding = Task::Coding;

constexpr int kMostMapClasses = 256;

bool areWithin(const Tensor& values, float low, float high) {
    return std::ranges::all_of(values.floats(), [&](float value) { return value >= low && value <= high; });
}

bool areWhole(const Tensor& values) {
    return std::ranges::all_of(values.floats(), [](float value) { return value == std::floor(value); });
}

bool areProbabilities(const Tensor& values, std::int64_t axis) {
    constexpr float kSlack = 0.02F;
    return areWithin(values, 0, 1 + kSlack) &&
           areWithin(math::reduce(math::Reduction::Sum, values, {axis}), 1 - kSlack, 1 + kSlack);
}

/// A file of labels may have a class for the background that the network lacks, or the other way round.
bool fitsLabels(const TaskClues& clues, std::int64_t classes) {
    return clues.labels > 1 && std::abs(clues.labels - classes) <= 1;
}

std::optional<Task> asClassifier(const TaskClues& clues, Task task) {
    const Tensor& values = clues.values;
    const Shape& shape = values.shape();
    const auto longest = std::ranges::max_element(shape);
    if (!isFloating(values.precision()) || values.size() < 2 || *longest != std::ssize(values))
        return std::nullopt;
    task.classAxis = static_cast<int>(longest - shape.begin());
    task.classes = static_cast<int>(*longest);
    // Without a SoftMax, tell scores from fractions of the picture, decoded characters and an embedding.
    const bool isEmbedding = values.size() >= 128 && std::has_single_bit(values.size());
    const bool areLogits = clues.alone && !areWithin(values, 0, 1) && !areWhole(values) && !isEmbedding;
    if (areLogits || areProbabilities(values, task.classAxis) || fitsLabels(clues, task.classes))
        return task;
    return std::nullopt;
}

/// YOLO's heads have one or three anchors in each cell of grids whose strides double from 4, 8 or 16 to 32 or 64.
std::int64_t anchorsPerCell(const Task& task, std::int64_t anchors) {
    for (const int finest : {8, 4, 16}) {
        std::int64_t cells = 0;
        for (int stride = finest; stride <= 64; stride *= 2) {
            cells += std::int64_t{task.pictureWidth / stride} * (task.pictureHeight / stride);
            if (stride >= 32 && (anchors == cells || anchors == 3 * cells))
                return anchors / cells;
        }
    }
    return 0;
}

std::optional<Task> asAnchors(const TaskClues& clues, Task task) {
    const Shape& shape = clues.values.shape();
    if (shape.size() != 3 || shape[0] != 1 || elementCount(shape) == 0)
        return std::nullopt;
    // The heads that put the anchors first also have an objectness.
    const bool anchorsFirst = anchorsPerCell(task, shape[2]) == 0;
    task.kind = TaskKind::Detection;
    task.coding = anchorsFirst ? Coding::AnchorsWithObjectness : Coding::Anchors;
    task.classAxis = anchorsFirst ? 2 : 1;
    const std::int64_t fields = shape[task.classAxis];
    task.classes = static_cast<int>(fields - (anchorsFirst ? 5 : 4));
    if (task.classes < 1 || anchorsPerCell(task, shape[3 - task.classAxis]) == 0)
        return std::nullopt;
    // A head that is cut off before it decodes gives neither scores in 0..1 nor centres across the picture.
    const auto part = [&](math::Range range) { return math::sliceAxis(clues.values, task.classAxis, range); };
    const bool decoded = areWithin(part({4, fields - 4}), 0, 1) &&
                         !areWithin(part({0, 1}), -HUGE_VALF, static_cast<float>(task.pictureWidth) / 2);
    return decoded ? std::optional(task) : std::nullopt;
}

/// How many pixels of the picture lie along one of the map; 0 if it does not have the picture's proportions.
double strideOf(const Task& task, std::int64_t height, std::int64_t width) {
    const double down = task.pictureHeight / static_cast<double>(height);
    const double across = task.pictureWidth / static_cast<double>(width);
    return height > 1 && width > 1 && std::abs(down / across - 1) < 0.1 ? down : 0;
}

/// With the classes along that axis of a tensor of rank 4.
std::optional<Task> asSegmentation(const TaskClues& clues, Task task, int classAxis) {
    const Tensor values = clues.values.reshaped(math::withRank(clues.values.shape(), 4));
    const Shape& shape = values.shape();
    const double stride = classAxis == 1 ? strideOf(task, shape[2], shape[3]) : strideOf(task, shape[1], shape[2]);
    const auto channels = static_cast<int>(shape[classAxis]);
    if (shape[0] != 1 || stride < 0.9 || stride > 8.5 || channels > kMostMapClasses)
        return std::nullopt;
    task.kind = TaskKind::Segmentation;
    task.classAxis = classAxis;
    if (channels == 1) {
        const bool isMask = !areWhole(values) && areWithin(values, 0, 1);
        task.coding = isMask ? Coding::Mask : Coding::Classes;
        task.classes = isMask ? 2 : 0;
        return isMask || (areWhole(values) && areWithin(values, 0, kMostMapClasses - 1)) ? std::optional(task)
                                                                                         : std::nullopt;
    }
    // Three channels are a picture, and a smaller map is more likely a layer's features.
    const bool areLogits = clues.alone && channels != 3 && stride < 1.1;
    task.classes = channels;
    return areLogits || fitsLabels(clues, channels) || areProbabilities(values, classAxis) ? std::optional(task)
                                                                                           : std::nullopt;
}

} // namespace

std::optional<Task> recognizeTask(const TaskClues& clues) {
    const int colours = colourAxis(clues.picture);
    if (colours < 0 || !clues.values || clues.values.size() == 0)
        return std::nullopt;
    Task task{.pictureWidth = static_cast<int>(clues.picture[colours == 1 ? 3 : 2]),
              .pictureHeight = static_cast<int>(clues.picture[colours == 1 ? 2 : 1])};
    if (clues.listsBoxes) {
        task.kind = TaskKind::Detection;
        task.coding = Coding::Rows;
        return task;
    }
    if (auto found = asClassifier(clues, task))
        return found;
    if (auto found = asAnchors(clues, task))
        return found;
    const int rank = clues.values.rank();
    for (const int classAxis : {1, 3})
        if (rank == 4 || (rank == 3 && classAxis == 1))
            if (auto found = asSegmentation(clues, task, classAxis))
                return found;
    return std::nullopt;
}

} // namespace stagescope
