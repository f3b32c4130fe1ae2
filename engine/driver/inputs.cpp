#include "driver/inputs.h"

#include "analysis/made_up_inputs.h"
#include "analysis/remedy_text.h"
#include "core/npy.h"
#include "core/npz.h"
#include "core/text.h"
#include "driver/camera/camera_model.h"
#include "driver/extensions.h"
#include "driver/pictures.h"
#include "network/missing_weights.h"
#include "network/surgery.h"
#include "stages/recorded.h"

#include <random>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

struct Source {
    /// Empty if the source does not say which input it is for.
    std::string name;
    std::string file;

    bool isFolder() const {
        std::error_code ignored;
        return fs::is_directory(file, ignored);
    }
};

/// An input may also go by the name that the framework had for it.
std::string ownName(const Model& model, const std::string& name) {
    return model.network ? tensorNameFor(*model.network, name) : name;
}

/// Names and paths may both hold an equals sign.
Source parseSource(const Model& model, const std::string& text) {
    for (const ModelInput& input : model.inputs)
        if (text.starts_with(input.name + '='))
            return {input.name, text.substr(input.name.size() + 1)};
    const std::size_t at = text.find('=');
    std::error_code ignored;
    if (at == std::string::npos || fs::exists(text, ignored))
        return {{}, text};
    return {ownName(model, text.substr(0, at)), text.substr(at + 1)};
}

/// Leading axes of size 1 are often left out, or added.
bool fits(const Shape& given, const ModelInput& input) {
    const auto core = [](const Shape& shape) {
        return Shape(std::ranges::find_if(shape, [](std::int64_t size) { return size != 1; }), shape.end());
    };
    return core(given) == core(input.shape);
}

/// In 0..1, except that bytes, which would all be zero, take their whole range.
Tensor randomInput(const ModelInput& input, std::mt19937& random) {
    const bool isWhole = !isFloating(input.precision);
    return randomValues(input.shape, 0, !isWhole ? 1 : input.precision == Precision::U8 ? 256 : 2, isWhole, random);
}

std::string nameOfArrays() {
    return msg("the given set of arrays").text(extensions().translate);
}

class InputReader {
public:
    InputReader(const Model& model, const InputOptions& options) : model_(model), options_(options) {}

    NamedTensors read() {
        std::vector<Source> sources;
        for (const std::string& text : options_.sources)
            sources.push_back(parseSource(model_, text));
        // A named source wins over one that is for every input.
        std::stable_partition(sources.begin(), sources.end(), [](const Source& source) { return source.name.empty(); });
        for (const Source& source : sources)
            add(source);
        if (options_.arrays)
            addArchive({{}, nameOfArrays()}, *options_.arrays);
        std::mt19937 random(options_.seed);
        for (const ModelInput& input : model_.inputs)
            if (!values_.contains(input.name))
                values_[input.name] = randomInput(input, random);
        return values_;
    }

private:
    void add(const Source& source) {
        require<InputError>(!source.isFolder(), "{0} is a folder, but only one set of inputs can be taken here",
                            source.file);
        if (!source.name.empty() && find(source.name) == nullptr)
            refuse(msg("there is no input {0}", source.name));
        if (hasSuffix(source.file, {"npz"}))
            addArchive(source, readNpz(source.file, [this](const Shape& shape) { return fitsAny(shape); }));
        else if (hasSuffix(source.file, {"npy"}))
            addArray(source, readNpy(source.file));
        else
            addPicture(source);
    }

    void addArchive(const Source& source, const NamedTensors& given) {
        NamedTensors arrays;
        for (const auto& [name, values] : given)
            arrays[find(name) != nullptr ? name : ownName(model_, name)] = values;
        if (!source.name.empty() && (arrays.contains(source.name) || arrays.size() == 1))
            return addArray(source, arrays.contains(source.name) ? arrays.at(source.name) : arrays.begin()->second);
        const bool complete =
            std::ranges::all_of(model_.inputs, [&](const ModelInput& input) { return arrays.contains(input.name); });
        if (arrays.empty())
            refuse(msg("{0} holds no arrays", source.file));
        for (const auto& [name, values] : arrays)
            if (find(name) != nullptr)
                addArray({name, source.file}, values);
            else if (!complete)
                refuse(msg("{0} holds {1}, which is not an input", source.file, name));
    }

    void addArray(const Source& source, const Tensor& values) {
        const auto fill = [&](const ModelInput& input) { return values.reshaped(input.shape); };
        if (!fillInputs(
                source, [&](const ModelInput& input) { return fits(values.shape(), input); }, fill))
            refuse(msg("{0} has the shape {1}", source.file, toString(values.shape())));
    }

    void addPicture(const Source& source) {
        const auto fill = [&](const ModelInput& input) {
            InputOptions options = options_;
            options.rgb = options.rgb || (model_.camera && model_.camera->rgbInputs.contains(input.name));
            return readPicture(source.file, input.shape, options);
        };
        if (!fillInputs(
                source, [](const ModelInput& input) { return colourAxis(input.shape) >= 0; }, fill))
            refuse(msg("{0} is taken for a picture, but there is no image input for it", source.file));
    }

    /// Fills the inputs that the source is meant for and that accept it, and says whether there were any.
    bool fillInputs(const Source& source, const auto& accepts, const auto& valuesFor) {
        bool filled = false;
        for (const ModelInput& input : model_.inputs)
            if ((source.name.empty() || source.name == input.name) && accepts(input)) {
                values_[input.name] = valuesFor(input);
                filled = true;
            }
        return filled;
    }

    bool fitsAny(const Shape& shape) const {
        return std::ranges::any_of(model_.inputs, [&](const ModelInput& input) { return fits(shape, input); });
    }

    const ModelInput* find(const std::string& name) const {
        const auto input = std::ranges::find(model_.inputs, name, &ModelInput::name);
        return input == model_.inputs.end() ? nullptr : &*input;
    }

    [[noreturn]] void refuse(const Message& cause) const {
        std::vector<std::string> wanted;
        for (const ModelInput& input : model_.inputs)
            wanted.push_back(input.name + " (" + toString(input.shape) + " " + std::string(toString(input.precision)) +
                             ")");
        throw InputError(msg("{0}; the network wants {1}", cause, joined(wanted)));
    }

    const Model& model_;
    const InputOptions& options_;
    NamedTensors values_;
};

/// In the order of their names. Hidden files are no inputs.
std::set<fs::path> ownInputFilesOf(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
        if (entry.is_regular_file(error) && !entry.path().filename().string().starts_with('.') &&
            (holdsArrays(entry.path()) || hasSuffix(entry.path(), extensions().pictureSuffixes)))
            files.insert(entry.path());
    return files;
}

std::set<fs::path> inputFilesIn(const fs::path& folder) {
    std::set<fs::path> files = ownInputFilesOf(folder);
    std::error_code error;
    if (files.empty())
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error))
            if (entry.is_directory(error) && !entry.path().filename().string().starts_with('.'))
                files.merge(ownInputFilesOf(entry.path()));
    require<InputError>(!files.empty(), "{0} holds no picture, .npy or .npz", folder.string());
    return files;
}

void expectRunnable(const Model& model) {
    expectWeights(!model.network || model.network->hasWeights);
    for (const auto& snapshot : model.recorded)
        stages::expectNoDump(snapshot->graph);
}

} // namespace

NamedTensors makeInputs(const Model& model, const InputOptions& options) {
    expectRunnable(model);
    return InputReader(model, options).read();
}

bool holdsArrays(const std::string& source) {
    return hasSuffix(source, {"npy", "npz"});
}

bool takesFolder(const Model& model, const InputOptions& options) {
    return !folderAmong(model, options).empty();
}

fs::path folderAmong(const Model& model, const InputOptions& options) {
    for (const std::string& text : options.sources)
        if (const Source source = parseSource(model, text); source.isFolder())
            return source.file;
    return {};
}

std::vector<Sample> makeSamples(const Model& model, const InputOptions& options) {
    expectRunnable(model);
    const auto sampleOf = [&model](const std::string& name, const InputOptions& chosen) {
        return Sample{name, [model, chosen] { return makeInputs(model, chosen); }};
    };
    for (std::size_t index = 0; index < options.sources.size(); ++index) {
        const std::string& text = options.sources[index];
        const Source source = parseSource(model, text);
        if (!source.isFolder())
            continue;
        std::vector<Sample> samples;
        for (const fs::path& file : inputFilesIn(source.file)) {
            InputOptions chosen = options;
            chosen.sources[index] = text.substr(0, text.size() - source.file.size()) + file.string();
            samples.push_back(sampleOf(file.lexically_relative(source.file), chosen));
        }
        return samples;
    }
    const std::string unnamed = options.arrays ? nameOfArrays() : msg("random values").text(extensions().translate);
    Sample sample = sampleOf(options.sources.empty() ? unnamed : joined(options.sources), options);
    sample.isRandom = !options.isGiven();
    return {sample};
}

std::optional<Message> skippedFiles(const Model& model, const InputOptions& options) {
    constexpr std::size_t kMostNamed = 3;
    const fs::path folder = folderAmong(model, options);
    if (folder.empty())
        return std::nullopt;
    const std::set<fs::path> taken = inputFilesIn(folder);
    std::set<std::string> skipped;
    std::error_code error, ignored;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         entry != end; entry.increment(error))
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (!entry->is_directory(ignored) && !taken.contains(entry->path()))
            skipped.insert(entry->path().lexically_relative(folder));
    if (skipped.empty())
        return std::nullopt;
    return counted("{0} file in {1} was skipped, being no picture, .npy or .npz, or lying in a subfolder: {2}",
                   "{0} files in {1} were skipped, being no pictures, .npy or .npz, or lying in a subfolder: {2}",
                   skipped.size(), folder.string(), someOf({skipped.begin(), skipped.end()}, kMostNamed));
}

} // namespace stagescope
