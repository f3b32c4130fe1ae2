#include "intel-dumps/dump.h"

#include "blob/layout.h"
#include "core/require_counted.h"
#include "core/text.h"
#include "graph/unbatched.h"
#include "intel-dumps/label.h"
#include "stages/recorded.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace stagescope::dumps {
namespace {

constexpr std::string_view kGraphCaption = "Graph ", kDataCaption = "Data ", kStageCaption = "] Stage ";
/// Far above any real graph's.
constexpr int kMostUnits = 1024, kLargestBatch = 65'536;

/// The value, from 0 to `last`, that the engine words as the dump does.
template <typename Enum>
Enum parseWord(const std::string& word, Enum last) {
    for (int number = 0; number <= static_cast<int>(last); ++number)
        if (equalsIgnoringCase(toString(static_cast<Enum>(number)), word))
            return static_cast<Enum>(number);
    throw InputError(msg("the word \"{0}\" is not known here", word));
}

DataDesc descOf(const Attributes& fields) {
    const std::string typeName = fields.text("desc.type");
    const auto* type = std::ranges::find(blob::kTypes, typeName, deviceTypeName);
    require<InputError>(type != blob::kTypes.end(), "there is no element type {0}", typeName);
    const DataDesc desc{*type, parseOrder(fields.text("desc.dimsOrder")), parseDimValues(fields.text("desc.dims"))};
    const std::vector<Dim> ordered = desc.order.dims();
    require<InputError>(std::ranges::is_permutation(ordered, desc.dims.keys()), "the dims {0} do not fit the order {1}",
                        toString(desc.dims), toString(desc.order));
    return desc;
}

StrideRules rulesOf(const Attributes& fields, const DataDesc& desc, const DimValues& strides) {
    StrideRules rules = StrideRules::any();
    for (int position = 0; position < kMaxRank; ++position) {
        const StrideRule rule =
            parseWord(fields.text("requiredStrides." + std::to_string(position), "Any"), StrideRule::Fixed);
        if (rule == StrideRule::Fixed)
            return StrideRules::fixed(strides);
        rules = rules.with(position, rule);
    }
    rules.stridesFor(desc); // refuses a tensor that is too large
    return rules;
}

TensorFacts tensorFacts(const Label& label) {
    const Attributes& fields = label.fields;
    TensorFacts facts{.name = label.caption.substr(kDataCaption.size()),
                      .usage = parseWord(fields.text("usage"), DataUsage::Fake),
                      .desc = descOf(fields),
                      .strides = parseDimValues(fields.text("strides")),
                      .memory = parseWord(fields.text("memReqs", "DDR"), MemoryKind::CMX),
                      .sourceTensor = fields.text("origData.name", "")};
    require<InputError>(
        facts.strides.keys() == facts.desc.dims.keys() &&
            std::int64_t{facts.desc.elementCount()} * facts.desc.elementSize() <= byteSize(facts.desc, facts.strides),
        "a tensor of shape {0} cannot have the strides {1}", toString(facts.desc.shape()), toString(facts.strides));
    facts.rules = rulesOf(fields, facts.desc, facts.strides);
    // Releases before 2020.4 have the first two under shorter names.
    facts.placement = {.location =
                           parseWord(fields.text("dataLocation", fields.text("location", "None")), Location::CMX),
                       .offset = sizeAt(fields, "dataOffset", sizeAt(fields, "memoryOffset", 0)),
                       .packetOffset = sizeAt(fields, "extraAttrs.ioBufferOffset", 0),
                       .dimsOffset = sizeAt(fields, "dimsOffset", 0),
                       .stridesOffset = sizeAt(fields, "stridesOffset", 0)};
    if (fields.has("extraAttrs.unbatched"))
        facts.marks.set(kUnbatchedMark, 1);
    std::vector<float> values;
    for (const std::string& number : splitList(insideBrackets(fields.text("content", "[]"))))
        values.push_back(static_cast<float>(parseReal(number).value_or(std::numeric_limits<double>::quiet_NaN())));
    if (!values.empty() && std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        facts.marks.set(stages::kFirstValuesMark, values);
    return facts;
}

/// The label starts with the stage's name.
StageFacts stageFacts(const Label& label) {
    const Attributes& fields = label.fields;
    StageFacts facts{.name = label.caption,
                     .type = fields.text("type"),
                     .shaves = std::min(sizeAt(fields, "numSHAVEs", 0), kMostUnits),
                     .attributes = label.group("extraAttrs")};
    if (const std::string layer = fields.text("origLayer.name", ""); !layer.empty())
        facts.origin = {{layer}, layer, fields.text("origLayer.type", "")};
    return facts;
}

GraphInfo infoOf(const Label& label) {
    require<InputError>(label.caption.starts_with(kGraphCaption) && label.fields.has("batchSize"),
                        "it is a DOT graph, but not one that Intel's compiler dumped");
    const Attributes resources = label.group("extraAttrs.resources"), used = label.group("extraAttrs.usedMemory");
    GraphInfo info{.name = label.caption.substr(kGraphCaption.size()),
                   .batch = sizeAt(label.fields, "batchSize"),
                   .resources = {.shaves = sizeAt(resources, "numSHAVEs", 0),
                                 .cmxSlices = sizeAt(resources, "numCMXSlices", 0),
                                 .tilingCmxLimit = sizeAt(resources, "tilingCMXLimit", 0)}};
    require<InputError>(info.batch >= 1 && info.batch <= kLargestBatch, "it has a batch of {0}", info.batch);
    requireCounted<InputError>(std::max(info.resources.shaves, info.resources.cmxSlices) <= kMostUnits,
                               "it wants {0} SHAVE and {1} CMX slices", "it wants {0} SHAVEs and {1} CMX slices",
                               info.resources.shaves, info.resources.cmxSlices);
    if (!used.all().empty())
        info.memory = {sizeAt(used, "input"), sizeAt(used, "output"), sizeAt(used, "blob"), sizeAt(used, "BSS"),
                       sizeAt(used, "CMX")};
    info.marks.set(stages::kDumpMark, 1);
    return info;
}

template <typename Facts>
std::shared_ptr<const Facts> remembered(std::unordered_map<std::string, std::shared_ptr<const Facts>>& known,
                                        const std::string& text, Facts (*interpret)(const Label&)) {
    if (const auto found = known.find(text); found != known.end())
        return found->second;
    const Label label(text);
    try {
        return known[text] = std::make_shared<const Facts>(interpret(label));
    } catch (const Error& error) {
        throw InputError(msg("at \"{0}\", {1}", label.caption, error.message()));
    }
}

/// Puts a dump's edges into its stages and tensors.
class Connector {
public:
    /// For each node, its place among the stages or the tensors, and -1 in the other list.
    Connector(Dump& dump, std::vector<int> stages, std::vector<int> tensors)
        : dump_(dump), stages_(std::move(stages)), tensors_(std::move(tensors)), ports_(dump.stages.size()) {}

    void add(const DotGraph::Edge& edge) {
        const Label label(edge.label);
        if (label.caption == "StageInput")
            addPort(kInputs, edge.head, edge.tail, label);
        else if (label.caption == "StageOutput")
            addPort(kOutputs, edge.tail, edge.head, label);
        else if (label.caption == "Temp buffer")
            addPort(kScratch, edge.head, edge.tail, label);
        else if (label.caption == "Injected Stage")
            dump_.stages[placeIn(stages_, edge.head)].host = placeIn(stages_, edge.tail);
        else if (label.fields.has("mode"))
            addView(edge, label);
    }

    void finish() {
        for (std::size_t index = 0; index < ports_.size(); ++index)
            for (std::size_t side = 0; side < kSides.size(); ++side)
                for (const auto& [port, tensor] : ports_[index][side])
                    (dump_.stages[index].*kSides[side]).push_back(tensor);
        for (int index = 0; index < std::ssize(dump_.stages); ++index)
            if (const DumpedStage& guest = dump_.stages[index]; guest.host >= 0) {
                require<InputError>(guest.host == index - 1 && dump_.stages[guest.host].host < 0,
                                    "stage {0} does not follow the stage that it is injected into", guest.name);
                for (const auto side : kSides)
                    dropLast(dump_.stages[guest.host].*side, guest.*side);
            }
    }

private:
    enum Side { kInputs, kOutputs, kScratch };
    static constexpr std::array kSides{&DumpedStage::inputs, &DumpedStage::outputs, &DumpedStage::scratch};

    static int placeIn(const std::vector<int>& places, int node) {
        require<InputError>(places[node] >= 0, "an edge joins two nodes that it cannot join");
        return places[node];
    }

    static void dropLast(std::vector<int>& ports, const std::vector<int>& last) {
        if (ports.size() >= last.size() && std::equal(last.rbegin(), last.rend(), ports.rbegin()))
            ports.resize(ports.size() - last.size());
    }

    void addPort(Side side, int stage, int tensor, const Label& label) {
        ports_[placeIn(stages_, stage)][side][sizeAt(label.fields, "portInd")] = placeIn(tensors_, tensor);
    }

    void addView(const DotGraph::Edge& edge, const Label& label) {
        DumpedTensor& child = dump_.tensors[placeIn(tensors_, edge.tail)];
        child.parent = placeIn(tensors_, edge.head);
        child.view = {.kind = label.fields.text("mode") == "ROI" ? View::Kind::Region : View::Kind::Reshape,
                      .fillsParent = label.fields.text("order", "") == "ChildWritesToParent",
                      .offset = parseDimValues(label.fields.text("extraAttrs.offset", "[]"))};
    }

    Dump& dump_;
    std::vector<int> stages_, tensors_;
    /// For each stage and side, the tensors by port.
    std::vector<std::array<std::map<int, int>, 3>> ports_;
};

/// A copy for a special stage is meant to be named "STAGE@input=1@copy-for-TYPE", but has an address for the type.
void restoreCopyNames(std::vector<DumpedStage>& stages) {
    constexpr std::string_view kMarker = "@copy-for-";
    std::unordered_map<std::string, std::string> types;
    for (const DumpedStage& stage : stages)
        types.emplace(stage.name, stage.facts->type);
    for (DumpedStage& stage : stages) {
        const std::size_t marker = stage.name.rfind(kMarker), address = marker + kMarker.size();
        const std::size_t end = std::min(stage.name.find('@', address), stage.name.size());
        if (marker == std::string::npos || stage.name.find_first_not_of("0123456789abcdefABCDEFx", address) < end)
            continue;
        const std::string owner = stage.name.substr(0, marker);
        auto type = types.find(owner);
        if (type == types.end())
            type = types.find(owner.substr(0, owner.rfind('@')));
        stage.name.replace(address, end - address, type != types.end() ? type->second : "");
    }
}

} // namespace

Dump DumpReader::read(const DotGraph& dot) {
    Dump dump{infoOf(Label(dot.label))};
    std::vector<int> stagePlaces, tensorPlaces;
    for (const auto& [address, label] : dot.nodes) {
        const bool isTensor = label.starts_with(kDataCaption);
        tensorPlaces.push_back(isTensor ? static_cast<int>(dump.tensors.size()) : -1);
        stagePlaces.push_back(isTensor ? -1 : static_cast<int>(dump.stages.size()));
        if (isTensor) {
            dump.tensors.push_back({address, remembered(tensors_, label, tensorFacts)});
            continue;
        }
        // Its place in the order comes first, and changes in most passes.
        const std::size_t caption = label.find(kStageCaption);
        require<InputError>(caption != std::string::npos, "the node {0} is neither a stage nor a tensor", address);
        const auto facts = remembered(stages_, label.substr(caption + kStageCaption.size()), stageFacts);
        dump.stages.push_back({address, facts->name, facts});
    }
    Connector connector(dump, std::move(stagePlaces), std::move(tensorPlaces));
    for (const DotGraph::Edge& edge : dot.edges)
        connector.add(edge);
    connector.finish();
    restoreCopyNames(dump.stages);
    return dump;
}

} // namespace stagescope::dumps
