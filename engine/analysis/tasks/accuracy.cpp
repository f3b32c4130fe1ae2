#include "analysis/tasks/accuracy.h"

#include "analysis/tasks/decoding.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

/// As COCO's evaluation and the tools that feed it.
constexpr float kLeastScore = 0.001F;
constexpr std::size_t kMostBoxes = 100;
constexpr int kRecalls = 101;

/// A line of ImageNet's is "n01440764 tench, Tinca tinca", and its folder has any of the three.
bool isNamedBy(const std::string& label, const std::string& name) {
    const std::string plain = lowercase(label);
    std::vector<std::string> names = splitList(plain);
    names.push_back(plain);
    if (const std::size_t space = plain.find(' '); space != std::string::npos && plain.starts_with('n') &&
                                                   parseInteger(std::string_view(plain).substr(1, space - 1)))
        names.insert(names.end(),
                     {plain.substr(0, space), names.front().substr(std::min(space + 1, names.front().size()))});
    std::string spaced = lowercase(name);
    std::ranges::replace(spaced, '_', ' ');
    return std::ranges::count(names, lowercase(name)) + std::ranges::count(names, spaced) > 0;
}

/// How much of the box lies in the crowd.
double shareInside(const Detection& box, const Detection& crowd) {
    const float width = std::min(box.right, crowd.right) - std::max(box.left, crowd.left);
    const float height = std::min(box.bottom, crowd.bottom) - std::max(box.top, crowd.top);
    return width > 0 && height > 0 ? width * height / ((box.right - box.left) * (box.bottom - box.top)) : 0;
}

} // namespace

std::optional<int> classFor(const TrueClass& of, const Task& task, const std::vector<std::string>& labels) {
    const auto named =
        std::ranges::find_if(labels, [&](const std::string& label) { return isNamedBy(label, of.name); });
    if (!of.name.empty() && named != labels.end())
        return static_cast<int>(named - labels.begin());
    const bool isNumeral = of.number && of.name == std::to_string(*of.number);
    int label = of.number.value_or(-1);
    if (of.count == 0)
        label = of.place + (task.coding == Task::Coding::Rows ? 1 : 0); // its class 0 is the background
    else if (!isNumeral && (of.count == task.classes || task.coding == Task::Coding::Ranked))
        label = of.place;
    return label >= 0 && (task.classes == 0 || label < task.classes) ? std::optional(label) : std::nullopt;
}

bool AccuracySum::add(const Task& task, const std::vector<std::string>& labels, const NamedTensors& outputs,
                      const GroundTruth& truth) {
    if (task.kind == TaskKind::Classification) {
        const std::optional<int> label = truth.shows ? classFor(*truth.shows, task, labels) : std::nullopt;
        if (!label)
            return false;
        const Answer answer = answerOf(task, outputs, {});
        right_ += answer.finite && answer.guesses.front().label == *label ? 1 : 0;
        ++pictures_;
        return true;
    }
    if (task.kind != TaskKind::Detection || !truth.boxes || !task.knowsSizes() || task.extra == Task::Extra::Angle)
        return false;
    std::vector<TrueBox> wanted = *truth.boxes;
    for (TrueBox& each : wanted) {
        const std::optional<int> label = classFor(each.of, task, labels);
        if (!label)
            return false;
        each.box.label = *label;
    }
    std::vector<Detection> found;
    if (areFinite(task, outputs))
        found = survivorsOf(task, candidatesIn(task, outputs, kLeastScore, 0).boxes);
    found.resize(std::min(found.size(), kMostBoxes));
    addBoxes(found, wanted);
    hasBoxes_ = true;
    ++pictures_;
    return true;
}

void AccuracySum::addBoxes(const std::vector<Detection>& found, const std::vector<TrueBox>& wanted) {
    for (const TrueBox& each : wanted)
        classes_[each.box.label].wanted += each.isCrowd ? 0 : 1;
    std::vector<std::array<bool, kOverlaps>> taken(wanted.size());
    for (const Detection& box : found) {
        Found& result = classes_[box.label].found.emplace_back(Found{box.score});
        for (int step = 0; step < kOverlaps; ++step) {
            const double least = 0.5 + 0.05 * step;
            std::optional<std::size_t> partner;
            double best = least;
            for (std::size_t index = 0; index < wanted.size(); ++index) {
                const TrueBox& other = wanted[index];
                if (other.box.label != box.label || taken[index].at(step))
                    continue;
                if (other.isCrowd && shareInside(box, other.box) >= least)
                    result.outcomes.at(step) = Outcome::Ignored;
                if (const double overlap = intersectionOverUnion(box, other.box); !other.isCrowd && overlap >= best) {
                    best = overlap;
                    partner = index;
                }
            }
            if (partner) {
                taken[*partner].at(step) = true;
                result.outcomes.at(step) = Outcome::Right;
            }
        }
    }
}

double AccuracySum::averagePrecision(Class of, int overlap) {
    std::ranges::stable_sort(of.found, std::greater(), &Found::score);
    // The best precision at each recall, and then at that recall or more.
    std::array<double, kRecalls> precisions{};
    std::int64_t right = 0, counted = 0;
    for (const Found& each : of.found) {
        if (each.outcomes.at(overlap) == Outcome::Ignored)
            continue;
        right += each.outcomes.at(overlap) == Outcome::Right ? 1 : 0;
        double& precision = precisions.at(right * (kRecalls - 1) / of.wanted);
        precision = std::max(precision, static_cast<double>(right) / static_cast<double>(++counted));
    }
    double sum = 0, best = 0;
    for (auto precision = precisions.rbegin(); precision != precisions.rend(); ++precision) {
        best = std::max(best, *precision);
        sum += best;
    }
    return sum / kRecalls;
}

std::optional<Accuracy> AccuracySum::result() const {
    if (pictures_ == 0)
        return std::nullopt;
    if (!hasBoxes_)
        return Accuracy{pictures_, static_cast<double>(right_) / pictures_};
    double sum = 0, atHalf = 0;
    int count = 0;
    for (const auto& [label, of] : classes_) {
        count += of.wanted > 0 ? 1 : 0;
        for (int step = 0; step < kOverlaps && of.wanted > 0; ++step) {
            const double precision = averagePrecision(of, step);
            sum += precision / kOverlaps;
            atHalf += step == 0 ? precision : 0;
        }
    }
    return count > 0 ? std::optional(Accuracy{pictures_, sum / count, atHalf / count}) : std::nullopt;
}

} // namespace stagescope
