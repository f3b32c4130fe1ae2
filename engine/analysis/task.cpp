#include "analysis/task.h"

#include "analysis/boxes.h"
#include "core/arithmetic.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stagescope {
namespace {

using Coding = Task::Coding;

constexpr std::int64_t kGuesses = 5;
constexpr std::int64_t kLongestMapSide = 256;
/// As YOLO's own tools suppress and limit their boxes.
constexpr double kSuppressingOverlap = 0.45;
constexpr std::size_t kMostBoxes = 300;

std::vector<Guess> guessesIn(const Tensor& values) {
    const auto best =
        math::topK(values.reshaped({std::ssize(values)}), {.count = std::min(kGuesses, std::ssize(values))});
    const std::vector<float> scores = best.values.floats();
    std::vector<Guess> guesses;
    for (const std::int64_t label : best.indices.integers())
        guesses.push_back({static_cast<int>(label), scores[guesses.size()]});
    return guesses;
}

std::vector<Detection> boxesAtAnchors(const Task& task, const Tensor& values, float leastScore) {
    const std::vector<float> rows = (task.classAxis == 1 ? math::transpose(values, {0, 2, 1}) : values).floats();
    const std::int64_t fields = values.shape()[task.classAxis];
    const auto width = static_cast<float>(task.pictureWidth), height = static_cast<float>(task.pictureHeight);
    std::vector<Detection> boxes;
    for (auto row = rows.begin(); row != rows.end(); row += fields) {
        const auto scores = row + fields - task.classes;
        const auto best = std::max_element(scores, row + fields);
        const float score = *best * (task.coding == Coding::AnchorsWithObjectness ? row[4] : 1);
        if (score >= leastScore)
            boxes.push_back({static_cast<int>(best - scores), score, (row[0] - row[2] / 2) / width,
                             (row[1] - row[3] / 2) / height, (row[0] + row[2] / 2) / width,
                             (row[1] + row[3] / 2) / height});
    }
    return boxes;
}

std::vector<Detection> boxesOf(const Task& task, const Tensor& values, float leastScore) {
    const bool listed = task.coding == Coding::Rows;
    std::vector<Detection> candidates = listed ? detectionsIn(values) : boxesAtAnchors(task, values, leastScore);
    std::erase_if(candidates, [&](const Detection& box) { return box.score < leastScore; });
    std::ranges::stable_sort(candidates, std::greater(), &Detection::score);
    std::vector<Detection> boxes;
    for (const Detection& box : candidates) {
        const auto hides = [&](const Detection& better) {
            return better.label == box.label && overlapOf(better, box) > kSuppressingOverlap;
        };
        if (boxes.size() < kMostBoxes && (listed || std::ranges::none_of(boxes, hides)))
            boxes.push_back(box);
    }
    return boxes;
}

ClassMap mapOf(const Task& task, const Tensor& values) {
    Tensor planes = values.reshaped(math::withRank(values.shape(), 4));
    const int rows = task.classAxis == 1 ? 2 : 1;
    const std::int64_t step = divideUp(std::max(planes.shape()[rows], planes.shape()[rows + 1]), kLongestMapSide);
    for (const int axis : {rows, rows + 1})
        planes = math::sliceAxis(planes, axis, {0, divideUp(planes.shape()[axis], step), step});
    ClassMap map{static_cast<int>(planes.shape()[rows + 1]), static_cast<int>(planes.shape()[rows])};
    if (task.coding == Coding::Scores)
        planes = math::topK(planes, {.axis = task.classAxis}).indices;
    for (const float value : planes.floats())
        map.classes.push_back(static_cast<std::uint8_t>(std::clamp(std::round(value), 0.0F, 255.0F)));
    return map;
}

Agreement agreementOfBoxes(std::vector<Detection> found, const std::vector<Detection>& wanted, const BoxRules& rules) {
    Agreement agreement;
    for (const Detection& box : wanted) {
        const auto overlap = [&](const Detection& other) {
            return other.label == box.label ? overlapOf(other, box) : 0;
        };
        const auto partner = std::ranges::max_element(found, {}, overlap);
        const bool paired = partner != found.end() && overlap(*partner) >= rules.overlap;
        if (box.score >= rules.score || (paired && partner->score >= rules.score)) {
            ++agreement.total;
            agreement.agreed += paired ? 1 : 0;
        }
        if (paired)
            found.erase(partner);
    }
    agreement.total += std::ranges::count_if(found, [&](const Detection& box) { return box.score >= rules.score; });
    return agreement;
}

double areaOf(const Detection& box) {
    return std::max(0.0F, box.right - box.left) * std::max(0.0F, box.bottom - box.top);
}

} // namespace

Answer answerOf(const Task& task, const Tensor& values, const BoxRules& rules) {
    const auto isFinite = [](float value) { return std::isfinite(value); };
    // What follows the end of a list of boxes is whatever was in memory.
    const Tensor meant = task.coding == Task::Coding::Rows ? boxesOfImage(values, 0, std::ssize(values)) : values;
    if (!std::ranges::all_of(meant.floats(), isFinite))
        return {.finite = false};
    if (task.kind == TaskKind::Classification)
        return {.guesses = guessesIn(meant)};
    if (task.kind == TaskKind::Detection)
        return {.boxes = boxesOf(task, meant, static_cast<float>(rules.score / 2))};
    return {.map = mapOf(task, meant)};
}

Agreement agreementOf(const Task& task, const Answer& answer, const Answer& trusted, const BoxRules& rules) {
    const bool finite = answer.finite && trusted.finite;
    if (task.kind == TaskKind::Classification)
        return {finite && answer.guesses.front().label == trusted.guesses.front().label ? 1 : 0, 1};
    Agreement agreement{0, std::ssize(trusted.map.classes)};
    if (task.kind == TaskKind::Detection)
        agreement = agreementOfBoxes(answer.boxes, trusted.boxes, rules);
    for (std::size_t pixel = 0; pixel < trusted.map.classes.size() && finite; ++pixel)
        agreement.agreed += answer.map.classes.at(pixel) == trusted.map.classes[pixel] ? 1 : 0;
    agreement.total = std::max<std::int64_t>(agreement.total, finite ? 0 : 1);
    return agreement;
}

double overlapOf(const Detection& a, const Detection& b) {
    const double common = areaOf({.left = std::max(a.left, b.left),
                                  .top = std::max(a.top, b.top),
                                  .right = std::min(a.right, b.right),
                                  .bottom = std::min(a.bottom, b.bottom)});
    if (areaOf(a) > 0 && areaOf(b) > 0)
        return common / (areaOf(a) + areaOf(b) - common);
    constexpr float kClose = 0.01F;
    const float apart = std::abs(a.left - b.left) + std::abs(a.top - b.top) + std::abs(a.right - b.right) +
                        std::abs(a.bottom - b.bottom);
    return apart < kClose ? 1 : 0;
}

std::string_view toString(TaskKind kind) {
    return std::array{"classification", "detection", "segmentation"}.at(static_cast<int>(kind));
}

} // namespace stagescope
