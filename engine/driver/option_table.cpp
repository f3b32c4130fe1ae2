#include "driver/option_table.h"

#include "compiler/config.h"
#include "core/text.h"
#include "driver/option_places.h"
#include "driver/option_values.h"
#include "driver/text_file.h"

#include <algorithm>

namespace stagescope {
namespace {

using Rows = std::vector<OptionRow>;

template <typename Enum>
ChoicePlace choiceOf(Enum& place) {
    return {[&place] { return static_cast<int>(place); }, [&place](int value) { place = static_cast<Enum>(value); }};
}

Arguments countUpTo(int most) {
    Arguments numbers;
    for (int count = 1; count <= most; ++count)
        numbers.push_back(std::to_string(count));
    return numbers;
}

/// A flag that stands for one of Intel's keys, and is saved with those.
OptionRow numberKey(std::optional<int>& place, OptionRow row) {
    row.value = "N";
    row.read = [&place, flag = row.flag()](const Arguments& values) {
        const int number = parseWholeNumber(flag, values.back(), -1);
        place = number >= 0 ? std::optional(number) : std::nullopt;
    };
    row.write = [&place] { return place ? Arguments{std::to_string(*place)} : Arguments(); };
    return row;
}

/// -iop or -iol. The model will show whether a name is an input or an output.
template <typename Value>
OptionRow namedPorts(std::map<std::string, Value>& inputs, std::map<std::string, Value>& outputs,
                     Value (*parse)(const std::string&), OptionRow row) {
    row.read = [&inputs, &outputs, parse](const Arguments& values) {
        for (const std::string& entry : splitList(joined(values, ",")))
            if (const auto [name, value] = splitName(entry, ':'); !entry.empty()) {
                require<InputError>(!name.empty(), "\"{0}\" is not of the form NAME:VALUE", entry);
                inputs[name] = outputs[name] = parse(value);
            }
    };
    row.write = [&inputs, &outputs] {
        std::map<std::string, Value> ports = outputs;
        ports.insert(inputs.begin(), inputs.end());
        ports.erase("");
        Arguments values;
        for (const auto& [name, value] : ports)
            values.push_back(name + ':' + std::string(toString(value)));
        return values;
    };
    return row;
}

/// A list of numbers, unless the value ends like the name of a file.
OptionRow numbersOrFile(std::filesystem::path& file, OptionRow row) {
    completeFromPlace(row);
    row.read = [&file, numbers = std::get<std::vector<float>*>(row.place)](const Arguments& values) {
        const std::string suffix = lowercase(splitName(values.back(), '.').second);
        const bool isFile = suffix != lowercase(values.back()) && suffix.size() >= 3 &&
                            std::ranges::all_of(suffix, [](char letter) { return letter >= 'a' && letter <= 'z'; });
        file = isFile ? values.back() : "";
        *numbers = isFile ? std::vector<float>() : parseNumbers(values.back());
    };
    row.write = [&file, numbers = row.write] { return file.empty() ? numbers() : Arguments{file.string()}; };
    return row;
}

/// The keys that have no flag of their own.
Arguments furtherKeysOf(CompileOptions options) {
    options.shaves = options.cmxSlices = options.streams = options.tilingCmxLimitKib = std::nullopt;
    options.hardware = true;
    Arguments values;
    for (const Setting& setting : settingsOf(options))
        values.push_back(setting.key + '=' + setting.value);
    return values;
}

void applyConfigFile(CompileOptions& options, const std::filesystem::path& file) {
    constexpr std::uintmax_t kMaxConfigBytes = 1 << 20;
    std::error_code error;
    require<InputError>(file_size(file, error) <= kMaxConfigBytes || error,
                        "{0} is past the limit of 1 MiB for a config file", file.string());
    const std::string text = readText(file);
    try {
        applyConfig(options, text);
    } catch (const InputError& cause) {
        throw InputError(msg("{0}, {1}", file.string(), cause.message()));
    }
}

// clang-format off
Rows networkRows(ModelOptions& model) {
    return {
        {.names = {"weights"}, .value = "FILE", .help = msg("The .bin, if it is not beside the model."),
         .place = &model.read.weights, .field = "model.weights",
         .dialog = {msg("Weights file"), {}, msg("the .bin beside the model")}},
        {.names = {"shape", "input_shape"}, .value = "[NAME=]1,3,224,224",
         .help = msg("A new shape for an input; repeatable."), .place = &model.read.shapes, .field = "options.shapes",
         .dialog = {msg("Input shape"), {}, msg("such as data=1,3,224,224")}},
        {.names = {"mean", "mean_values"}, .value = "[NAME=]A,B,C",
         .help = msg("Make the network subtract this from an input."), .place = &model.means, .field = "options.means",
         .dialog = {msg("Subtract a mean"), {}, msg("such as 104,117,123")}},
        {.names = {"scale", "scale_values"}, .value = "[NAME=]A,B,C",
         .help = msg("Make the network divide an input by this."), .place = &model.scales, .field = "options.scales",
         .dialog = {msg("Divide by"), {}, msg("such as 255")}},
        {.names = {"reverse-channels", "reverse_input_channels"}, .help = msg("Make the network swap RGB and BGR."),
         .place = &model.reverseChannels, .field = "options.reverse_channels", .dialog = {msg("Swap RGB and BGR")}},
        {.names = {"output"}, .value = "LAYER", .help = msg("Cut the network after this layer; repeatable."),
         .place = &model.outputs, .field = "options.outputs", .dialog = {msg("Cut after layer")}},
    };
}

Rows compilerRows(ModelOptions& model) {
    CompileOptions& compile = model.compile;
    return {
        {.names = {"for"}, .value = "ncs2|oak",
         .help = msg("The device. An OAK gets U8 pictures, one stream, 6 SHAVEs, and a YOLO's head as it decodes it."),
         .place = choiceOf(compile.device), .field = "options.for", .dialog = {msg("Compile for"), {"ncs2", "oak"}}},
        {.names = {"ip"}, .value = "U8|FP16|FP32", .help = msg("The precision of every input on the device."),
         .place = &compile.inputPrecisions, .field = "options.input_precisions",
         .dialog = {msg("Input precision"), {"U8", "FP16", "FP32"}}},
        {.names = {"op"}, .value = "FP16|FP32", .help = msg("The precision of every output."),
         .place = &compile.outputPrecisions, .field = "options.output_precisions",
         .dialog = {msg("Output precision"), {"FP16", "FP32"}}},
        namedPorts(compile.inputPrecisions, compile.outputPrecisions, parsePortPrecision,
        {.names = {"iop"}, .value = "NAME:TYPE,...", .help = msg("The precisions of single inputs and outputs.")}),
        {.names = {"il"}, .value = "LAYOUT", .help = msg("The layout of every input, such as NHWC."),
         .place = &compile.inputOrders, .field = "options.input_layouts"},
        {.names = {"ol"}, .value = "LAYOUT", .help = msg("The layout of every output."),
         .place = &compile.outputOrders, .field = "options.output_layouts"},
        namedPorts(compile.inputOrders, compile.outputOrders, parseLayout,
        {.names = {"iol"}, .value = "NAME:LAYOUT,...", .help = msg("The layouts of single inputs and outputs.")}),
        numberKey(compile.shaves,
        {.names = {"shaves", "VPU_NUMBER_OF_SHAVES"}, .help = msg("SHAVE cores for one inference."),
         .dialog = {msg("SHAVEs"), countUpTo(16)}}),
        numberKey(compile.cmxSlices,
        {.names = {"cmx-slices", "VPU_NUMBER_OF_CMX_SLICES"},
         .help = msg("CMX slices for one inference; by default one for each of --shaves."),
         .dialog = {msg("CMX slices"), countUpTo(19)}}),
        numberKey(compile.streams,
        {.names = {"streams"}, .help = msg("Inferences that share the chip."),
         .dialog = {msg("Streams"), countUpTo(3)}}),
        numberKey(compile.tilingCmxLimitKib,
        {.names = {"VPU_TILING_CMX_LIMIT_KB"}, .help = msg("The most CMX that a tile's output may take.")}),
        {.names = {"no-hw"}, .help = msg("Do not use the hardware engine."),
         .dialog = {msg("Do not use the hardware engine")},
         .read = [&compile](const Arguments&) { compile.hardware = false; },
         .write = [&compile] { return Arguments(compile.hardware ? 0 : 1); }},
        {.names = {"config", "c"}, .value = "FILE", .help = msg("A file of Intel's MYRIAD_* keys, one on each line."),
         .yields = true,
         .read = [&compile](const Arguments& files) {
             for (const std::string& file : files)
                 applyConfigFile(compile, file);
         }},
        {.names = {"set"}, .value = "KEY=VALUE", .help = msg("One of Intel's MYRIAD_* keys; repeatable."),
         .yields = true,
         .read = [&compile](const Arguments& settings) {
             for (const std::string& setting : settings)
                 applySetting(compile, parseSetting(setting));
         },
         .write = [&compile] { return furtherKeysOf(compile); }},
        {.names = {"skip-pass"}, .value = "PASS", .help = msg("Leave out this optional pass. May be repeated."),
         .place = &compile.skippedPasses, .field = "options.skipped_passes"},
        {.names = {"rescale"}, .help = msg("Keep tensors inside FP16's range, going by the inputs."),
         .dialog = {msg("Rescale to stay inside FP16's range")},
         .read = [&compile](const Arguments&) { compile.rescale.emplace(); }, // a job measures the ranges
         .write = [&model] { return Arguments(asksToRescale(model) ? 1 : 0); }},
        {.names = {"as-intel"}, .help = msg("Give the bytes of Intel's compiler, with its faults and refusals."),
         .place = &compile.asIntel, .field = "options.as_intel",
         .dialog = {msg("Compile as Intel's compiler does, with its faults")}},
        {.names = {"optimize"}, .help = msg("Depart from Intel's way for speed. Such blobs have met no real device."),
         .place = &compile.optimize, .field = "options.optimize", .dialog = {msg("Optimise for speed")}},
        {.names = {"choose"}, .value = "LAYER:KNOB=N",
         .help = msg("What --optimize takes for one layer, instead of searching; repeatable."),
         .place = &compile.choices, .field = "options.choices"},
        {.names = {"drop-quantization"}, .help = msg("Leave out the rounding with which a network imitates int8."),
         .place = &compile.dropQuantization, .field = "options.drop_quantization",
         .dialog = {msg("Drop the imitation of int8")}},
    };
}

Rows blobRows(Options& options) {
    return {
        {.names = {"ir"}, .value = "MODEL", .help = msg("The network that a blob was compiled from, for its names."),
         .place = &options.model.ir, .field = "model.ir"},
        {.names = {"firmware"}, .value = "FILE", .help = msg("Intel's firmware, or the wheel that holds it."),
         .place = &options.target.firmware, .field = "device.firmware"},
    };
}

Rows inputRows(InputOptions& inputs) {
    return {
        {.names = {"input"}, .value = "[NAME=]FILE", .help = msg("A picture, .npy, .npz or folder; repeatable."),
         .place = &inputs.sources},
        {.names = {"seed"}, .value = "N", .help = msg("The seed for inputs that get random values."),
         .place = &inputs.seed, .field = "inputs.seed"},
    };
}

Rows pictureRows(InputOptions& inputs) {
    return {
        {.names = {"rgb"}, .help = msg("Give pictures as RGB, not BGR."), .place = &inputs.rgb, .field = "inputs.rgb"},
        numbersOrFile(inputs.meanImage,
        {.names = {"input-mean"}, .value = "A,B,C|FILE", .help = msg("Subtract this from pictures, on the host."),
         .place = &inputs.mean, .field = "inputs.mean"}),
        {.names = {"input-scale"}, .value = "A,B,C", .help = msg("Divide pictures by this, on the host."),
         .place = &inputs.scale, .field = "inputs.scale"},
    };
}

Rows targetRows(TargetOptions& target) {
    return {
        {.names = {"on"}, .value = "TARGET", .help = msg("reference, simulator (the default) or usb."),
         .place = &target.name},
    };
}

Rows deviceRows(TargetOptions& target) {
    return {
        {.names = {"stick"}, .value = "NAME", .help = msg("Which stick to use, as `devices` names it."),
         .place = &target.stick, .field = "device.stick"},
        {.names = {"usb-timeout"}, .value = "SECONDS",
         .help = msg("How long the stick may take for one inference (15)."), .place = &target.usbTimeout,
         .field = "device.timeout"},
        {.names = {"usb-log"}, .value = "FILE", .help = msg("Write a log of the USB protocol."),
         .place = &target.usbLog},
    };
}

Rows simulationRows(ComparisonOptions& comparison) {
    return {
        {.names = {"arithmetic"}, .value = "chip|nearest",
         .help = msg("How the simulator's hardware engine rounds: as the chip does (the default), or to nearest."),
         .place = choiceOf(comparison.arithmetic), .field = "comparison.arithmetic"},
        {.names = {"accumulate"}, .value = "FP32|FP16",
         .help = msg("The precision of the sums on the SHAVEs, and with --arithmetic nearest on the engine too."),
         .place = choiceOf(comparison.accumulation), .field = "comparison.accumulate"},
    };
}

Rows comparisonRows(ComparisonOptions& comparison) {
    Tolerances& limits = comparison.tolerances;
    return {
        {.names = {"expected"}, .value = "FILE.npz", .help = msg("Tensors that stand in for the reference's."),
         .place = &comparison.files.expected, .field = "comparison.expected"},
        {.names = {"observed"}, .value = "FILE.npz", .help = msg("Outputs that stand in for a device's."),
         .place = &comparison.files.observed, .field = "comparison.observed"},
        {.names = {"captured"}, .value = "FOLDER", .help = msg("What a camera gave for the blobs that capture wrote."),
         .place = &comparison.files.captured, .field = "comparison.captured"},
        {.names = {"labels"}, .value = "FILE", .help = msg("The names of the classes, one on each line."),
         .place = &comparison.files.labels, .field = "comparison.labels"},
        {.names = {"truth"}, .value = "PATH", .help = msg("What the pictures show: a COCO file, or a folder of YOLO files."),
         .place = &comparison.files.truth, .field = "comparison.truth"},
        {.names = {"tolerance"}, .value = "ERROR", .help = msg("The largest error of an output that matches (0.03)."),
         .place = &limits.error, .field = "comparison.tolerance"},
        {.names = {"box-overlap"}, .value = "IOU", .help = msg("The overlap at which two boxes are the same (0.5)."),
         .place = &limits.boxOverlap, .field = "comparison.box_overlap"},
        {.names = {"box-score"}, .value = "SCORE", .help = msg("The score below which a box does not count (0.3)."),
         .place = &limits.boxScore, .field = "comparison.box_score"},
        {.names = {"min-agreement"}, .value = "SHARE",
         .help = msg("The least agreement on a task that matches (0.9, with near-ties excused)."),
         .place = &limits.minAgreement, .field = "comparison.min_agreement"},
    };
}
// clang-format on

} // namespace

std::string OptionRow::flag() const {
    const std::set<std::string_view> intels{"ip", "op", "iop", "il", "ol", "iol"};
    return (intels.contains(names.front()) ? "-" : "--") + names.front();
}

std::vector<OptionRow> optionTable(Options& options) {
    Rows table;
    for (auto& [group, rows] :
         std::vector<std::pair<OptionGroup, Rows>>{{OptionGroup::Network, networkRows(options.model)},
                                                   {OptionGroup::Compiler, compilerRows(options.model)},
                                                   {OptionGroup::Blob, blobRows(options)},
                                                   {OptionGroup::Inputs, inputRows(options.inputs)},
                                                   {OptionGroup::Pictures, pictureRows(options.inputs)},
                                                   {OptionGroup::Target, targetRows(options.target)},
                                                   {OptionGroup::Device, deviceRows(options.target)},
                                                   {OptionGroup::Simulation, simulationRows(options.comparison)},
                                                   {OptionGroup::Comparison, comparisonRows(options.comparison)}})
        for (OptionRow& row : rows) {
            row.group = group;
            completeFromPlace(table.emplace_back(std::move(row)));
        }
    return table;
}

} // namespace stagescope
