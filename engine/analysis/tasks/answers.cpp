#include "analysis/boxes.h"
#include "analysis/tasks/decoding.h"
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

std::uint8_t classOf(float value) {
    return static_cast<std::uint8_t>(std::clamp(std::round(value), 0.0F, 255.0F));
}

double areaOf(float width, float height) {
    return std::max(0.0F, width) * std::max(0.0F, height);
}

double areaOf(const Detection& box) {
    return areaOf(box.right - box.left, box.bottom - box.top);
}

} // namespace

bool Task::knowsSizes() const {
    return (coding != Coding::AnchorGrid && coding != Coding::Regions) ||
           std::ranges::none_of(heads, [](const Head& head) { return head.anchorSizes.empty(); });
}

bool areFinite(const Task& task, const NamedTensors& outputs) {
    return std::ranges::all_of(task.outputs, [&](const std::string& name) {
        const Tensor& values = outputs.at(name);
        // What follows the end of a list of boxes is whatever was in memory.
        const Tensor meant = task.coding == Coding::Rows ? boxesOfImage(values, 0, std::ssize(values)) : values;
        return std::ranges::all_of(meant.floats(), [](float value) { return std::isfinite(value); });
    });
}

double tieMargin(double best, double mean, double tie) {
    return tie * std::max(best - mean, std::abs(best) / 2);
}

std::vector<Detection> survivorsOf(const Task& task, const std::vector<Detection>& candidates) {
    const bool isFinal = task.coding == Coding::Rows || task.coding == Coding::Ranked || task.coding == Coding::Queries;
    std::vector<Detection> boxes;
    for (const Detection& box : candidates) {
        const auto hides = [&](const Detection& better) {
            return better.label == box.label && overlapOf(better, box) > kSuppressingOverlap;
        };
        if (boxes.size() < kMostBoxes && (isFinal || std::ranges::none_of(boxes, hides)))
            boxes.push_back(box);
    }
    return boxes;
}

std::int64_t thinningStep(std::int64_t height, std::int64_t width) {
    return divideUp(std::max(height, width), kLongestMapSide);
}

RankedMap mapOf(const Task& task, const Tensor& values, double tie) {
    Tensor planes = values.converted(Precision::FP32).reshaped(math::withRank(values.shape(), 4));
    const int rows = task.classAxis == 1 ? 2 : 1;
    const std::int64_t step = thinningStep(planes.shape()[rows], planes.shape()[rows + 1]);
    for (const int axis : {rows, rows + 1})
        planes = math::sliceAxis(planes, axis, {0, divideUp(planes.shape()[axis], step), step});
    RankedMap map{{static_cast<int>(planes.shape()[rows + 1]), static_cast<int>(planes.shape()[rows])}};
    if (task.coding != Coding::Scores) {
        for (const float value : planes.floats()) {
            map.best.classes.push_back(classOf(value));
            const bool isTied = task.coding == Coding::Mask && std::abs(value - 0.5F) <= tie / 2;
            map.runnersUp.push_back(isTied ? 1 - classOf(value) : classOf(value));
        }
        return map;
    }
    const Tensor pixels = task.classAxis == 1 ? math::transpose(planes, {0, 2, 3, 1}) : planes;
    const auto top = math::topK(pixels, {.count = 2});
    const std::vector<float> scores = top.values.floats(), classes = top.indices.floats();
    const std::vector<float> means = math::reduce(math::Reduction::Mean, pixels, {3}).floats();
    for (std::size_t pixel = 0; pixel < means.size(); ++pixel) {
        const std::size_t best = 2 * pixel;
        const bool isTied = scores[best] - scores[best + 1] <= tieMargin(scores[best], means[pixel], tie);
        map.best.classes.push_back(classOf(classes[best]));
        map.runnersUp.push_back(classOf(classes[isTied ? best + 1 : best]));
    }
    return map;
}

Answer answerOf(const Task& task, const NamedTensors& outputs, const BoxRules& rules) {
    if (!areFinite(task, outputs))
        return {.finite = false};
    if (task.kind == TaskKind::Classification)
        return {.guesses = guessesIn(outputs.at(task.outputs.front()))};
    if (task.kind == TaskKind::Segmentation)
        return {.map = mapOf(task, outputs.at(task.outputs.front()), 0).best};
    return {.boxes = survivorsOf(task, candidatesIn(task, outputs, static_cast<float>(rules.score / 2), 0).boxes)};
}

std::vector<Guess> areasOf(const ClassMap& map) {
    std::map<int, int> pixels;
    for (const int label : map.classes)
        ++pixels[label];
    std::vector<Guess> areas;
    for (const auto& [label, count] : pixels)
        areas.push_back({label, static_cast<float>(count) / static_cast<float>(map.classes.size())});
    std::stable_sort(areas.begin(), areas.end(), [](Guess a, Guess b) { return a.score > b.score; });
    return areas;
}

std::vector<Detection> countedBoxes(const Answer& answer, const BoxRules& rules) {
    std::vector<Detection> boxes = answer.boxes;
    std::erase_if(boxes, [&](const Detection& box) { return box.score < rules.score; });
    return boxes;
}

double intersectionOverUnion(const Detection& a, const Detection& b) {
    const double common = areaOf(std::min(a.right, b.right) - std::max(a.left, b.left),
                                 std::min(a.bottom, b.bottom) - std::max(a.top, b.top));
    return common > 0 ? common / (areaOf(a) + areaOf(b) - common) : 0;
}

double overlapOf(const Detection& a, const Detection& b) {
    const float apart = std::max({std::abs(a.left - b.left), std::abs(a.top - b.top), std::abs(a.right - b.right),
                                  std::abs(a.bottom - b.bottom)});
    constexpr float kVeryClose = 0.003F, kClose = 0.02F;
    return apart < (areaOf(a) > 0 && areaOf(b) > 0 ? kVeryClose : kClose) ? 1 : intersectionOverUnion(a, b);
}

std::string_view toString(TaskKind kind) {
    return std::array{"classification", "detection", "segmentation", "keypoints"}.at(static_cast<int>(kind));
}

std::string_view toString(Task::Extra extra) {
    return std::array{"none", "mask", "keypoints", "angle"}.at(static_cast<int>(extra));
}

} // namespace stagescope
