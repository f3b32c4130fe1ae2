#include "compiler/config.h"

#include "core/error.h"
#include "core/spelling.h"
#include "core/text.h"

#include <algorithm>
#include <limits>
#include <variant>

namespace stagescope {
namespace {

using Names = std::set<std::string>;
using PortStrides = std::map<std::string, std::vector<int>>;
template <typename... Types>
using MemberOf = std::variant<Types CompileOptions::*...>;

struct Key {
    std::string_view name;
    MemberOf<bool, std::optional<bool>, std::optional<int>, Names, PortStrides> member;
};

constexpr Key kKeys[] = {
    {"MYRIAD_NUMBER_OF_SHAVES", &CompileOptions::shaves},
    {"MYRIAD_NUMBER_OF_CMX_SLICES", &CompileOptions::cmxSlices},
    {"MYRIAD_THROUGHPUT_STREAMS", &CompileOptions::streams},
    {"MYRIAD_TILING_CMX_LIMIT_KB", &CompileOptions::tilingCmxLimitKib},
    {"MYRIAD_TENSOR_STRIDES", &CompileOptions::portStrides},
    {"MYRIAD_ENABLE_HW_ACCELERATION", &CompileOptions::hardware},
    {"MYRIAD_HW_EXTRA_SPLIT", &CompileOptions::hardwareExtraSplit},
    {"MYRIAD_HW_DILATION", &CompileOptions::hardwareDilation},
    {"MYRIAD_HW_POOL_CONV_MERGE", &CompileOptions::mergePoolIntoConvolution},
    {"MYRIAD_HW_WHITE_LIST", &CompileOptions::hardwareWhiteList},
    {"MYRIAD_HW_BLACK_LIST", &CompileOptions::hardwareBlackList},
    {"MYRIAD_HW_INJECT_STAGES", &CompileOptions::injectStages},
    {"MYRIAD_NONE_LAYERS", &CompileOptions::noneLayers},
    {"MYRIAD_IGNORE_UNKNOWN_LAYERS", &CompileOptions::ignoreUnknownLayers},
    {"MYRIAD_COPY_OPTIMIZATION", &CompileOptions::eliminateCopies},
    {"MYRIAD_PACK_DATA_IN_CMX", &CompileOptions::packDataInCmx},
    {"MYRIAD_DETECT_NETWORK_BATCH", &CompileOptions::detectBatch},
    {"MYRIAD_FORCE_DEPRECATED_CNN_CONVERSION", &CompileOptions::convertBeforeBatchDetection},
    {"MYRIAD_DISABLE_REORDER", &CompileOptions::disableReorder},
    {"MYRIAD_DISABLE_CONVERT_STAGES", &CompileOptions::disableConvertStages},
    {"MYRIAD_ENABLE_PERMUTE_MERGING", &CompileOptions::mergePermutes},
    {"MYRIAD_ENABLE_REPL_WITH_SCRELU", &CompileOptions::replaceWithScRelu},
    {"MYRIAD_ENABLE_REPLACE_WITH_REDUCE_MEAN", &CompileOptions::replaceWithReduceMean},
    {"MYRIAD_ENABLE_TENSOR_ITERATOR_UNROLLING", &CompileOptions::unrollTensorIterators},
    {"MYRIAD_FORCE_PURE_TENSOR_ITERATOR", &CompileOptions::pureTensorIterators},
    {"MYRIAD_ENABLE_WEIGHTS_ANALYSIS", &CompileOptions::analyzeWeights},
    {"MYRIAD_CHECK_PREPROCESSING_INSIDE_MODEL", &CompileOptions::checkPreprocessingInsideModel},
    {"MYRIAD_ENABLE_EARLY_ELTWISE_RELU_FUSION", &CompileOptions::earlyEltwiseReluFusion},
    {"MYRIAD_ENABLE_CUSTOM_RESHAPE_PARAM", &CompileOptions::customReshape},
    {"MYRIAD_ENABLE_MEMORY_TYPES_ANNOTATION", &CompileOptions::annotateMemoryTypes},
};

/// These steer the runtime, its logs and its dumps.
constexpr std::string_view kKeysWithoutEffect[] = {
    "DEVICE_ID",
    "EXCLUSIVE_ASYNC_REQUESTS",
    "LOG_LEVEL",
    "PERF_COUNT",
    "MYRIAD_COMPILER_LOG_FILE_PATH",
    "MYRIAD_DDR_TYPE",
    "MYRIAD_DEVICE_CONNECT_TIMEOUT",
    "MYRIAD_DUMP_ALL_PASSES",
    "MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY",
    "MYRIAD_DUMP_INTERNAL_GRAPH_FILE_NAME",
    "MYRIAD_ENABLE_ASYNC_DMA",
    "MYRIAD_ENABLE_FORCE_RESET",
    "MYRIAD_ENABLE_MX_BOOT",
    "MYRIAD_ENABLE_RECEIVING_TENSOR_TIME",
    "MYRIAD_IR_WITH_SCALES_DIRECTORY",
    "MYRIAD_PERF_REPORT_MODE",
    "MYRIAD_PLUGIN_LOG_FILE_PATH",
    "MYRIAD_POWER_MANAGEMENT",
    "MYRIAD_PROTOCOL",
    "MYRIAD_WATCHDOG",
    "VPU_LOG_LEVEL",
    "VPU_MYRIAD_FORCE_RESET",
    "VPU_MYRIAD_MOVIDIUS_DDR_TYPE",
    "VPU_MYRIAD_PROTOCOL",
    "VPU_PRINT_RECEIVE_TENSOR_TIME",
};

constexpr std::string_view kCustomLayerKeys[] = {"CONFIG_FILE", "MYRIAD_CUSTOM_LAYERS", "VPU_CUSTOM_LAYERS"};

/// Older releases began their keys with VPU_.
std::string presentName(const std::string& key) {
    if (key == "VPU_HW_STAGES_OPTIMIZATION")
        return "MYRIAD_ENABLE_HW_ACCELERATION";
    return key.starts_with("VPU_") ? "MYRIAD_" + key.substr(4) : key;
}

void read(const Setting& setting, bool& value) {
    value = equalsIgnoringCase(setting.value, "YES");
    require<InputError>(value || equalsIgnoringCase(setting.value, "NO"), "{0} takes YES or NO, not \"{1}\"",
                        setting.key, setting.value);
}

void read(const Setting& setting, std::optional<bool>& value) {
    read(setting, value.emplace());
}

void read(const Setting& setting, std::optional<int>& value) {
    const auto number = parseInteger(setting.value);
    require<InputError>(number && *number >= -1 && *number <= std::numeric_limits<int>::max(),
                        "{0} takes a whole number, or -1 for the default, not \"{1}\"", setting.key, setting.value);
    value = *number == -1 ? std::nullopt : std::optional(static_cast<int>(*number));
}

void read(const Setting& setting, Names& value) {
    if (trimmed(setting.value).empty())
        value.clear();
    for (const std::string& name : splitList(setting.value))
        if (!name.empty())
            value.insert(lowercase(name));
}

void read(const Setting& setting, PortStrides& value) {
    const auto expect = [&](bool condition) {
        require<InputError>(condition, "{0} takes NAME[STRIDE,STRIDE,...] for each port, not \"{1}\"", setting.key,
                            setting.value);
    };
    value.clear();
    for (std::string_view rest = setting.value; !rest.empty();) {
        const std::size_t open = rest.find('[');
        const std::size_t close = rest.find(']');
        expect(open > 0 && open < close && close != std::string_view::npos);
        std::vector<int>& strides = value[std::string(trimmed(rest.substr(0, open)))];
        for (const std::string& text : splitList(rest.substr(open + 1, close - open - 1))) {
            const auto stride = parseInteger(text);
            expect(stride && *stride > 0 && *stride <= std::numeric_limits<int>::max());
            strides.push_back(static_cast<int>(*stride));
        }
        rest.remove_prefix(std::min(rest.find_first_not_of(", ", close + 1), rest.size()));
    }
}

std::string written(bool value) {
    return value ? "YES" : "NO";
}

std::string written(int value) {
    return std::to_string(value);
}

template <typename Value>
std::string written(const std::optional<Value>& value) {
    return written(value.value());
}

std::string written(const Names& value) {
    return joined({value.begin(), value.end()}, ",");
}

std::string written(const PortStrides& value) {
    std::vector<std::string> ports;
    for (const auto& [name, strides] : value) {
        std::vector<std::string> numbers;
        for (const int stride : strides)
            numbers.push_back(written(stride));
        ports.push_back(name + "[" + joined(numbers, ",") + "]");
    }
    return joined(ports, ",");
}

std::string_view unquoted(std::string_view text) {
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A # inside a word belongs to it, as in a layer's name.
std::string_view withoutComment(std::string_view line) {
    for (std::size_t index = 0; index < line.size(); ++index)
        if (line[index] == '#' && (index == 0 || line[index - 1] == ' ' || line[index - 1] == '\t'))
            return trimmed(line.substr(0, index));
    return line;
}

} // namespace

void applySetting(CompileOptions& options, const Setting& setting) {
    const auto isAmong = [&](const auto& keys) { return std::ranges::find(keys, setting.key) != std::end(keys); };
    if (isAmong(kKeysWithoutEffect))
        return;
    if (isAmong(kCustomLayerKeys))
        return require<InputError>(setting.value.empty(), "{0}: Stagescope does not yet support custom OpenCL layers",
                                   setting.key);
    if (setting.key == "VPU_MYRIAD_PLATFORM")
        return require<InputError>(setting.value.empty() || setting.value == "VPU_MYRIAD_2480",
                                   "{0} must be VPU_MYRIAD_2480: Stagescope compiles only for the Myriad X",
                                   setting.key);
    const std::string name = presentName(setting.key);
    const auto* key = std::ranges::find(kKeys, name, &Key::name);
    if (key == std::end(kKeys)) {
        std::vector<std::string> valid = configKeys();
        valid.insert(valid.end(), std::begin(kKeysWithoutEffect), std::end(kKeysWithoutEffect));
        throw InputError(
            msg("there is no key {0}; the nearest valid one is {1}", setting.key, nearestWord(name, valid)));
    }
    std::visit([&](auto member) { read(setting, options.*member); }, key->member);
}

Setting parseSetting(std::string_view text) {
    text = trimmed(text);
    const std::size_t keyEnd = text.find_first_of("= \t");
    require<InputError>(keyEnd != std::string_view::npos && keyEnd > 0, "\"{0}\" is not of the form KEY=VALUE", text);
    std::string_view value = trimmed(text.substr(keyEnd));
    if (value.starts_with('='))
        value = trimmed(value.substr(1));
    return {std::string(unquoted(text.substr(0, keyEnd))), std::string(unquoted(value))};
}

void applyConfig(CompileOptions& options, std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        try {
            if (const std::string_view setting = withoutComment(trimmed(line)); !setting.empty())
                applySetting(options, parseSetting(setting));
        } catch (const InputError& error) {
            throw InputError(msg("line {0}: {1}", number, error.message()));
        }
    }
}

std::vector<Setting> settingsOf(const CompileOptions& options) {
    const CompileOptions defaults;
    std::vector<Setting> settings;
    for (const Key& key : kKeys)
        std::visit(
            [&](auto member) {
                if (options.*member != defaults.*member)
                    settings.push_back({std::string(key.name), written(options.*member)});
            },
            key.member);
    return settings;
}

std::vector<Setting> settingsThatUndo(const CompileOptions& from, const CompileOptions& to) {
    const CompileOptions defaults;
    std::vector<Setting> settings;
    const auto undo = [&](std::string_view name, const auto* member) {
        if (member != nullptr && from.**member != defaults.**member && to.**member == defaults.**member)
            settings.push_back({std::string(name), written(defaults.**member)});
    };
    for (const Key& key : kKeys) {
        undo(key.name, std::get_if<bool CompileOptions::*>(&key.member));
        undo(key.name, std::get_if<Names CompileOptions::*>(&key.member));
    }
    return settings;
}

std::vector<std::string> configKeys() {
    std::vector<std::string> names;
    for (const Key& key : kKeys)
        names.emplace_back(key.name);
    return names;
}

} // namespace stagescope
