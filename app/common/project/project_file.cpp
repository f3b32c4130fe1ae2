#include "common/project/project_file.h"

#include "common/messages.h"
#include "common/project/json_fields.h"
#include "compiler/config.h"
#include "core/files.h"
#include "core/text.h"
#include "driver/option_table.h"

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

/// Moves the value of one row of the table of options.
struct RowField {
    JsonFields& fields;
    QString key;
    const OptionRow& row;

    void operator()(std::monostate /*nothing*/) const {}
    void operator()(auto* place) const { fields.field(key, *place); }
    void operator()(double* place) const {
        fields.field(key, *place);
        require<InputError>(*place > 0, "the field {0} must be more than 0", row.field);
    }
    void operator()(std::optional<double>* place) const {
        if (!*place && (!fields.reads() || !fields.object().contains(key) || fields.object()[key].isNull()))
            return;
        double share = place->value_or(0);
        fields.field(key, share);
        require<InputError>(share >= 0 && share <= 1, "the field {0} must be from 0 to 1", row.field);
        *place = share;
    }
    void operator()(std::map<std::string, Shape>* place) const {
        fields.field(key, *place);
        for (const auto& [input, shape] : *place)
            require<InputError>(!shape.empty() && std::ranges::count(shape, 0) == 0,
                                "the shape of input {0} must have sizes of at least 1", input);
    }
    void operator()(const ChoicePlace& /*place*/) const {
        std::string word = row.write().front();
        fields.field(key, word);
        try {
            row.read({word});
        } catch (const InputError& error) {
            throw InputError(msg("the field {0} is wrong: {1}", row.field, error.message()));
        }
    }
};

/// A group with the options that the table puts there, and with what `describeRest` adds.
void describeGroup(JsonFields& fields, const std::string& name, Options& options,
                   const std::function<void(JsonFields&)>& describeRest = {}) {
    fields.group(QString::fromStdString(name), [&](JsonFields& inner) {
        for (const OptionRow& row : optionTable(options))
            if (row.field.starts_with(name + '.'))
                std::visit(RowField{inner, QString::fromStdString(row.field.substr(name.size() + 1)), row}, row.place);
        if (describeRest)
            describeRest(inner);
    });
}

void describeCompilation(JsonFields& fields, Options& options, ModelDigest& digest) {
    dropUnaskedRescaling(options.model);
    describeGroup(fields, "model", options, [&](JsonFields& model) {
        model.field("path", options.model.file);
        model.field("sha256", digest.model);
        model.field("weights_sha256", digest.weights);
    });
    describeGroup(fields, "options", options, [&](JsonFields& inner) {
        describeKeys(inner, options.model.compile);
        inner.field("searched_choices", options.model.savedChoices);
        describeRescaling(inner, options.model.compile.rescale);
    });
}

/// A source is [NAME=]FILE, and both may hold an equals sign: the file is the longest part that exists.
std::pair<std::string, fs::path> splitSource(const std::string& source) {
    std::error_code ignored;
    std::size_t start = 0;
    while (!fs::exists(source.substr(start), ignored) && source.find('=', start) != std::string::npos)
        start = source.find('=', start) + 1;
    if (!fs::exists(source.substr(start), ignored))
        start = source.starts_with('/') ? 0 : source.find('=') + 1;
    return {source.substr(0, std::max<std::size_t>(start, 1) - 1), source.substr(start)};
}

void describeInputFiles(JsonFields& fields, InputOptions& inputs) {
    std::vector<fs::path> files;
    std::map<std::string, fs::path> named;
    for (const std::string& source : std::exchange(inputs.sources, {})) {
        const auto [input, file] = splitSource(source);
        (input.empty() ? files.emplace_back() : named[input]) = file;
    }
    fields.field("files", files);
    fields.field("named", named);
    fields.field("mean_image", inputs.meanImage);
    inputs.sources.assign(files.begin(), files.end());
    for (const auto& [input, file] : named)
        inputs.sources.push_back(input + '=' + file.string());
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
    Options other{project.other.value_or(ModelOptions())};
    describeCompilation(fields, other, project.otherDigest);
    if (!other.model.file.empty())
        project.other = other.model;
}

void describeProject(JsonFields& fields, Project& project) {
    Options& options = project.options;
    describeCompilation(fields, options, project.digest);
    fields.group("side_by_side", [&](JsonFields& inner) { describeOther(inner, project); });
    describeGroup(fields, "inputs", options, [&](JsonFields& inner) { describeInputFiles(inner, options.inputs); });
    describeGroup(fields, "device", options);
    describeGroup(fields, "comparison", options,
                  [&](JsonFields& inner) { inner.field("shown", project.comparisonShown); });
    fields.group("stick_results", [&](JsonFields& stick) {
        stick.field("source", project.stick.source);
        stick.field("date", project.stick.date);
        stick.field("first_bad", project.stick.firstBad);
        stick.field("explanation", project.stick.explanation);
        stick.field("stages", project.stick.stages);
        stick.field("outputs", project.stick.outputs);
    });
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

/// Reads what only version 1 has. Version 2 reads the rest as it is.
void migrateVersion1(JsonFields& fields, Project& project) {
    project.savedAsIntel = true;
    bool inFp16 = false;
    fields.group("comparison", [&](JsonFields& inner) { inner.field("accumulate_in_fp16", inFp16); });
    project.options.comparison.accumulation = inFp16 ? Accumulation::FP16 : Accumulation::FP32;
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
    if (version == 1)
        migrateVersion1(fields, project);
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
