#include "analysis/boxes.h"

#include "stages/movement.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr int kRowSize = 7;

struct Box {
    float image = 0, label = 0, score = 0, left = 0, top = 0, right = 0, bottom = 0;

    Detection detection() const {
        const int number = std::isfinite(label) ? static_cast<int>(std::clamp(label, 0.0F, 1e9F)) : 0;
        return {number, score, left, top, right, bottom};
    }
};

std::vector<Box> boxesIn(const Tensor& tensor) {
    const std::vector<float> values = tensor.floats();
    std::vector<Box> boxes;
    for (std::size_t at = 0; at + kRowSize <= values.size() && !(values[at] < 0); at += kRowSize)
        boxes.push_back({values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5],
                         values[at + 6]});
    return boxes;
}

double overlap(const Box& a, const Box& b) {
    return a.image == b.image && a.label == b.label ? overlapOf(a.detection(), b.detection()) : 0;
}

void append(std::vector<float>& values, const Box& box) {
    for (const float factor : {1.0F, box.left, box.top, box.right, box.bottom})
        values.push_back(box.score * factor);
}

void addBoxes(MetricsSum& sum, std::vector<Box> found, std::vector<Box> wanted, const Tolerances& tolerances) {
    std::erase_if(wanted, [](const Box& box) { return !std::isfinite(box.score); });
    std::ranges::stable_sort(wanted, std::greater(), &Box::score);
    // Both lists start with a sure score, so that a picture with only faint boxes is not judged by their noise.
    std::vector<float> values{1};
    std::vector<float> trusted{1};
    const auto pair = [&](const Box& value, const Box& expected) {
        if (value.score < tolerances.boxScore && expected.score < tolerances.boxScore)
            return;
        append(values, value);
        append(trusted, expected);
    };
    for (const Box& expected : wanted) {
        const auto best = std::ranges::max_element(found, {}, [&](const Box& box) { return overlap(box, expected); });
        const bool matched = best != found.end() && overlap(*best, expected) >= tolerances.boxOverlap;
        pair(matched ? *best : Box(), expected);
        if (matched)
            found.erase(best);
    }
    for (const Box& extra : found)
        pair(extra, Box());
    sum.add(Tensor::fromFloats({std::ssize(values)}, values), Tensor::fromFloats({std::ssize(trusted)}, trusted));
}

} // namespace

StageRef makerOf(DataRef data) {
    StageRef stage = data.producer();
    while (stage && (stage.is(stages::Copy) || stage.is(stages::Convert) || stage.is(stages::Reshape) ||
                     stages::isReorder(stage) || stage.typeName() == "Result" || stage.typeName() == "Reshape"))
        stage = stage.input().producer();
    return stage;
}

bool holdsBoxes(DataRef data) {
    const StageRef stage = makerOf(data);
    return stage && stage.typeName() == "DetectionOutput";
}

std::vector<Detection> detectionsIn(const Tensor& boxes) {
    std::vector<Detection> detections;
    for (const Box& box : boxesIn(boxes))
        detections.push_back(box.detection());
    return detections;
}

Tensor boxesOfImage(const Tensor& boxes, int image, std::int64_t size) {
    std::vector<float> values;
    for (const Box& box : boxesIn(boxes))
        if (box.image == static_cast<float>(image))
            values.insert(values.end(), {0, box.label, box.score, box.left, box.top, box.right, box.bottom});
    values.push_back(-1);
    values.resize(size);
    return Tensor::fromFloats({size}, values);
}

void addMatched(MetricsSum& sum, DataRef data, const Tensor& values, const Tensor& trusted,
                const Tolerances& tolerances) {
    if (holdsBoxes(data))
        addBoxes(sum, boxesIn(values), boxesIn(trusted), tolerances);
    else
        sum.add(values, trusted);
}

Metrics measureMatched(DataRef data, const Tensor& values, const Tensor& trusted, const Tolerances& tolerances) {
    MetricsSum sum;
    addMatched(sum, data, values, trusted, tolerances);
    return sum.result();
}

} // namespace stagescope
