#include "stages/kernel.h"

#include "core/error.h"
#include "stages/view_loops.h"

#include <algorithm>

namespace stagescope {
namespace {

StridedView denseView(const Tensor& tensor, const DataDesc& like) {
    if (like.order == DimsOrder::forRank(like.rank()))
        return StridedView::of(tensor, like.withType(tensor.precision()));
    std::vector<Dim> axes = like.axes();
    std::reverse(axes.begin(), axes.end());
    return StridedView::of(tensor, {tensor.precision(), DimsOrder::fromDims(axes), like.dims});
}

} // namespace

StridedView StridedView::of(const Tensor& tensor, const DataDesc& desc) {
    if (tensor.byteSize() != static_cast<std::size_t>(desc.elementCount()) * desc.elementSize())
        throw CompileError(msg("{0} bytes do not fill a tensor {1}", tensor.byteSize(), toString(desc)));
    return {const_cast<std::byte*>(tensor.bytes()), desc, StrideRules::compact().stridesFor(desc)};
}

Tensor StridedView::loadExact() const {
    Tensor values = Tensor::uninitialized(desc.type, desc.shape());
    copyElements(*this, denseView(values, desc));
    return values;
}

Tensor StridedView::load() const {
    if (desc.type != Precision::FP16 || bytes == nullptr)
        return loadExact();
    Tensor values = Tensor::uninitialized(Precision::FP32, desc.shape());
    if (convertRows(*this, denseView(values, desc)))
        return values;
    return loadExact().converted(Precision::FP32);
}

void StridedView::store(const Tensor& values) const {
    using enum Precision;
    const std::pair types{values.precision(), desc.type};
    if ((types == std::pair(FP32, FP16) || types == std::pair(FP16, FP32)) && bytes != nullptr &&
        convertRows(denseView(values, desc), *this))
        return;
    const Tensor rounded = values.converted(desc.type);
    copyElements(denseView(rounded, desc), *this);
}

StridedView StridedView::region(const DimValues& offset, const DimValues& sizes) const {
    StridedView part = *this;
    for (int position = 0; position < desc.rank(); ++position) {
        const Dim dim = desc.order.at(position);
        const int start = offset.get(dim, 0);
        const int size = sizes.get(dim, desc.dim(dim));
        if (start < 0 || size < 0 || size > desc.dim(dim) - start)
            throw CompileError(msg("a region at {0} reaches outside a tensor {1}", toString(offset), toString(desc)));
        part.bytes += std::ptrdiff_t{start} * strides[dim];
        part.desc.dims.set(dim, size);
    }
    return part;
}

StridedView StridedView::inMemoryOrder() const {
    StridedView renamed{bytes, {desc.type, DimsOrder::forRank(desc.rank()), {}}, {}};
    for (int position = 0; position < desc.rank(); ++position) {
        renamed.desc.dims.set(renamed.desc.order.at(position), desc.dim(desc.order.at(position)));
        renamed.strides.set(renamed.desc.order.at(position), strides[desc.order.at(position)]);
    }
    return renamed;
}

void copyElements(const StridedView& from, const StridedView& to) {
    require(from && to, "the stage uses a port that has no data");
    if (from.desc.dims != to.desc.dims || from.desc.type != to.desc.type)
        throw CompileError(
            msg("a tensor {0} cannot be copied into a tensor {1}", toString(from.desc), toString(to.desc)));
    moveElements(from, to);
}

const StridedView& KernelCall::input(int port) const {
    require(port >= 0 && port < std::ssize(inputs), "stage {0} has no input {1}", stage->name, port);
    return inputs[port];
}

const StridedView& KernelCall::output(int port) const {
    require(port >= 0 && port < std::ssize(outputs), "stage {0} has no output {1}", stage->name, port);
    return outputs[port];
}

} // namespace stagescope
