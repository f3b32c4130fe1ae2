// An input is the dumps of some passes, with a form feed between them.
#include "analysis/divergence.h"
#include "analysis/findings.h"
#include "core/text.h"
#include "fuzz/mutations.h"
#include "fuzz/networks.h"
#include "fuzz/vocabulary.h"
#include "intel-dumps/reader.h"
#include "support/dump_writer.h"

namespace stagescope::fuzz {
namespace {

constexpr char kBorder = '\f';
constexpr std::string_view kLineEnd = "\\l", kEquals = " = ";
/// Our own writer leaves out the attributes from which a hardware stage's descriptors are rebuilt.
constexpr std::string_view
    kHardwareType = "type = MyriadXHwOp\\l",
    kHardwareAttributes =
        "extraAttrs = [\\l    hwOpType = POOL\\l    kernelSizeX = 3\\l    kernelSizeY = 3\\l"
        "    kernelStride = 1\\l    poolType = MAX\\l    pad.enable = 1\\l    pad.left = 1\\l"
        "    tiling.mode = MODE_16_16\\l    tiling.numDescr = 2\\l    tiling.chansPerDescr = 16\\l]\\l";

void run(std::string_view input) {
    const std::vector<std::string> parts = splitList(input, kBorder);
    std::vector<dumps::DumpText> texts;
    for (const std::string& part : parts)
        texts.push_back({texts.empty() ? "net_00_initial.dot" : "net_21_hwTiling.dot", part});
    require<InputError>(!texts.empty(), "there is no dump");
    const Timeline timeline = dumps::readDumps(texts);
    for (const StageRef stage : timeline.back()->graph.stages())
        parametersOf(stage);
    findingsOf(timeline);
    divergenceOf(timeline, {timeline.front()});
}

std::vector<std::string> seeds() {
    constexpr std::size_t kEvery = 5, kMostStages = 12;
    const std::vector<Sample> samples = sampleNetworks();
    std::vector<std::string> inputs;
    for (std::size_t index = 0; index < samples.size(); index += kEvery) {
        Compilation compilation(std::make_shared<Network>(samples[index].network), samples[index].options);
        const Graph& last = compilation.runAll()->graph;
        if (compilation.failed() || last.stages().size() > kMostStages)
            continue;
        std::string text =
            test::dumpOf(compilation.runTo(compilation.passIndex("initial"))->graph) + kBorder + test::dumpOf(last);
        if (const std::size_t type = text.find(kHardwareType); type != std::string::npos)
            text.insert(type + kHardwareType.size(), kHardwareAttributes);
        inputs.push_back(text);
    }
    return inputs;
}

/// Where the first `marker` from some place on ends; the end of the text if there is none.
std::size_t afterAny(std::string_view text, std::string_view marker, Dice& dice) {
    const std::size_t found = text.find(marker, dice.between(0, std::ssize(text)));
    return found == std::string::npos ? text.size() : found + marker.size();
}

void mutate(std::string& input, Dice& dice) {
    static const Vocabulary words({"plugins/intel-dumps", "engine/stages", "engine/graph"});
    const std::size_t value = afterAny(input, dice.chance(40) ? "\\ltype = " : kEquals, dice);
    const std::string old = input.substr(value, input.find(kLineEnd, value) - value);
    const std::size_t statement = afterAny(input, ";\n", dice);
    const std::size_t length = std::min(input.find(";\n", statement), input.size()) - statement;
    switch (dice.between(0, 6)) {
    case 0:
        input.replace(value, old.size(), words.typeNear(old, dice));
        break;
    case 1:
        input.insert(value + old.size(),
                     "\\lextraAttrs." + words.wordNear("hwOpType", dice) + " = " + nastyList("1", dice));
        break;
    case 2:
        input.insert(statement, input.substr(statement, length + 2));
        [[fallthrough]];
    case 3:
        // Makes an edge lead elsewhere.
        if (const std::size_t address = input.find("0x", statement); address != std::string::npos)
            putNumber(input, address + 2, '0' + dice.between(0, 9), 1);
        break;
    case 4:
        input.erase(statement, length + 2);
        break;
    default:
        mutateDigits(input, dice);
    }
}

} // namespace

const Parser kDumps{"dumps", run, seeds, mutate, 300};

} // namespace stagescope::fuzz
