#include "analysis/tasks/detectors.h"

#include "analysis/metrics.h"
#include "analysis/tasks/decoding.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

using Coding = Task::Coding;
using Layout = Task::Head::Layout;
using Output = TaskClues::Output;

constexpr int kLeastQueries = 10, kMostQueries = 1000;

Task::Head listIn(const Output& output, Layout layout) {
    const Shape& shape = output.values.shape();
    const int fieldAxis = layout == Layout::FieldsFirst ? 1 : 2;
    return {.output = output.name,
            .layout = layout,
            .fields = static_cast<int>(shape[fieldAxis]),
            .width = static_cast<int>(shape[3 - fieldAxis])};
}

/// Masks are sums of planes that have an eighth or a quarter of the picture's size, or more.
const Output* prototypesFor(const TaskClues& clues, const Task& task) {
    const auto found = std::ranges::find_if(clues.outputs, [&](const Output& other) {
        const Shape& shape = other.values.shape();
        return shape.size() == 4 && shape[0] == 1 && shape[1] > 3 && shape[2] * 8 >= task.pictureHeight &&
               shape[2] * task.pictureWidth == shape[3] * task.pictureHeight;
    });
    return found == clues.outputs.end() ? nullptr : &*found;
}

/// False if no known form has that many fields after the scores.
bool setExtra(Task& task, int fields, const Output* prototypes) {
    task.extraFields = fields;
    if (prototypes != nullptr && prototypes->values.shape()[1] == fields) {
        task.extra = Task::Extra::Mask;
        task.prototypes = prototypes->name;
        task.outputs.push_back(prototypes->name);
    } else if (fields > 0) {
        task.extra = fields == 1 ? Task::Extra::Angle : Task::Extra::Keypoints;
    }
    return task.extra != Task::Extra::Keypoints || fields % 2 == 0 || fields % 3 == 0;
}

std::optional<Task> asRanked(const TaskClues& clues, const Output& output, Task task) {
    constexpr int kFields = 6;
    const Task::Head head = listIn(output, Layout::FieldsLast);
    if (head.fields < kFields || head.width < 2 || head.width > kMostQueries)
        return std::nullopt;
    const Tensor rows = rowsOf(head, output.values);
    const Tensor scores = columnsOf(rows, 4), classes = columnsOf(rows, 5);
    if (!areWithin(scores, 0, 1) || areWhole(scores) || !std::ranges::is_sorted(scores.floats(), std::greater()) ||
        !areWhole(classes) || !areWithin(classes, 0, 1e5F) || areWithin(columnsOf(rows, 0, 4), -2, 2))
        return std::nullopt;
    task.coding = Coding::Ranked;
    task.heads = {head};
    return setExtra(task, head.fields - kFields, prototypesFor(clues, task)) ? std::optional(task) : std::nullopt;
}

std::optional<Task> asAnchors(const TaskClues& clues, const Output& output, Task task, Layout layout) {
    const Task::Head head = listIn(output, layout);
    const std::vector<Task::Head> grids = gridsOf(task, head);
    if (head.fields < 5 || grids.empty())
        return std::nullopt;
    const Tensor rows = rowsOf(head, output.values);
    // A head that is cut off before it decodes gives neither scores in 0..1 nor centres across the picture.
    if (areWithin(columnsOf(rows, 0), -HUGE_VALF, static_cast<float>(task.pictureWidth) / 2))
        return std::nullopt;
    const Output* prototypes = prototypesFor(clues, task);
    const int rest = head.fields - 4;
    const int planes = prototypes != nullptr ? static_cast<int>(prototypes->values.shape()[1]) : 0;
    const int most = planes > 0 && planes < rest ? rest - planes : rest - (clues.isOriented ? 1 : 0);
    int scores = 0;
    while (scores < most && areWithin(columnsOf(rows, 4 + scores), 0, 1))
        ++scores;
    // The heads that put the anchors first also have an objectness, unless the names of the classes leave no room.
    const bool hasObjectness = layout == Layout::FieldsLast && scores > 1 && clues.labels != scores;
    task.coding = hasObjectness ? Coding::AnchorsWithObjectness : Coding::Anchors;
    task.classes = scores - (hasObjectness ? 1 : 0);
    task.heads = {head};
    return task.classes > 0 && setExtra(task, rest - scores, prototypes) ? std::optional(task) : std::nullopt;
}

/// With the scores in the same rows, or in another output that has as many.
std::optional<Task> asQueries(const TaskClues& clues, const Output& output, Task task) {
    const Task::Head head = listIn(output, Layout::FieldsLast);
    if (head.fields < 4 || head.width < kLeastQueries)
        return std::nullopt;
    const Tensor rows = rowsOf(head, output.values);
    const bool areFractions = areWithin(rows, 0, 1) && !areWhole(rows) && head.width <= kMostQueries;
    task.coding = areFractions ? Coding::Queries : Coding::Corners;
    task.heads = {head};
    task.classes = head.fields - 4;
    if (head.fields > 4) {
        // Boxes fill the picture, and most queries find nothing.
        const bool fits = areFractions && meanOf(columnsOf(rows, 0, 2)) > 0.3F &&
                          meanOf(columnsOf(rows, 0, 2)) < 0.7F && meanOf(columnsOf(rows, 4, task.classes)) < 0.15F;
        return fits ? std::optional(task) : std::nullopt;
    }
    const auto scores = std::ranges::find_if(clues.outputs, [&](const Output& other) {
        const Shape& shape = other.values.shape();
        return &other != &output && shape.size() == 3 && shape[0] == 1 && shape[1] == head.width && shape[2] > 0 &&
               isFloating(other.values.precision());
    });
    if (scores == clues.outputs.end())
        return std::nullopt;
    task.scores = scores->name;
    task.outputs.push_back(scores->name);
    task.classes = static_cast<int>(scores->values.shape()[2]);
    const bool areSquashed = areWithin(scores->values, 0, 1);
    if (!areFractions) {
        const bool areCorners = meanOf(columnsOf(rows, 2, 2)) > std::max(meanOf(columnsOf(rows, 0, 2)), 4.0F);
        return areSquashed && areCorners && !gridsOf(task, head).empty() ? std::optional(task) : std::nullopt;
    }
    const std::vector<std::int64_t> best = math::topK(scores->values, {}).indices.integers();
    const bool lastIsNothing = task.classes > 1 && std::ranges::count(best, task.classes - 1) * 2 > std::ssize(best);
    if (!areSquashed)
        task.squashing = lastIsNothing ? Task::Squashing::SoftMax : Task::Squashing::Sigmoid;
    task.classes -= !areSquashed && lastIsNothing ? 1 : 0;
    return task;
}

/// MediaPipe's detectors have two anchors in each cell of their grids, from a stride of 8 on, and six in the last.
std::optional<Task> asOffsets(const TaskClues& clues, const Output& output, Task task) {
    const Task::Head all = listIn(output, Layout::FieldsLast);
    const auto scores = std::ranges::find_if(clues.outputs, [&](const Output& other) {
        return other.values.shape() == Shape{1, all.width, 1} && meanOf(other.values) < 0;
    });
    if (scores == clues.outputs.end() || all.fields < 4 || all.fields % 2 != 0)
        return std::nullopt;
    for (int stride = 8, rows = 0; stride <= 32; stride *= 2) {
        Task::Head& grid = task.heads.emplace_back(all);
        grid.first = rows;
        grid.width = task.pictureWidth / stride;
        grid.height = task.pictureHeight / stride;
        grid.rowsPerCell = stride > 8 && rows + 6 * grid.width * grid.height == all.width ? 6 : 2;
        rows += grid.rowsPerCell * grid.width * grid.height;
        if (grid.rowsPerCell == 2)
            continue;
        task.coding = Coding::Offsets;
        task.squashing = Task::Squashing::Sigmoid;
        task.classes = 1;
        task.scores = scores->name;
        task.outputs.push_back(scores->name);
        setExtra(task, all.fields - 4, nullptr);
        return task;
    }
    return std::nullopt;
}

} // namespace

std::optional<Task> asDetector(const TaskClues& clues, const Output& output, Task task) {
    task.kind = TaskKind::Detection;
    if (output.listsBoxes) {
        task.coding = Coding::Rows;
        return task;
    }
    if (output.values.rank() != 3 || output.values.shape()[0] != 1 || !isFloating(output.values.precision()))
        return std::nullopt;
    if (auto found = asRanked(clues, output, task))
        return found;
    for (const Layout layout : {Layout::FieldsFirst, Layout::FieldsLast})
        if (auto found = asAnchors(clues, output, task, layout))
            return found;
    if (auto found = asOffsets(clues, output, task))
        return found;
    return asQueries(clues, output, task);
}

bool areWithin(const Tensor& values, float low, float high) {
    return std::ranges::all_of(values.floats(), [&](float value) { return value >= low && value <= high; });
}

float meanOf(const Tensor& values) {
    return math::reduce(math::Reduction::Mean, values.converted(Precision::FP32).reshaped({std::ssize(values)}), {0})
        .floats()[0];
}

Tensor columnsOf(const Tensor& rows, std::int64_t first, std::int64_t count) {
    return math::sliceAxis(rows, 1, {first, count});
}

std::vector<Task::Head> gridsOf(const Task& task, const Task::Head& all) {
    for (const int finest : {8, 4, 16}) {
        std::vector<Task::Head> grids;
        int cells = 0;
        for (int stride = finest; stride <= 64; stride *= 2) {
            Task::Head& grid = grids.emplace_back(all);
            grid.first = cells;
            grid.width = task.pictureWidth / stride;
            grid.height = task.pictureHeight / stride;
            cells += grid.width * grid.height;
            if (stride >= 32 && grid.width * grid.height > 0 && (all.width == cells || all.width == 3 * cells))
                return all.width == cells ? grids : std::vector{all};
        }
    }
    return {};
}

} // namespace stagescope
