#include "compiler/frontend/dynamic/resolver.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"
#include "network/math/movement.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

void convertToFullyConnected(Editor& edit, Value product) {
    Value input = product.input(0);
    const Value matrix = product.input(1);
    if (!matrix.isConstant() || matrix.rank() < 2 || dynamic::isResolved(input) ||
        elementCount(math::subShape(matrix.shape(), 0, matrix.rank() - 2)) != 1)
        return;
    const Tensor weights = product.attributes().flag("transpose_b", false)
                               ? matrix.data()
                               : math::transpose(matrix.data(), lastTwoSwapped(matrix.rank()));
    const std::int64_t outputs = product.shape().back();
    edit.because(msg("{0} multiplies by a constant matrix, which makes it a fully connected layer", product.name()),
                 product);
    if (product.attributes().flag("transpose_a", false) && input.rank() > 1)
        input = edit.named(product.name() + "/transpose_a", edit.transpose(input, lastTwoSwapped(input.rank())));
    edit.convert(product, "FullyConnected", {input}, {{"out-size", std::to_string(outputs)}},
                 {{"weights", flat(weights)}, {"biases", Tensor(product.precision(), {outputs})}});
}

/// Gemm wants operands of one rank, at least 2.
void convertToGemm(Editor& edit, Value product) {
    std::vector<Value> operands = product.inputs();
    Attributes attributes = legacyAttributes(product, {{"transpose_a", "0"}, {"transpose_b", "0"}});
    edit.because(msg("{0} does not multiply by one constant matrix, so it becomes a Gemm", product.name()), product);
    for (const int side : {0, 1})
        if (operands.at(side).rank() == 1) {
            operands[side] = edit.add("Unsqueeze", {operands[side], edit.integers({side})});
            attributes.set(side == 0 ? "transpose_a" : "transpose_b", false);
        }
    const std::int64_t rank = std::max(operands[0].rank(), operands[1].rank());
    for (Value& operand : operands)
        if (operand.rank() < rank)
            operand = edit.reshape(operand, widened(operand.shape(), rank));
    if (rank == product.rank())
        return edit.convert(product, "Gemm", operands, attributes);
    const Value gemm = edit.named(product.name() + "/gemm", edit.add("MatMul", operands, attributes));
    edit.convert(gemm, "Gemm", operands, attributes);
    edit.replace(product, edit.reshape(gemm, product.shape()));
}

void fuseBias(Editor& edit, Value sum) {
    const auto [layer, bias] = sum.withConstant("Add");
    if (!layer.isLegacy("FullyConnected") || !layer.ifReadOnce() || sum.shape() != layer.shape() ||
        widened(bias.shape(), layer.rank()) != widened({layer.shape().back()}, layer.rank()) || bias.rank() == 0)
        return;
    edit.because(msg("bias {0} fused into the fully connected layer {1}", sum.name(), layer.name()), layer);
    const Tensor biases = computed(edit.add("Add", {edit.constant(layer.layer().blobs.at("biases")), bias}));
    edit.change(layer).blobs["biases"] = flat(biases);
    edit.replace(sum, layer);
}

/// A legacy layer flattens all but the first axis, where MatMul worked on the last.
void flattenRows(Editor& edit, Value layer) {
    if (!layer.isLegacy("FullyConnected") || layer.input().rank() == 2 || !edit.touched(layer))
        return;
    const Shape input = layer.input().shape();
    const std::int64_t rows = elementCount(math::subShape(input, 0, input.size() - 1));
    edit.because(counted("{1} takes its input as a matrix of {0} row", "{1} takes its input as a matrix of {0} rows",
                         rows, layer.name()),
                 layer);
    const Value matrix = edit.named(layer.name() + "/Reshape", edit.reshape(layer.input(), {rows, input.back()}));
    const Value result = edit.addLegacy(layer.name() + "/FC", "FullyConnected", {matrix}, layer.attributes(),
                                        {{rows, layer.shape().back()}}, layer.layer().blobs);
    edit.replace(layer, result.shape() == layer.shape() ? result : edit.reshape(result, layer.shape()));
}

void skipFlattening(Editor& edit, Value layer) {
    const Value matrix = layer.input();
    const Value source = matrix.through("Reshape");
    if (!layer.isLegacy("FullyConnected") || !source || (source.rank() != 4 && source.shape() != matrix.shape()) ||
        source.shape()[0] != matrix.shape().at(0))
        return;
    edit.because(msg("{0} flattens its input itself, and does not need {1}", layer.name(), matrix.name()), layer);
    edit.setInput(layer, 0, source);
}

} // namespace

void convertMatMuls(Editor& edit) {
    edit.sweep({{"MatMul", convertToFullyConnected}, {"MatMul", convertToGemm}, {"Add", fuseBias}});
    edit.sweep({{"", flattenRows}});
    edit.sweep({{"", skipFlattening}});
}

} // namespace stagescope::rewrites
