#include "common/project/project_file.h"

#include "common/messages.h"
#include "common/project/json_fields.h"
#include "compiler/config.h"
#include "core/files.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace stagescope {
namespace fs = std::filesystem;
namespace {

const QString kFormat = "stagescope-project";
constexpr std::uintmax_t kMostBytes = 16 << 20;

/// Intel's keys. The lists of layers are fields of their own, because a name may hold a comma.
void describeKeys(JsonFields& fields, CompileOptions& options) {
    CompileOptions unlisted = options;
    unlisted.hardwareWhiteList = unlisted.hardwareBlackList = {};
    std::map<std::string, std::string> keys;
    for (const Setting& setting : settingsOf(unlisted))
        keys[setting.key] = setting.value;
    fields.field("keys", keys);
    if (fields.reads())
        for (const auto& [key, value] : keys)
            applySetting(options, {key, value});
    for (const auto& [key, layers] : {std::pair("hardware_white_list", &options.hardwareWhiteList),
                                      std::pair("hardware_black_list", &options.hardwareBlackList)}) {
        fields.field(key, *layers);
        for (const std::string& layer : std::exchange(*layers, {}))
            layers->insert(lowercase(layer));
    }
}

void describeRescaling(JsonFields& fields, std::optional<TensorRanges>& rescale) {
    bool on = rescale.has_value();
    TensorRanges ranges = rescale.value_or(TensorRanges());
    fields.field("rescale", on);
    fields.field("rescale_ranges", ranges);
    for (const auto& [tensor, range] : ranges)
        require<InputError>(range >= 0, "the range of tensor {0} cannot be negative", tensor);
    rescale = on ? std::optional(ranges) : std::nullopt;
}

void describeOptions(JsonFields& fields, ModelOptions& options) {
    fields.field("shapes", options.read.shapes);
    for (const auto& [input, shape] : options.read.shapes)
        require<InputError>(!shape.empty() && std::ranges::count(shape, 0) == 0,
                            "the shape of input {0} must have sizes of at least 1", input);
    fields.field("means", options.means);
    fields.field("scales", options.scales);
    fields.field("reverse_channels", options.reverseChannels);
    fields.field("outputs", options.outputs);
    fields.field("input_precisions", options.compile.inputPrecisions);
    fields.field("output_precisions", options.compile.outputPrecisions);
    fields.field("input_layouts", options.compile.inputOrders);
    fields.field("output_layouts", options.compile.outputOrders);
    fields.field("skipped_passes", options.compile.skippedPasses);
    describeKeys(fields, options.compile);
    describeRescaling(fields, options.compile.rescale);
}

void describeCompilation(JsonFields& fields, ModelOptions& options, ModelDigest& digest) {
    fields.group("model", [&](JsonFields& model) {
        model.field("path", options.file);
        model.field("sha256", digest.model);
        model.field("ir", options.ir);
        model.field("weights", options.read.weights);
        model.field("weights_sha256", digest.weights);
    });
    fields.group("options", [&](JsonFields& inner) { describeOptions(inner, options); });
}

/// A source is [NAME=]FILE, and both may hold an equals sign: the file is the longest part that exists.
std::pair<std::string, fs::path> splitSource(const QString& source) {
    qsizetype start = 0;
    while (!QFileInfo::exists(source.mid(start)) && source.indexOf('=', start) >= 0)
        start = source.indexOf('=', start) + 1;
    if (!QFileInfo::exists(source.mid(start)))
        start = source.startsWith('/') ? 0 : source.indexOf('=') + 1;
    return {source.left(std::max<qsizetype>(start - 1, 0)).toStdString(), toPath(source.mid(start))};
}

void describeInputs(JsonFields& fields, InputOptions& inputs) {
    std::vector<fs::path> files;
    std::map<std::string, fs::path> named;
    for (const QString& source : std::exchange(inputs.sources, {})) {
        const auto [input, file] = splitSource(source);
        (input.empty() ? files.emplace_back() : named[input]) = file;
    }
    fs::path meanImage = toPath(inputs.meanImage);
    fields.field("files", files);
    fields.field("named", named);
    fields.field("seed", inputs.seed);
    fields.field("rgb", inputs.rgb);
    fields.field("mean", inputs.mean);
    fields.field("mean_image", meanImage);
    fields.field("scale", inputs.scale);
    inputs.meanImage = fromPath(meanImage);
    for (const fs::path& file : files)
        inputs.sources << fromPath(file);
    for (const auto& [input, file] : named)
        inputs.sources << QString::fromStdString(input) + '=' + fromPath(file);
}

void describeComparison(JsonFields& fields, ComparisonChoices& choices) {
    fields.field("shown", choices.shown);
    fields.field("accumulate_in_fp16", choices.accumulateInFp16);
    CompareFiles& files = choices.files;
    for (const auto& [key, file] : {std::pair("expected", &files.expected), std::pair("observed", &files.observed),
                                    std::pair("labels", &files.labels)}) {
        fs::path path = toPath(*file);
        fields.field(key, path);
        *file = fromPath(path);
    }
    Tolerances& limits = choices.tolerances;
    for (const auto& [key, value] :
         {std::pair("tolerance", &limits.error), std::pair("box_overlap", &limits.boxOverlap),
          std::pair("box_score", &limits.boxScore)}) {
        fields.field(key, *value);
        require<InputError>(*value > 0, "the field comparison.{0} must be more than 0", key);
    }
}

void describeView(JsonFields& fields, ProjectView& view) {
    fields.field("pass", view.pass);
    fields.field("stage", view.stage);
    fields.field("layer", view.layer);
    fields.field("tensor", view.tensor);
    fields.field("search", view.search);
    fields.field("panel", view.panel);
    fields.field("overlay", view.overlay);
    fields.field("focus", view.focus);
    fields.field("horizontal", view.horizontal);
    fields.field("names", view.names);
    fields.field("all_layers_open", view.allLayersOpen);
    fields.field("toggled_layers", view.toggledLayers);
    fields.field("zoom", view.zoom);
    fields.field("x", view.x);
    fields.field("y", view.y);
}

void describeOther(JsonFields& fields, Project& project) {
    if (!fields.reads() && !project.other)
        return;
    ModelOptions other = project.other.value_or(ModelOptions());
    describeCompilation(fields, other, project.otherDigest);
    if (!other.file.empty())
        project.other = other;
}

void describeProject(JsonFields& fields, Project& project) {
    describeCompilation(fields, project.options.model, project.digest);
    fields.group("side_by_side", [&](JsonFields& inner) { describeOther(inner, project); });
    fields.group("inputs", [&](JsonFields& inner) { describeInputs(inner, project.options.inputs); });
    fields.group("device", [&](JsonFields& device) {
        device.field("firmware", project.options.target.firmware);
        device.field("stick", project.options.target.stick);
        device.field("timeout", project.options.target.usbTimeout);
    });
    fields.group("comparison", [&](JsonFields& inner) { describeComparison(inner, project.comparison); });
    fields.group("breakpoints", [&](JsonFields& breakpoints) {
        breakpoints.field("layers", project.breakpoints.layers);
        breakpoints.field("searches", project.breakpoints.searches);
    });
    fields.group("notes", [&](JsonFields& notes) {
        notes.field("project", project.notes.project);
        notes.field("layers", project.notes.layers);
        notes.field("stages", project.notes.stages);
    });
    fields.group("view", [&](JsonFields& inner) { describeView(inner, project.view); });
}

QJsonObject parseObject(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    require<InputError>(!decode.hasError(), "it is not UTF-8 text");
    require<InputError>(!text.trimmed().isEmpty(), "it is empty");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    require<InputError>(!document.isNull(), "it is not valid JSON at line {0}: {1}",
                        text.left(error.offset).count('\n') + 1, error.errorString().toStdString());
    return document.object();
}

fs::path folderOf(const fs::path& file) {
    std::error_code ignored;
    return weakly_canonical(absolute(file, ignored), ignored).parent_path();
}

} // namespace

bool isProject(const fs::path& file) {
    return equalsIgnoringCase(file.extension().string(), '.' + kProjectSuffix.toStdString());
}

Project parseProject(const QByteArray& bytes, const fs::path& folder) {
    QJsonObject object = parseObject(bytes);
    require<InputError>(object.take("format") == kFormat, "its field \"format\" is not \"{0}\"", kFormat.toStdString());
    JsonFields fields(JsonFields::Mode::Read, object, folder);
    int version = 0;
    fields.field("version", version);
    require<InputError>(version >= 1, "it does not give its version");
    require<InputError>(version <= kProjectVersion,
                        "a later release of Stagescope saved it as version {0}, and this one reads only up to version "
                        "{1}; update Stagescope to open it",
                        version, kProjectVersion);
    Project project;
    describeProject(fields, project);
    require<InputError>(!project.options.model.file.empty(), "it names no model in the field model.path");
    project.unknown = fields.object();
    return project;
}

QByteArray serializeProject(Project project, const fs::path& folder) {
    JsonFields fields(JsonFields::Mode::Write, project.unknown, folder);
    describeProject(fields, project);
    QJsonObject object = fields.object();
    object["format"] = kFormat;
    object["version"] = kProjectVersion;
    return QJsonDocument(object).toJson();
}

Project readProject(const fs::path& file) {
    std::error_code error;
    require<InputError>(file_size(file, error) <= kMostBytes || error, "{0} is past the limit of 16 MiB for a project",
                        file.string());
    const Tensor bytes = readFile(file);
    try {
        return parseProject({reinterpret_cast<const char*>(bytes.bytes()), static_cast<qsizetype>(bytes.size())},
                            folderOf(file));
    } catch (const InputError& cause) {
        throw InputError(msg("cannot open the project {0}: {1}", file.string(), cause.message()));
    }
}

void writeProject(const Project& project, const fs::path& file) {
    const std::string text = serializeProject(project, folderOf(file)).toStdString();
    require<InputError>(text.size() <= kMostBytes, "{0} would be past the limit of 16 MiB for a project",
                        file.string());
    writeFile(file, text);
}

} // namespace stagescope
