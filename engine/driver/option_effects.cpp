#include "driver/option_effects.h"

#include "driver/camera/camera_model.h"
#include "driver/inputs.h"
#include "driver/targets.h"

#include <algorithm>

namespace stagescope {
namespace {

/// The first option of these groups that is given, unless it leaves all as it is, as a file of the runtime's keys does.
std::optional<std::string> firstFlagOf(const GivenOptions& given, const std::set<OptionGroup>& groups) {
    Options unused;
    for (const OptionRow& row : optionTable(unused))
        if (const auto found = given.find(row.names.front());
            found != given.end() && groups.contains(row.group) && overridden({}, {*found}) != Options())
            return row.flag();
    return std::nullopt;
}

} // namespace

void expectEffectOnCompiled(GivenOptions given, const Options& options) {
    // It asks whether the blob fits a camera.
    given.erase("for");
    if (const auto flag = firstFlagOf(given, {OptionGroup::Network, OptionGroup::Compiler});
        flag && options.model.ir.empty())
        throw InputError(
            msg("{0} has no effect on {1}, which is compiled already", *flag, options.model.file.string()));
}

void expectEffectOnModel(GivenOptions given, const Options& options, const Model& model) {
    if (model.camera && model.camera->superblob)
        given.erase("shaves");
    if (!model.network)
        expectEffectOnCompiled(given, options);
    expectEffectOfOptimizing(given, options);
}

void expectEffectOfOptimizing(const GivenOptions& given, const Options& options) {
    const CompileOptions& compile = options.model.compile;
    require<InputError>(!compile.asIntel || !given.contains("optimize"),
                        "--optimize has no effect with --as-intel, which gives the bytes of Intel's compiler");
    require<InputError>(compile.optimize || !given.contains("choose"), "--choose has no effect without --optimize");
}

void expectEffectWithoutRunning(const GivenOptions& given, const Options& options) {
    if (const auto flag = firstFlagOf(given, {OptionGroup::Inputs, OptionGroup::Pictures});
        flag && !options.model.compile.rescale)
        throw InputError(msg("{0} has no effect here without --rescale, since the network is not run", *flag));
}

void expectEffectOfInputsAndTarget(const GivenOptions& given, const Options& options) {
    const std::vector<std::string>& sources = options.inputs.sources;
    // The order of the colours also says how a report draws arrays.
    GivenOptions preparing = given;
    if (!sources.empty())
        preparing.erase("rgb");
    if (const auto flag = firstFlagOf(preparing, {OptionGroup::Pictures});
        flag && std::ranges::all_of(sources, holdsArrays))
        throw InputError(msg("{0} has no effect, since it prepares pictures on the host and --input names none; to put "
                             "that step into the network, use --mean, --scale or --reverse-channels",
                             *flag));
    if (const auto flag = firstFlagOf(given, {OptionGroup::Device}); flag && !isDevice(options.target))
        throw InputError(msg("{0} has no effect without --on usb", *flag));
}

} // namespace stagescope
