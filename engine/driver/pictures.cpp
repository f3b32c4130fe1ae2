#include "driver/pictures.h"

#include "core/npy.h"
#include "driver/extensions.h"
#include "exec/batches.h"
#include "exec/reorder.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Values in `desc`'s order, which is NHWC.
Tensor pixelsOf(const std::filesystem::path& file, const DataDesc& desc, bool rgb) {
    require<InputError>(extensions().decodePicture != nullptr,
                        "this program cannot read pictures, so give {0} as an .npy or .npz", file.string());
    return extensions().decodePicture(file, {desc.dim(Dim::W), desc.dim(Dim::H), desc.dim(Dim::C), rgb});
}

Tensor listOf(const std::vector<float>& values) {
    return values.empty() ? Tensor() : Tensor::fromFloats({std::ssize(values)}, values);
}

Tensor meanOf(const InputOptions& options, const DataDesc& desc) {
    if (options.meanImage.empty())
        return listOf(options.mean);
    if (hasSuffix(options.meanImage, {"npy"}))
        return readNpy(options.meanImage);
    return Reorder{desc, desc.withOrder(DimsOrder::NCHW)}.apply(pixelsOf(options.meanImage, desc, options.rgb));
}

} // namespace

Tensor readPicture(const std::filesystem::path& file, const Shape& shape, const InputOptions& options) {
    const bool planar = colourAxis(shape) == 1;
    const Shape item = planar ? Shape{1, shape[1], shape[2], shape[3]} : Shape{1, shape[3], shape[1], shape[2]};
    const DataDesc pixels = DataDesc::fromShape(Precision::FP32, item).withOrder(DimsOrder::NHWC);
    require<InputError>(std::ranges::count(options.scale, 0.0F) == 0, "a picture cannot be divided by zero");
    const Reorder reorder{.from = pixels,
                          .to = pixels.withOrder(planar ? DimsOrder::NCHW : DimsOrder::NHWC),
                          .mean = meanOf(options, pixels),
                          .scale = listOf(options.scale)};
    return stacked(std::vector(shape[0], reorder.apply(pixelsOf(file, pixels, options.rgb))));
}

} // namespace stagescope
