#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/steps.h"
#include "compiler/frontend/rewrites/windows.h"
#include "network/math/elementwise.h"

namespace stagescope::rewrites {
namespace {

Value combined(Editor& edit, std::string_view type, Value left, Value right) {
    return edit.constant(computed(edit.add(type, {left, right})));
}

/// Whether two constants stay apart, because FP16 would lose what they come to.
bool stayApart(Editor& edit, Value layer, math::Binary operation, Value left, Value right, Judged judged) {
    return edit.network().hasWeights && layer.precision() == Precision::FP16 &&
           isLostByRounding(math::binary(operation, left.data(), right.data()), Precision::FP16, judged) &&
           !edit.strikes(Fault::LostFactor, layer);
}

/// (x + a) * b becomes x * b + a * b, so that the factor can go on towards a convolution.
void multiplyFirst(Editor& edit, Value product) {
    const auto [sum, factor] = product.withConstant("Multiply");
    const auto [x, term] = sum.ifReadOnce().withConstant("Add");
    if (!x || stayApart(edit, product, math::Binary::Multiply, term, factor, Judged::AsAWhole))
        return;
    edit.because(msg("{0} now multiplies before {1} adds", product.name(), sum.name()), product);
    const Value scaled = edit.revisit(edit.add("Multiply", {x, factor}));
    edit.replace(product, edit.add("Add", {scaled, combined(edit, "Multiply", term, factor)}));
}

void mergeConstants(Editor& edit, Value second) {
    const std::string type = second.layer().type;
    const auto [first, later] = second.withConstant(type);
    const auto [x, earlier] = first.ifReadOnce().withConstant(type);
    if (!x || stayApart(edit, second, second.is("Add") ? math::Binary::Add : math::Binary::Multiply, earlier, later,
                        Judged::OneByOne))
        return;
    edit.because(msg("the constants of {0} and {1} are merged", first.name(), second.name()), second);
    edit.replace(second, edit.revisit(edit.add(type, {x, combined(edit, type, earlier, later)})));
}

/// The shape in which a factor for each output channel meets the weights.
Shape factorShape(Value convolution) {
    const Shape& weights = convolution.input(1).shape();
    const bool grouped = std::ssize(weights) > convolution.rank();
    const std::size_t outputAxis = static_cast<int>(grouped) + static_cast<int>(isDeconvolution(convolution));
    Shape shape(weights.size(), 1);
    shape[0] = groupsOf(convolution);
    shape[outputAxis] = weights[outputAxis];
    return shape;
}

void scaleWeights(Editor& edit, Value product) {
    const auto [convolution, factor] = product.withConstant("Multiply");
    if (!convolution.is("Convolution", "GroupConvolution") && !(isDeconvolution(convolution) && !convolution.input(2)))
        return;
    if (!convolution.ifReadOnce() ||
        !fitsInto(factor.shape(), perChannelShape(convolution.shape()[1], convolution.rank())))
        return;
    edit.because(msg("the factors that follow {0} go into its weights", convolution.name()), convolution);
    const Value aligned = factor.data().size() == 1 ? factor : edit.reshape(factor, factorShape(convolution));
    edit.setInput(convolution, 1, edit.add("Multiply", {convolution.input(1), aligned}));
    edit.replace(product, convolution);
}

} // namespace

void fuseScales(Editor& edit) {
    edit.sweep({{"Multiply", multiplyFirst, kAlsoOpen},
                {"Add", mergeConstants, kAlsoOpen},
                {"Multiply", mergeConstants, kAlsoOpen}});
    edit.sweep({{"Multiply", scaleWeights, kAlsoOpen}});
}

} // namespace stagescope::rewrites
