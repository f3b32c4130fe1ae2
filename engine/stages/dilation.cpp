#include "stages/dilation.h"

#include "graph/rewriter.h"
#include "stages/kernel.h"

namespace stagescope::stages {

DataRef withGapsBetweenTaps(Rewriter& edit, DataRef weights, int dilationX, int dilationY) {
    const DataDesc narrow = weights->desc;
    Shape shape = narrow.shape();
    shape[2] = (shape[2] - 1) * dilationY + 1;
    shape[3] = (shape[3] - 1) * dilationX + 1;
    const DataDesc wide = DataDesc::fromShape(Precision::FP16, shape);
    const Content spread = Content::deferred([=, taps = weights->content] {
        const Tensor values(Precision::FP16, shape);
        StridedView places = StridedView::of(values, wide).region({}, narrow.dims);
        places.strides.set(Dim::W, places.strides[Dim::W] * dilationX);
        places.strides.set(Dim::H, places.strides[Dim::H] * dilationY);
        places.store(toConstantHalf(taps.values()));
        return values;
    });
    return edit.duplicate(weights, "@spread", wide, spread);
}

} // namespace stagescope::stages
