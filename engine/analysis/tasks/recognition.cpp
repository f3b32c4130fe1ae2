#include "analysis/tasks/recognition.h"

#include "analysis/metrics.h"
#include "analysis/tasks/decoding.h"
#include "analysis/tasks/detectors.h"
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
/// Heat maps and the grids of detectors are at least so much coarser than the picture.
constexpr double kLeastGridStride = 1.9;

bool isAlone(const TaskClues& clues) {
    return clues.hasOneInput && clues.outputs.size() == 1;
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

std::optional<Task> asClassifier(const TaskClues& clues, const Tensor& values, Task task) {
    const Shape& shape = values.shape();
    const auto longest = std::ranges::max_element(shape);
    if (!isFloating(values.precision()) || values.size() < 2 || *longest != std::ssize(values))
        return std::nullopt;
    task.classAxis = static_cast<int>(longest - shape.begin());
    task.classes = static_cast<int>(*longest);
    // Without a SoftMax, tell scores from fractions of the picture, decoded characters and an embedding.
    const bool isEmbedding = values.size() >= 128 && std::has_single_bit(values.size());
    const bool areLogits = isAlone(clues) && !areWithin(values, 0, 1) && !areWhole(values) && !isEmbedding;
    if (areLogits || areProbabilities(values, task.classAxis) || fitsLabels(clues, task.classes))
        return task;
    return std::nullopt;
}

/// How many pixels of the picture lie along one of the map; 0 if it does not have the picture's proportions.
double strideOf(const Task& task, std::int64_t height, std::int64_t width) {
    const double down = task.pictureHeight / static_cast<double>(height);
    const double across = task.pictureWidth / static_cast<double>(width);
    return height > 1 && width > 1 && std::abs(down / across - 1) < 0.1 ? down : 0;
}

/// With the classes along that axis of a tensor of rank 4.
std::optional<Task> asSegmentation(const TaskClues& clues, const Tensor& output, Task task, int classAxis) {
    const Tensor values = output.reshaped(math::withRank(output.shape(), 4));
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
    const bool areLogits = isAlone(clues) && channels != 3 && stride < 1.1;
    task.classes = channels;
    return areLogits || fitsLabels(clues, channels) || areProbabilities(values, classAxis) ? std::optional(task)
                                                                                           : std::nullopt;
}

/// Small maps that are near zero in most places. One of them may be the background, which is near one.
std::optional<Task> asHeatMaps(const TaskClues::Output& output, Task task, int kindAxis) {
    constexpr float kSlack = 0.25F, kMostMean = 0.1F;
    const Shape& shape = output.values.shape();
    const int rows = kindAxis == 1 ? 2 : 1;
    const Task::Head head{.output = output.name,
                          .layout = kindAxis == 1 ? Task::Head::Layout::FieldsFirst : Task::Head::Layout::FieldsLast,
                          .fields = static_cast<int>(shape[kindAxis]),
                          .height = static_cast<int>(shape[rows]),
                          .width = static_cast<int>(shape[rows + 1])};
    const double stride = strideOf(task, head.height, head.width);
    if (shape[0] != 1 || stride < kLeastGridStride || stride > 16.5 || head.fields < 2 ||
        head.fields > kMostMapClasses || !areWithin(output.values, -kSlack, 1 + kSlack) || areWhole(output.values) ||
        areProbabilities(output.values, kindAxis))
        return std::nullopt;
    const std::vector<float> means = math::reduce(math::Reduction::Mean, rowsOf(head, output.values), {0}).floats();
    if (std::ranges::count_if(means, [](float mean) { return mean > kMostMean; }) > (head.fields > 2 ? 1 : 0))
        return std::nullopt;
    task.kind = TaskKind::Keypoints;
    task.coding = Coding::HeatMaps;
    task.classes = head.fields;
    task.heads = {head};
    return task;
}

std::optional<Task> asPlainTask(const TaskClues& clues, const TaskClues::Output& output, const Task& task) {
    if (auto found = asClassifier(clues, output.values, task))
        return found;
    const int rank = output.values.rank();
    for (const int axis : {1, 3}) {
        if (auto found = rank == 4 ? asHeatMaps(output, task, axis) : std::nullopt)
            return found;
        if (auto found =
                rank == 4 || (rank == 3 && axis == 1) ? asSegmentation(clues, output.values, task, axis) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

/// The grids of one detector are one task.
void addGrid(std::vector<Task>& tasks, const Task& grid) {
    const auto same = std::ranges::find_if(tasks, [&](const Task& other) {
        return other.coding == grid.coding && other.classes == grid.classes && other.squashing == grid.squashing;
    });
    if (same == tasks.end())
        return tasks.push_back(grid);
    same->outputs.push_back(grid.outputs.front());
    same->heads.insert(same->heads.end(), grid.heads.begin(), grid.heads.end());
}

} // namespace

bool isAtMostSegmented(const Shape& output, const Shape& input) {
    if (output.size() != 4 || output[0] != 1 || output[2] < 2 || output[3] <= kMostMapClasses)
        return false;
    const int colours = colourAxis(input);
    const auto isFine = [](std::int64_t pixels, std::int64_t cells) {
        return static_cast<double>(pixels) < kLeastGridStride * static_cast<double>(cells);
    };
    return colours < 0 || isFine(input[colours == 1 ? 2 : 1], output[2]);
}

std::vector<Task> recognizeTasks(const TaskClues& clues) {
    const int colours = colourAxis(clues.picture);
    std::vector<Task> tasks;
    if (colours < 0)
        return tasks;
    Task blank{.pictureWidth = static_cast<int>(clues.picture[colours == 1 ? 3 : 2]),
               .pictureHeight = static_cast<int>(clues.picture[colours == 1 ? 2 : 1])};
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(tasks, [&](const Task& task) { return std::ranges::count(task.outputs, name) > 0; });
    };
    // Detectors go first, since they may take other outputs with them.
    for (const bool forDetectors : {true, false})
        for (const TaskClues::Output& output : clues.outputs) {
            if (output.values.size() == 0 || isTaken(output.name))
                continue;
            blank.outputs = {output.name};
            const auto found = forDetectors ? asDetector(clues, output, blank) : asPlainTask(clues, output, blank);
            if (found && std::ranges::none_of(found->outputs, isTaken))
                tasks.push_back(*found);
            else if (const auto grid = forDetectors ? asUndecodedHead(output, blank) : std::nullopt)
                addGrid(tasks, *grid);
        }
    return tasks;
}

} // namespace stagescope
