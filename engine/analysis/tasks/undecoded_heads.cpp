#include "analysis/tasks/decoding.h"
#include "analysis/tasks/detectors.h"
#include "network/math/reduction.h"

#include <algorithm>
#include <bit>
#include <cmath>

// A head is told from a layer's features by its scores: nearly everywhere in a picture there is no object.
namespace stagescope {
namespace {

using Coding = Task::Coding;
using Head = Task::Head;
using Layout = Head::Layout;

constexpr float kRareLogit = -1.5F, kRareScore = 0.2F;

bool isGrid(const Task& task, const Head& head) {
    const int stride = head.width > 0 ? task.pictureWidth / head.width : 0;
    return stride >= 4 && stride <= 64 && std::has_single_bit(static_cast<unsigned>(stride)) &&
           task.pictureHeight / stride == head.height;
}

/// The ways in which a tensor of that shape may hold one grid, or all.
std::vector<std::vector<Head>> readingsOf(const TaskClues::Output& output, const Task& task) {
    const std::vector<int> shape(output.values.shape().begin(), output.values.shape().end());
    std::vector<std::vector<Head>> readings;
    const auto add = [&](Layout layout, int channels, int anchors, int height, int width) {
        if (const Head head{output.name, layout, channels / anchors, anchors, height, width};
            channels % anchors == 0 && isGrid(task, head))
            readings.push_back({head});
    };
    if (shape.size() == 5)
        add(Layout::FieldsLast, shape[1] * shape[4], shape[1], shape[2], shape[3]);
    for (const int anchors : {3, 1})
        if (shape.size() == 4) {
            add(Layout::FieldsFirst, shape[1], anchors, shape[2], shape[3]);
            add(Layout::CellsFirst, shape[3], anchors, shape[1], shape[2]);
        }
    if (shape.size() == 3)
        for (const Head& all : {Head{output.name, Layout::FieldsFirst, shape[1], 1, 1, shape[2]},
                                Head{output.name, Layout::FieldsLast, shape[2], 1, 1, shape[1]}})
            if (const std::vector<Head> grids = gridsOf(task, all); grids.size() > 1)
                readings.push_back(grids);
    return readings;
}

bool holdsAnchorGrid(const Tensor& rows, Task& task) {
    const bool isSquashed = areWithin(rows, 0, 1);
    task.coding = Coding::AnchorGrid;
    task.squashing = isSquashed ? Task::Squashing::None : Task::Squashing::Sigmoid;
    const float centre = meanOf(columnsOf(rows, 0, 2));
    return isSquashed ? meanOf(columnsOf(rows, 4)) < kRareScore && std::abs(centre - 0.5F) < 0.2F
                      : meanOf(columnsOf(rows, 4)) < kRareLogit && std::abs(centre) < 1;
}

/// YOLOX leaves each cell as RegionYolo does, with the cell for an anchor.
bool holdsSquashedScores(const Tensor& rows, Task& task) {
    const Tensor scores = columnsOf(rows, 5, task.classes), fifth = columnsOf(rows, 4);
    if (!areWithin(scores, 0, 1) || !areWithin(fifth, 0, 1) || areWithin(columnsOf(rows, 0, 4), 0, 1) ||
        meanOf(fifth) > kRareScore)
        return false;
    const bool repeatsTheBest = math::reduce(math::Reduction::Maximum, scores, {1}).floats() == fifth.floats();
    task.coding = repeatsTheBest ? Coding::Distances : Coding::Regions;
    for (Head& head : task.heads)
        head.anchorSizes.assign(2, static_cast<float>(task.pictureWidth) / static_cast<float>(head.width));
    return true;
}

bool holdsDistanceBins(const Tensor& rows, Task& task) {
    constexpr int kBins = 4 * kDistanceBins;
    task.coding = Coding::DistanceBins;
    task.squashing = Task::Squashing::Sigmoid;
    task.classes = static_cast<int>(rows.shape()[1]) - kBins;
    return task.classes > 0 && meanOf(columnsOf(rows, 0, kBins)) > kRareLogit &&
           areWithin(math::reduce(math::Reduction::Mean, columnsOf(rows, kBins, task.classes), {0}), -HUGE_VALF,
                     kRareLogit);
}

} // namespace

std::optional<Task> asUndecodedHead(const TaskClues::Output& output, Task task) {
    task.kind = TaskKind::Detection;
    if (output.region) {
        task.coding = Coding::Regions;
        task.classes = output.region->fields - 5;
        task.heads = {*output.region};
        return task;
    }
    if (output.values.rank() < 3 || output.values.shape()[0] != 1 || !isFloating(output.values.precision()))
        return std::nullopt;
    for (const std::vector<Head>& heads : readingsOf(output, task)) {
        task.heads = heads;
        task.classes = heads.front().fields - 5;
        if (task.classes < 1)
            continue;
        const Tensor rows = rowsOf(heads.front(), output.values);
        const auto forms = heads.front().anchors > 1 ? std::vector{holdsAnchorGrid}
                                                     : std::vector{holdsSquashedScores, holdsDistanceBins};
        for (const auto holds : forms)
            if (Task found = task; holds(rows, found))
                return found;
    }
    return std::nullopt;
}

} // namespace stagescope
