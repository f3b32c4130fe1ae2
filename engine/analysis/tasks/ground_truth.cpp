#include "analysis/tasks/ground_truth.h"

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace stagescope {
namespace {

namespace fs = std::filesystem;

constexpr int kMostClasses = 100'000;

std::string textOf(const fs::path& file) {
    const Tensor bytes = readFile(file);
    return {reinterpret_cast<const char*>(bytes.bytes()), bytes.size()};
}

std::optional<int> classNumber(std::string_view text) {
    const auto number = parseInteger(text);
    return number && *number >= 0 && *number < kMostClasses ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// An even count of fractions is a polygon. Otherwise a box comes first, and keypoints may follow.
std::optional<Detection> boxIn(const std::vector<float>& numbers) {
    constexpr float kSlack = 0.5F;
    const auto isFraction = [](float value) { return value >= -kSlack && value <= 1 + kSlack; };
    if (numbers.size() < 4 || !std::all_of(numbers.begin(), numbers.begin() + 4, isFraction))
        return std::nullopt;
    if (numbers.size() == 4 || numbers.size() % 2 == 1 || !std::ranges::all_of(numbers, isFraction))
        return Detection{.left = numbers[0] - numbers[2] / 2,
                         .top = numbers[1] - numbers[3] / 2,
                         .right = numbers[0] + numbers[2] / 2,
                         .bottom = numbers[1] + numbers[3] / 2};
    Detection box{.left = numbers[0], .top = numbers[1], .right = numbers[0], .bottom = numbers[1]};
    for (std::size_t at = 2; at < numbers.size(); at += 2) {
        box.left = std::min(box.left, numbers[at]);
        box.right = std::max(box.right, numbers[at]);
        box.top = std::min(box.top, numbers[at + 1]);
        box.bottom = std::max(box.bottom, numbers[at + 1]);
    }
    return box;
}

int categoryIn(const nlohmann::json& id) {
    const auto number = id.get<double>();
    require<InputError>(number == std::trunc(number) && std::abs(number) <= std::numeric_limits<int>::max(),
                        "{0} is not the number of a category", id.dump());
    return static_cast<int>(number);
}

std::map<std::string, std::vector<TrueBox>> boxesIn(const nlohmann::json& coco) {
    std::map<int, TrueClass> classes;
    for (const auto& category : coco.at("categories")) {
        const int id = categoryIn(category.at("id"));
        classes[id] = {category.at("name").get<std::string>(), id};
    }
    for (int place = 0; auto& [id, each] : classes) {
        each.place = place++;
        each.count = static_cast<int>(classes.size());
    }
    std::map<nlohmann::json, const nlohmann::json*> images;
    std::map<std::string, std::vector<TrueBox>> boxes;
    const auto boxesOf = [&](const nlohmann::json& image) -> std::vector<TrueBox>& {
        return boxes[fs::path(image.at("file_name").get<std::string>()).filename().string()];
    };
    for (const auto& image : coco.at("images")) {
        images[image.at("id")] = &image;
        boxesOf(image);
    }
    for (const auto& annotation : coco.at("annotations")) {
        const auto image = images.find(annotation.at("image_id"));
        const auto of = classes.find(categoryIn(annotation.at("category_id")));
        require<InputError>(image != images.end() && of != classes.end(),
                            "an annotation has an unknown image or category");
        const auto width = image->second->at("width").get<float>(), height = image->second->at("height").get<float>();
        require<InputError>(width > 0 && height > 0, "an image has no size");
        const auto box = annotation.at("bbox").get<std::array<float, 4>>();
        const nlohmann::json crowd = annotation.value("iscrowd", nlohmann::json(0));
        boxesOf(*image->second)
            .push_back({of->second,
                        {0, 0, box[0] / width, box[1] / height, (box[0] + box[2]) / width, (box[1] + box[3]) / height},
                        crowd.is_boolean() ? crowd.get<bool>() : crowd == 1});
    }
    return boxes;
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// The folder with "labels" in place of its last "images".
fs::path labelsBeside(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    std::vector<fs::path> parts(whole.begin(), whole.end());
    if (const auto last = std::find(parts.rbegin(), parts.rend(), "images"); last != parts.rend())
        *last = "labels";
    fs::path result;
    for (const fs::path& part : parts)
        result /= part;
    return result;
}

/// False if the folder has a file for none of them. A picture without one shows nothing.
bool addYoloLabels(std::vector<GroundTruth>& truths, const std::vector<fs::path>& files, const fs::path& folder,
                   const fs::path& labels) {
    const auto labelFile = [&](const fs::path& file) {
        return labels / file.lexically_relative(folder).replace_extension(".txt");
    };
    if (std::ranges::none_of(files, isFile, labelFile))
        return false;
    for (std::size_t index = 0; index < files.size(); ++index)
        truths[index].boxes =
            isFile(labelFile(files[index])) ? readYoloLabels(labelFile(files[index])) : std::vector<TrueBox>();
    return true;
}

void addClassFolders(std::vector<GroundTruth>& truths, const std::vector<fs::path>& files, const fs::path& folder) {
    const auto classOf = [&](const fs::path& file) {
        const fs::path inside = file.lexically_relative(folder);
        return inside.has_parent_path() ? inside.begin()->string() : std::string();
    };
    std::set<std::string> names;
    std::ranges::transform(files, std::inserter(names, names.end()), classOf);
    names.erase("");
    for (std::size_t index = 0; index < files.size(); ++index)
        if (const auto name = names.find(classOf(files[index])); name != names.end())
            truths[index].shows = {*name, classNumber(*name), static_cast<int>(std::distance(names.begin(), name)),
                                   static_cast<int>(names.size())};
}

} // namespace

std::vector<TrueBox> readYoloLabels(const fs::path& file) {
    std::string text = textOf(file);
    std::ranges::replace(text, '\t', ' ');
    std::vector<TrueBox> boxes;
    for (int number = 1; const std::string& line : splitList(text, '\n')) {
        std::vector<std::string> words = splitList(line, ' ');
        std::erase(words, "");
        std::vector<float> numbers;
        for (std::size_t index = 1; index < words.size(); ++index)
            numbers.push_back(static_cast<float>(parseReal(words[index]).value_or(NAN)));
        if (!words.empty()) {
            const std::optional<int> of = classNumber(words.front());
            const std::optional<Detection> box = boxIn(numbers);
            if (!of || !box)
                throw InputError(
                    msg("line {0} of {1} is not a YOLO label, which is the number of a class and then a box's "
                        "centre and size as fractions of the picture",
                        number, file.string()));
            boxes.push_back({{.place = *of}, *box});
        }
        ++number;
    }
    return boxes;
}

std::map<std::string, std::vector<TrueBox>> readCocoLabels(const fs::path& file) {
    const std::string text = textOf(file);
    const auto refusal = [&](const auto& cause) {
        return InputError(msg("{0} is not a file of COCO annotations: {1}", file.string(), cause));
    };
    // The outlines are most of such a file, and nothing here is nested deeper.
    const auto isNeeded = [](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
        constexpr int kDeepest = 8;
        return depth < kDeepest && (event != nlohmann::json::parse_event_t::key || parsed != "segmentation");
    };
    try {
        return boxesIn(nlohmann::json::parse(text, isNeeded));
    } catch (const nlohmann::json::exception& error) {
        throw refusal(std::string_view(error.what()));
    } catch (const InputError& error) {
        throw refusal(error.message());
    }
}

std::vector<GroundTruth> groundTruthOf(const std::vector<fs::path>& files, const fs::path& folder,
                                       const fs::path& labels) {
    std::vector<GroundTruth> truths(files.size());
    addClassFolders(truths, files, folder);
    if (labels.empty()) {
        if (const fs::path beside = labelsBeside(folder); !addYoloLabels(truths, files, folder, beside))
            addYoloLabels(truths, files, folder, folder);
        return truths;
    }
    std::error_code ignored;
    if (fs::is_directory(labels, ignored)) {
        addYoloLabels(truths, files, folder, labels);
    } else {
        const auto boxes = readCocoLabels(labels);
        for (std::size_t index = 0; index < files.size(); ++index)
            if (const auto found = boxes.find(files[index].filename().string()); found != boxes.end())
                truths[index].boxes = found->second;
    }
    require<InputError>(std::ranges::any_of(truths, [](const GroundTruth& truth) { return truth.boxes.has_value(); }),
                        "{0} has labels for none of the inputs", labels.string());
    return truths;
}

} // namespace stagescope
