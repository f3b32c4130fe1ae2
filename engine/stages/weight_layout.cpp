#include "stages/weight_layout.h"

namespace stagescope::stages {
namespace {

StridedView viewOf(const Tensor& weights, const DataDesc& desc, WeightLayout layout) {
    StridedView view = StridedView::of(weights, {weights.precision(), layout.order, desc.dims});
    if (layout.mirrored) {
        view.bytes += std::ptrdiff_t{desc.dim(Dim::W) - 1} * view.strides[Dim::W];
        view.strides.set(Dim::W, -view.strides[Dim::W]);
    }
    return view;
}

} // namespace

DataDesc weightsDesc(int outputs, int inputs, int taps) {
    return DataDesc::fromShape(Precision::FP16, {outputs, inputs, taps});
}

Tensor rearranged(const Tensor& weights, const DataDesc& desc, WeightLayout from, WeightLayout to) {
    if (from == to)
        return weights;
    Tensor result = Tensor::uninitialized(weights.precision(), weights.shape());
    copyElements(viewOf(weights, desc, from), viewOf(result, desc, to));
    return result;
}

Content rearranged(const Content& weights, const DataDesc& desc, WeightLayout from, WeightLayout to) {
    return Content::deferred([=] { return rearranged(weights.values(), desc, from, to); });
}

Content partOf(const Content& content, const DataDesc& whole, const DimValues& offset, const DimValues& sizes) {
    return Content::deferred(
        [=] { return StridedView::of(content.values(), whole).region(offset, sizes).loadExact(); });
}

} // namespace stagescope::stages
