#include "depthai/nn_archive.h"

#include "core/error.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <filesystem>

namespace stagescope::depthai {
namespace {

constexpr const char* kConfigPath = "config.json";

Json parsedConfig(const Members& members) {
    constexpr std::size_t kMostConfigBytes = 4 << 20;
    constexpr int kMostDepth = 32;
    const auto config = members.find(kConfigPath);
    require<InputError>(config != members.end(), "it has no config.json at its root, so it is not an NN Archive");
    require<InputError>(config->second.size() <= kMostConfigBytes, "its config.json is past the limit of 4 MiB");
    return Json::parse(textOf(config->second), [&](int depth, Json::parse_event_t, const Json&) {
        require<InputError>(depth <= kMostDepth, "its config.json is nested deeper than the limit of {0}", kMostDepth);
        return true;
    });
}

/// Luxonis's tools write null for what is left out.
template <typename Value>
Value fieldOf(const Json& object, const char* key) {
    const auto field = object.find(key);
    return field == object.end() || field->is_null() ? Value() : field->get<Value>();
}

std::vector<float> unlessAll(float neutral, std::vector<float> values) {
    return std::ranges::count(values, neutral) == std::ssize(values) ? std::vector<float>() : std::move(values);
}

ArchiveInput inputOf(const Json& input) {
    const Json steps = input.value("preprocessing", Json());
    const auto type = fieldOf<std::string>(steps, "dai_type");
    return {input.at("name"), unlessAll(0, fieldOf<std::vector<float>>(steps, "mean")),
            unlessAll(1, fieldOf<std::vector<float>>(steps, "scale")),
            type.empty() ? fieldOf<bool>(steps, "reverse_channels") : type.starts_with("RGB")};
}

const char* typeOf(DataRef port) {
    const std::map<Precision, const char*> words{{Precision::U8, "uint8"},
                                                 {Precision::I8, "int8"},
                                                 {Precision::I32, "int32"},
                                                 {Precision::FP16, "float16"},
                                                 {Precision::FP32, "float32"}};
    return words.at(port->desc.type);
}

/// The shape is as the values lie in memory. Only pictures and maps have a layout that DepthAI knows.
Json portOf(DataRef port, bool isChannelLast) {
    const Shape sizes = hostShape(port);
    const std::string letters = sizes.size() != 4 ? std::string("NCDEFGHW", sizes.size())
                                : isChannelLast   ? "NHWC"
                                                  : "NCHW";
    Shape shape;
    std::string layout;
    for (int position = port.rank() - 1; position >= 0; --position) {
        const int axis = axisOfDim(port.order().at(position), port.rank());
        shape.push_back(sizes.at(axis));
        layout += letters.at(axis);
    }
    if (layout.starts_with('N') && layout.size() < 3 && shape.front() != 1)
        layout = std::string("CD", layout.size());
    return {{"name", port->name}, {"dtype", typeOf(port)}, {"shape", shape}, {"layout", layout}};
}

Json describedInput(DataRef port, const std::vector<ArchiveInput>& inputs) {
    const auto known = std::ranges::find(inputs, port->name, &ArchiveInput::name);
    const ArchiveInput input = known != inputs.end() ? *known : ArchiveInput();
    const Shape shape = hostShape(port);
    const int colours = colourAxis(shape);
    Json described = portOf(port, colours == 3), steps = Json::object();
    described["input_type"] = colours < 0 ? "raw" : "image";
    if (!input.mean.empty())
        steps["mean"] = input.mean;
    if (!input.scale.empty())
        steps["scale"] = input.scale;
    if (const bool isBytes = port->desc.type == Precision::U8;
        colours >= 0 && (isBytes || port->desc.type == Precision::FP16)) {
        const std::string colour = std::string(input.takesRgb ? "RGB" : "BGR") + (isBytes ? "888" : "F16F16F16") +
                                   (described["layout"] == "NHWC" ? 'i' : 'p');
        steps["dai_type"] = shape[colours] == 3 ? colour : isBytes ? "GRAY8" : "GRAYF16";
    }
    described["preprocessing"] = steps;
    return described;
}

} // namespace

NnArchive readNnArchive(ByteView file, const Progress& progress) try {
    Members members = readTar(file, progress);
    const Json config = parsedConfig(members);
    const auto version = fieldOf<std::string>(config, "config_version");
    require<InputError>(version.empty() || version.starts_with("1."),
                        "its config.json has version {0}, and only version 1 is known", version);
    const Json& model = config.at("model");
    NnArchive archive{.modelPath = model.at("metadata").at("path"),
                      .heads = fieldOf<std::vector<Json>>(model, "heads")};
    const auto member = members.find(std::filesystem::path(archive.modelPath).lexically_normal());
    require<InputError>(member != members.end(), "its config.json names the model {0}, but it holds no such file",
                        archive.modelPath);
    archive.model = std::move(member->second);
    for (const Json& input : model.at("inputs"))
        archive.inputs.push_back(inputOf(input));
    for (const Json& head : archive.heads)
        require<InputError>(head.at("parser").is_string() && head.at("metadata").is_object(),
                            "a head in its config.json lacks its parser or its metadata");
    return archive;
} catch (const Json::exception& error) {
    throw InputError(msg("its config.json cannot be read: {0}", error.what()));
}

Bytes writeNnArchive(NnArchive archive, const Graph& graph, Compression compression, const Progress& progress) {
    Json inputs = Json::array(), outputs = Json::array();
    for (const DataRef port : networkPorts(graph, DataUsage::Input))
        inputs.push_back(describedInput(port, archive.inputs));
    for (const DataRef port : networkPorts(graph, DataUsage::Output))
        if (port->name.find("@shape") == std::string::npos) // DepthAI hides those
            outputs.push_back(portOf(port, false));
    Json model{{"metadata",
                {{"name", std::filesystem::path(archive.modelPath).stem().string()},
                 {"path", archive.modelPath},
                 {"precision", "float16"}}},
               {"inputs", inputs},
               {"outputs", outputs}};
    if (!archive.heads.empty())
        model["heads"] = archive.heads;
    const Json config{{"config_version", "1.0"}, {"model", model}};
    Members members;
    append(members[kConfigPath], bytesOf(config.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'));
    members[archive.modelPath] = std::move(archive.model);
    return writeTar(members, compression, progress);
}

} // namespace stagescope::depthai
