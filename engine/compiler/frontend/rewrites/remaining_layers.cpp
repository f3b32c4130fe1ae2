#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"
#include "network/math/axes.h"
#include "network/operations.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace stagescope::rewrites {
namespace {

/// An operation whose legacy layer has the same inputs and attributes.
struct Counterpart {
    std::string_view operation;
    /// Where the operation's defaults are not the legacy layer's.
    Attributes defaults = {};
    /// Empty if it is the same.
    std::string_view legacyType = {};
};

const std::vector<Counterpart>& counterparts() {
    static const Attributes reduction{{"keep_dims", "0"}};
    static const std::vector<Counterpart> table{
        {"ReLU"},
        {"Sigmoid"},
        {"TanH"},
        {"Clamp"},
        {"Exp"},
        {"Log"},
        {"Erf"},
        {"Floor"},
        {"Ceiling"},
        {"Mish"},
        {"Gelu"},
        {"SoftPlus"},
        {"HSwish"},
        {"Select"},
        {"GRN"},

        {"Gather"},
        {"GatherND"},
        {"GatherElements"},
        {"ScatterUpdate"},
        {"ScatterElementsUpdate"},
        {"Interpolate"},
        {"ReorgYolo"},
        {"ROIAlign"},
        {"TensorIterator"},
        {"ExperimentalDetectronDetectionOutput"},
        {"ExperimentalDetectronGenerateProposalsSingleImage"},
        {"ExperimentalDetectronPriorGridGenerator"},
        {"ExperimentalDetectronROIFeatureExtractor"},
        {"ExperimentalDetectronTopKROIs"},
        {"Elu", {}, "elu"},
        {"LogicalNot", {{"type", "not"}}, "Activation"},
        {"SoftMax", {{"axis", "1"}}},
        {"Round", {{"mode", "half_to_even"}}},
        {"ReduceMin", reduction},
        {"ReduceMax", reduction},
        {"ReduceMean", reduction},
        {"ReduceSum", reduction},
        {"ReduceLogicalAnd", reduction, "ReduceAnd"},
        {"ReverseSequence", {{"batch_axis", "0"}, {"seq_axis", "1"}}},
        {"RegionYolo", {{"do_softmax", "0"}}},
        {"ROIPooling", {{"method", "max"}}},
        {"PSROIPooling", {{"mode", "average"}, {"spatial_bins_x", "1"}, {"spatial_bins_y", "1"}}},
        {"CTCGreedyDecoder", {{"ctc_merge_repeated", "1"}}},
        {"CTCGreedyDecoderSeqLen", {{"merge_repeated", "1"}}},
    };
    return table;
}

void convertByTable(Editor& edit, Value value) {
    for (const auto& [operation, defaults, legacyType] : counterparts())
        if (value.is(operation))
            return convertPlainly(edit, value, legacyType.empty() ? operation : legacyType, value.inputs(),
                                  legacyAttributes(value, defaults));
}

void convertConcat(Editor& edit, Value concat) {
    const std::size_t axis = math::axisIndex(concat.attributes().integer("axis"), concat.rank());
    convertPlainly(edit, concat, "Concat", concat.inputs(), {{"axis", std::to_string(axis)}});
}

void convertSplit(Editor& edit, Value split) {
    const std::int64_t axis = axesOf(split.input(1), split.rank()).at(0);
    convertPlainly(edit, split, "Split", {split.input()}, {{"axis", std::to_string(axis)}});
}

void convertTranspose(Editor& edit, Value transpose) {
    Shape order = transpose.input(1).integers();
    if (order.empty()) {
        order = math::axisRange(0, transpose.rank());
        std::ranges::reverse(order);
    }
    Attributes attributes;
    attributes.set("order", order);
    convertPlainly(edit, transpose, "Permute", {transpose.input()}, attributes);
}

void convertConvert(Editor& edit, Value convert) {
    convertPlainly(edit, convert, "Convert", {convert.input()},
                   {{"precision", std::string(toString(convert.precision()))}});
}

/// The device adds epsilon outside the root. Intel's compiler does not pass on which way was asked for.
void convertVarianceNormalization(Editor& edit, Value value) {
    Attributes attributes = legacyAttributes(value);
    attributes.set("eps_mode", "outside_sqrt");
    convertPlainly(edit, value, "MVN", value.inputs(), attributes);
}

void convertDetectionOutput(Editor& edit, Value detector) {
    const Attributes defaults{{"background_label_id", "0"},
                              {"top_k", "-1"},
                              {"variance_encoded_in_target", "0"},
                              {"share_location", "1"},
                              {"confidence_threshold", "0"},
                              {"clip_after_nms", "0"},
                              {"clip_before_nms", "0"},
                              {"decrease_label_id", "0"},
                              {"normalized", "0"},
                              {"input_height", "1"},
                              {"input_width", "1"},
                              {"objectness_score", "0"}};
    Attributes attributes = legacyAttributes(detector, defaults);
    const bool centred = attributes.text("code_type", "").ends_with("center_size");
    attributes.set("code_type", centred ? "caffe.PriorBoxParameter.CENTER_SIZE" : "caffe.PriorBoxParameter.CORNER");
    convertPlainly(edit, detector, "DetectionOutput", detector.inputs(), attributes);
}

void convertDeformablePooling(Editor& edit, Value pooling) {
    Attributes attributes = legacyAttributes(pooling, {{"mode", "bilinear_deformable"},
                                                       {"group_size", "1"},
                                                       {"spatial_bins_x", "1"},
                                                       {"spatial_bins_y", "1"},
                                                       {"trans_std", "1"},
                                                       {"part_size", "1"}});
    attributes.set("no_trans", !pooling.input(2));
    for (const char* key : {"pooled_height", "pooled_width"})
        attributes.set(key, attributes.text("group_size"));
    convertPlainly(edit, pooling, "PSROIPooling", pooling.inputs(), attributes);
}

/// The layers that the outputs need, each before those that it reads, from the last output and the last input.
std::vector<Value> fromOutputsBack(const Editor& edit) {
    std::vector<LayerId> pending = edit.network().layersOfType("Result");
    std::ranges::copy(edit.network().layersOfType("Parameter"), std::back_inserter(pending));
    std::unordered_set<LayerId> seen;
    std::vector<Value> order;
    while (!pending.empty()) {
        const Value value = edit.valueOf(pending.back());
        pending.pop_back();
        if (!seen.insert(value.id()).second)
            continue;
        if (!value.is("Result"))
            order.push_back(value);
        for (const PortId input : value.layer().inputs)
            pending.push_back(input.layer);
    }
    return order;
}

bool namesNetworkPort(Value value) {
    for (int index = 0; index < std::ssize(value.layer().outputs); ++index)
        if (value.sibling(index).isNetworkOutput())
            return true;
    return value.is("Parameter");
}

bool hasFixedShapeInput(const Network& network, Value value) {
    return value.input(1) && static_cast<bool>(constantValue(network, value.input(1).port()));
}

void dropShapeInput(Editor& edit, Value value) {
    const bool reshapes =
        value.is("Reshape", "Squeeze", "Unsqueeze") || value.isLegacy("Reshape", "Squeeze", "Unsqueeze", "Flatten");
    if (!reshapes && !value.isLegacy("Interp", "Resample"))
        return;
    if (value.input(1) ? !hasFixedShapeInput(edit.network(), value) : value.isLegacy("Reshape", "Interp", "Resample"))
        return;
    Attributes attributes = reshapes ? Attributes() : value.attributes();
    if (reshapes)
        attributes.set("dim", value.shape());
    edit.because(msg("the shape that {0} gives is fixed at {1}", value.name(), toString(value.shape())), value);
    edit.convert(value, reshapes ? std::string("Reshape") : value.layer().type, {value.input()}, attributes);
}

} // namespace

void convertRemainingLayers(Editor& edit) {
    edit.sweep({
        {"Concat", convertConcat},
        {"Split", convertSplit},
        {"VariadicSplit", convertSplit},
        {"Transpose", convertTranspose},
        {"Convert", convertConvert},
        {"MVN", convertVarianceNormalization},
        {"DetectionOutput", convertDetectionOutput},
        {"DeformablePSROIPooling", convertDeformablePooling},
        {"", convertByTable},
    });
}

void makeNamesUnique(Editor& edit) {
    std::unordered_map<std::string, Value> owners;
    for (const Value value : fromOutputsBack(edit)) {
        const auto [owner, isFirst] = owners.try_emplace(value.name(), value);
        if (isFirst)
            continue;
        const std::string& name = owner->first;
        const Value renamed = namesNetworkPort(owner->second) ? value : std::exchange(owner->second, value);
        int number = 1;
        while (!owners.try_emplace(name + "/" + std::to_string(number), renamed).second)
            ++number;
        edit.because(msg("two layers were called {0}", name), renamed);
        edit.named(name + "/" + std::to_string(number), renamed);
        edit.finishRewrite();
    }
}

void dropShapeInputs(Editor& edit) {
    edit.sweep({{"", dropShapeInput}});
}

} // namespace stagescope::rewrites
