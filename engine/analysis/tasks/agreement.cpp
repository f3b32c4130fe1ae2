#include "analysis/tasks/decoding.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace stagescope {
namespace {

Agreement agreementOfClasses(const Tensor& values, const Tensor& trusted, double tie) {
    const std::vector<float> found = values.floats(), wanted = trusted.floats();
    const auto best = std::ranges::max_element(wanted);
    const auto chosen = wanted.begin() + (std::ranges::max_element(found) - found.begin());
    const double mean = std::reduce(wanted.begin(), wanted.end(), 0.0) / static_cast<double>(wanted.size());
    const bool isTied = chosen != best && *best - *chosen <= tieMargin(*best, mean, tie);
    return {chosen == best ? 1 : 0, 1, isTied ? 1 : 0};
}

Agreement agreementOfMaps(const ClassMap& found, const RankedMap& wanted) {
    Agreement agreement{0, std::ssize(found.classes)};
    for (std::size_t pixel = 0; pixel < found.classes.size(); ++pixel)
        if (found.classes[pixel] == wanted.best.classes.at(pixel))
            ++agreement.agreed;
        else if (found.classes[pixel] == wanted.runnersUp.at(pixel))
            ++agreement.tied;
    return agreement;
}

/// Their angles, their points and their masks.
bool haveSameExtras(const Detection& a, const Detection& b) {
    constexpr float kMostRadians = 0.1F, kMostOfDiagonal = 0.1F, kLeastDistance = 0.01F;
    constexpr double kLeastMask = 0.8;
    const float reach = std::max(kLeastDistance, kMostOfDiagonal * std::hypot(b.right - b.left, b.bottom - b.top));
    const int samePlaces =
        std::inner_product(a.mask.begin(), a.mask.end(), b.mask.begin(), 0, std::plus(), std::equal_to());
    return std::abs(std::remainder(a.angle - b.angle, std::numbers::pi_v<float>)) <= kMostRadians &&
           std::ranges::equal(a.points, b.points,
                              [&](float one, float other) { return std::abs(one - other) <= reach; }) &&
           samePlaces >= kLeastMask * static_cast<double>(a.mask.size());
}

double likeness(const Detection& a, const Detection& b) {
    const double overlap = a.label == b.label ? overlapOf(a, b) : 0;
    return overlap > 0 && haveSameExtras(a, b) ? overlap : 0;
}

/// One source's boxes, with those that it passed over.
class Side {
public:
    Side(const Task& task, const NamedTensors& outputs, const BoxRules& rules) : rules_(rules) {
        if (areFinite(task, outputs))
            candidates_ = candidatesIn(task, outputs, static_cast<float>(rules.score / 2), rules.tie);
        boxes = survivorsOf(task, candidates_.boxes);
        const bool isFull = task.coding == Task::Coding::Ranked && std::ssize(boxes) >= task.heads.front().width;
        lastPlace_ = isFull ? boxes.back().score : 0;
    }

    /// Whether this side had the box too, and it lost by a hair: to a neighbour, another class, or the list's end.
    bool nearlyChose(const Detection& box) const {
        const auto isSame = [&](const Detection& other) {
            return std::abs(other.score - box.score) <= 2 * rules_.tie * box.score &&
                   likeness(other, box) >= rules_.overlap;
        };
        return std::abs(box.score - lastPlace_) <= rules_.tie / 2 * box.score ||
               std::ranges::any_of(candidates_.boxes, isSame) || std::ranges::any_of(candidates_.runnersUp, isSame);
    }

    std::vector<Detection> boxes;

private:
    const BoxRules& rules_;
    Candidates candidates_;
    float lastPlace_ = 0;
};

Agreement agreementOfBoxes(Side found, const Side& wanted, const BoxRules& rules) {
    Agreement agreement;
    const auto countAlone = [&](const Detection& box, const Side& other) {
        if (box.score >= rules.score) {
            ++agreement.total;
            agreement.tied += other.nearlyChose(box) ? 1 : 0;
        }
    };
    for (const Detection& box : wanted.boxes) {
        const auto partner =
            std::ranges::max_element(found.boxes, {}, [&](const Detection& other) { return likeness(other, box); });
        if (partner == found.boxes.end() || likeness(*partner, box) < rules.overlap) {
            countAlone(box, found);
            continue;
        }
        if (std::max(box.score, partner->score) >= rules.score) {
            ++agreement.total;
            ++agreement.agreed;
        }
        found.boxes.erase(partner);
    }
    for (const Detection& box : found.boxes)
        countAlone(box, wanted);
    return agreement;
}

} // namespace

Agreement agreementOf(const Task& task, const NamedTensors& outputs, const NamedTensors& trusted,
                      const BoxRules& rules) {
    // What has no answer in FP32 either gives nothing to agree on.
    if (!areFinite(task, trusted))
        return {};
    const bool finite = areFinite(task, outputs);
    const Tensor &values = outputs.at(task.outputs.front()), &wanted = trusted.at(task.outputs.front());
    if (task.kind == TaskKind::Classification)
        return finite ? agreementOfClasses(values, wanted, rules.tie) : Agreement{0, 1};
    if (task.kind == TaskKind::Segmentation) {
        const RankedMap map = mapOf(task, wanted, rules.tie);
        return finite ? agreementOfMaps(mapOf(task, values, 0).best, map) : Agreement{0, std::ssize(map.runnersUp)};
    }
    Agreement agreement = agreementOfBoxes(Side(task, outputs, rules), Side(task, trusted, rules), rules);
    agreement.total = std::max<std::int64_t>(agreement.total, finite ? 0 : 1);
    return agreement;
}

} // namespace stagescope
