// Layers in which each result depends on a whole row, window or axis of the input.

#include "compiler/frontend/lowering/rules.h"
#include "core/text.h"
#include "stages/gemm.h"
#include "stages/normalization.h"
#include "stages/reductions.h"

#include <cmath>
#include <set>

namespace stagescope::lowering {
namespace {

/// Old IRs have a flag where later ones have a list of axes.
std::set<Dim> mvnDims(const Lowering& layer) {
    if (layer.inputs.size() == 1)
        return layer.attributes().flag("across_channels", false) ? std::set{Dim::C, Dim::H, Dim::W}
                                                                 : std::set{Dim::H, Dim::W};
    std::set<Dim> dims;
    for (const std::int64_t axis : layer.constantIntegers(1))
        dims.insert(Lowering::dimOf(layer.input(), axis));
    return dims;
}

} // namespace

void lowerSoftMax(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::SoftMax, stages::SoftMaxParams{Lowering::dimOf(layer.input(), layer.integer("axis", 1))});
}

void lowerNorm(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const Attributes& attributes = layer.attributes();
    // Intel reads k as a whole number.
    const stages::LrnParams params{layer.integer("local_size", layer.integer("local-size", 0)),
                                   std::trunc(attributes.real("k", 1)), attributes.real("alpha"),
                                   attributes.real("beta")};
    layer.addStage(equalsIgnoringCase(attributes.text("region"), "across") ? stages::LRN : stages::InnerLRN, params);
}

void lowerGrn(const Lowering& layer) {
    layer.expectPorts(1, 1);
    layer.addStage(stages::GRN, stages::GrnParams{layer.attributes().real("bias", 0)});
}

void lowerMvn(const Lowering& layer) {
    const Attributes& attributes = layer.attributes();
    const int rank = layer.input().rank();
    require(rank == 3 || rank == 4, "its input has rank {0}, but the stick normalises only ranks 3 and 4", rank);

    const std::set<Dim> dims = mvnDims(layer);
    require(dims.contains(Dim::W) && !dims.contains(Dim::N),
            "the stick's axes must include the last, and not the batch");
    layer.addStage(stages::MVN, stages::MvnParams{attributes.flag("normalize_variance", false), dims.contains(Dim::C),
                                                  !dims.contains(Dim::H), attributes.real("eps")});
}

void lowerNormalize(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const Attributes& attributes = layer.attributes();
    layer.edit.addStage(stages::Normalize, layer.name(),
                        {layer.input(), layer.addList("@scales", layer.blob("weights"))}, {layer.output()},
                        stages::NormalizeParams{attributes.flag("across_spatial", false),
                                                attributes.flag("channel_shared", false), attributes.real("eps", 0)});
}

void lowerReduction(const Lowering& layer, const StageKind& kind) {
    layer.expectPorts(2, 1);
    layer.addStage(kind, stages::ReduceParams{layer.attributes().flag("keep_dims", true)});
}

void lowerTopK(const Lowering& layer) {
    using stages::TopKParams;
    layer.expectPorts(2, 2);
    layer.edit.addStage(stages::TopK, layer.name(), layer.inputs, layer.outputsInUse(),
                        TopKParams{Lowering::dimOf(layer.input(), layer.integer("axis", -1)),
                                   layer.choice("mode", TopKParams::kModeNames, TopKParams::Mode::Max),
                                   layer.choice("sort", TopKParams::kSortNames, TopKParams::Sort::Index),
                                   static_cast<bool>(layer.outputs[0]), static_cast<bool>(layer.outputs[1])});
}

void lowerGemm(const Lowering& layer) {
    layer.expectPorts(layer.inputs.size() == 3 ? 3 : 2, 1);
    for (const DataRef input : layer.inputs)
        require(input.rank() >= 2 && input.rank() <= 4,
                "its input {0} has rank {1}, but the stick multiplies only ranks 2 to 4", input->name, input.rank());
    const Attributes& attributes = layer.attributes();
    layer.addStage(stages::GEMM,
                   stages::GemmParams{attributes.real("alpha", 1), attributes.real("beta", 1),
                                      attributes.flag("transpose_a", false), attributes.flag("transpose_b", false)});
}

} // namespace stagescope::lowering
