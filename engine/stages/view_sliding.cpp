#include "stages/view_sliding.h"

#include "stages/view_loops.h"

#include <cstring>

namespace stagescope::stages {
namespace {

bool hasRows(const StridedView& view) {
    return (view.desc.type == Precision::FP16 || view.desc.type == Precision::FP32) &&
           (view.desc.dim(Dim::W) == 1 || view.strides[Dim::W] == view.desc.elementSize());
}

} // namespace

ViewSliding::Side::Side(const StridedView& like, bool isWritten)
    : view(like),
      isDirect(hasRows(like) && (!isWritten || hasOwnBytes(like))), planes{.halves = isDirect &&
                                                                                     like.desc.type == Precision::FP16,
                                                                           .images = like.desc.dim(Dim::N, 1),
                                                                           .channels = like.desc.dim(Dim::C),
                                                                           .rows = like.desc.dim(Dim::H),
                                                                           .columns = like.desc.dim(Dim::W)},
      extent(extentOf(like).size()) {
    const int element = like.desc.elementSize();
    planes.rowStride = isDirect ? like.strides[Dim::H] / element : planes.columns;
    planes.channelStride = isDirect ? like.strides[Dim::C] / element : planes.rows * planes.columns;
    planes.imageStride = isDirect ? like.strides.get(Dim::N, 0) / element : planes.channels * planes.channelStride;
}

ViewSliding::ViewSliding(std::shared_ptr<const math::PackedFilter> filter, const math::Window& window,
                         const StridedView& input, const StridedView& output, math::Sliding::Options options,
                         std::vector<math::Ending> endings)
    : input_(input, false), output_(output, true), endings_(std::move(endings)) {
    if (output.desc.elementCount() > 0)
        sliding_.emplace(std::move(filter), window, input_.planes, output_.planes, options);
}

void ViewSliding::run(std::byte* input, std::byte* output) const {
    if (!sliding_)
        return;
    Tensor inputCopy, outputCopy;
    if (!input_.isDirect) {
        inputCopy = StridedView{input, input_.view.desc, input_.view.strides}.load().converted(Precision::FP32);
    } else if (output_.isDirect && overlap({input, input_.extent}, {output, output_.extent})) {
        inputCopy = Tensor::uninitialized(Precision::U8, {static_cast<std::int64_t>(input_.extent)});
        std::memcpy(inputCopy.bytes(), input, input_.extent);
    }
    if (!output_.isDirect)
        outputCopy = Tensor::uninitialized(Precision::FP32, output_.view.desc.shape());
    math::Planes from = input_.planes, to = output_.planes;
    from.first = inputCopy ? inputCopy.bytes() : input;
    to.first = outputCopy ? outputCopy.bytes() : output;
    sliding_->run(from, to, endings_);
    if (outputCopy)
        StridedView{output, output_.view.desc, output_.view.strides}.store(outputCopy);
}

} // namespace stagescope::stages
