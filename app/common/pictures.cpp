#include "common/pictures.h"

#include "common/messages.h"
#include "core/error.h"
#include "core/file_kind.h"
#include "core/npy.h"
#include "exec/batches.h"
#include "exec/reorder.h"
#include "network/surgery.h"

#include <QImageReader>

namespace stagescope {
namespace {

constexpr int kMaxMegapixels = 128;

QImage loadPicture(const QString& file) {
    // Qt's own limit, in MiB, is lower. A pixel has up to 8 bytes.
    QImageReader::setAllocationLimit(8 * kMaxMegapixels);
    expectDownloaded(toPath(file));
    QImageReader reader(file);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    require<InputError>(std::int64_t{size.width()} * size.height() <= kMaxMegapixels * 1'000'000,
                        "{0} has {1}x{2} pixels, past the limit of {3} megapixels", file.toStdString(), size.width(),
                        size.height(), kMaxMegapixels);
    QImage image = reader.read();
    require<InputError>(!image.isNull(), "cannot read {0} as a picture: {1}", file.toStdString(),
                        reader.errorString().toStdString());
    return image;
}

/// Bytes in `desc`'s order, which is NHWC.
Tensor pixelsOf(const QString& file, const DataDesc& desc, bool rgb) {
    const QImage::Format colours = rgb ? QImage::Format_RGB888 : QImage::Format_BGR888;
    const QImage image =
        loadPicture(file)
            .convertToFormat(QImage::Format_RGB32)
            .scaled(desc.dim(Dim::W), desc.dim(Dim::H), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(desc.dim(Dim::C) == 1 ? QImage::Format_Grayscale8 : colours);
    require<InputError>(!image.isNull(), "{0} cannot be resized to {1}", file.toStdString(), toString(desc.shape()));
    Tensor pixels = Tensor::uninitialized(Precision::U8, {desc.elementCount()});
    const std::size_t rowBytes = pixels.size() / image.height();
    for (int row = 0; row < image.height(); ++row)
        std::memcpy(pixels.bytes() + row * rowBytes, image.constScanLine(row), rowBytes);
    return pixels;
}

Tensor listOf(const std::vector<float>& values) {
    return values.empty() ? Tensor() : Tensor::fromFloats({std::ssize(values)}, values);
}

Tensor meanOf(const InputOptions& options, const DataDesc& desc) {
    if (options.meanImage.isEmpty())
        return listOf(options.mean);
    if (options.meanImage.endsWith(".npy", Qt::CaseInsensitive))
        return readNpy(toPath(options.meanImage));
    return Reorder{desc, desc.withOrder(DimsOrder::NCHW)}.apply(pixelsOf(options.meanImage, desc, options.rgb));
}

} // namespace

Tensor readPicture(const QString& file, const Shape& shape, const InputOptions& options) {
    const bool planar = colourAxis(shape) == 1;
    const Shape item = planar ? Shape{1, shape[1], shape[2], shape[3]} : Shape{1, shape[3], shape[1], shape[2]};
    const DataDesc pixels = DataDesc::fromShape(Precision::U8, item).withOrder(DimsOrder::NHWC);
    require<InputError>(std::ranges::count(options.scale, 0.0F) == 0, "a picture cannot be divided by zero");
    const Reorder reorder{.from = pixels,
                          .to = pixels.withType(Precision::FP32).withOrder(planar ? DimsOrder::NCHW : DimsOrder::NHWC),
                          .mean = meanOf(options, pixels),
                          .scale = listOf(options.scale)};
    return stacked(std::vector(shape[0], reorder.apply(pixelsOf(file, pixels, options.rgb))));
}

} // namespace stagescope
