#include "analysis/tasks/accuracy.h"
#include "analysis/tasks/labels.h"
#include "fuzz/mutations.h"

namespace stagescope::fuzz {
namespace {

/// The names of classes, and the ground truth in YOLO's and COCO's formats.
void run(std::string_view input) {
    const std::vector<std::string> labels = fittedLabels(parseLabels(input), 0);
    fittedLabels(labelsInMetadata(input), 2);
    const std::filesystem::path file = scratchFile("fuzzed-labels", input);
    const auto pictures =
        input.starts_with('{') ? readCocoLabels(file) : std::map{std::pair(std::string(), readYoloLabels(file))};
    const Task task{.kind = TaskKind::Detection, .coding = Task::Coding::Rows, .outputs = {"out"}};
    AccuracySum sum;
    for (const auto& [name, boxes] : pictures)
        sum.add(task, labels, {{"out", Tensor::fromFloats({7}, {0, 1, 0.9F, 0.1F, 0.1F, 0.5F, 0.5F})}},
                {.boxes = boxes});
    sum.result();
}

std::vector<std::string> seeds() {
    return {
        "cat\n\ndog\n",
        "0: cat\n2 n01440764 tench, Tinca tinca\n",
        R"({0: 'cat', 1: "dog's"})",
        R"(["cat", "dog"])",
        "0 0.3 0.3 0.4 0.4\n1 0.1 0.1 0.5 0.1 0.5 0.5\n",
        R"({"images": [{"id": 1, "file_name": "a.png", "width": 10, "height": 10}], "categories": [{"id": 1, "name": "cat"}],)"
        R"("annotations": [{"image_id": 1, "category_id": 1, "bbox": [1, 1, 4, 4], "iscrowd": 0, "segmentation": [[1]]}]})"};
}

void mutate(std::string& input, Dice& dice) {
    dice.chance(50) ? mutateDigits(input, dice) : mutateBytes(input, dice);
}

} // namespace

const Parser kLabels{"labels", run, seeds, mutate};

} // namespace stagescope::fuzz
