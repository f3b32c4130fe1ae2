#include "common/pictures.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"

#include <QBuffer>
#include <QImageReader>

#include <array>
#include <cmath>

namespace stagescope {
namespace {

constexpr int kMaxMegapixels = 128;

QImage loadPicture(const std::filesystem::path& file) {
    // Qt's own limit, in MiB, is lower. A pixel has up to 8 bytes.
    QImageReader::setAllocationLimit(8 * kMaxMegapixels);
    expectDownloaded(file);
    // Qt cannot open a file whose name is not UTF-8.
    const Tensor bytes = readFile(file);
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.bytes()), std::ssize(bytes)));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    require<InputError>(std::int64_t{size.width()} * size.height() <= kMaxMegapixels * 1'000'000,
                        "{0} has {1}x{2} pixels, past the limit of {3} megapixels", file.string(), size.width(),
                        size.height(), kMaxMegapixels);
    QImage image = reader.read();
    require<InputError>(!image.isNull(), "cannot read {0} as a picture: {1}", file.string(),
                        reader.errorString().toStdString());
    return image;
}

/// From 16 bits to 0..255. A value that had 8 bits comes back whole.
float levelOf(quint16 value) {
    return static_cast<float>(value) / 257;
}

/// By BT.601, as in OpenCV and Pillow, with which networks are trained. Qt's own grey has other weights.
float greyOf(float red, float green, float blue) {
    return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

} // namespace

Tensor decodePicture(const std::filesystem::path& file, const PictureFormat& format) {
    const QImage original = loadPicture(file);
    const bool isDeep = original.format() == QImage::Format_Grayscale16 || original.depth() > 32;
    const QImage image = original.convertToFormat(isDeep ? QImage::Format_RGBX64 : QImage::Format_RGB32)
                             .scaled(format.width, format.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGBX64);
    const Shape shape{1, format.channels, format.height, format.width};
    require<InputError>(!image.isNull(), "{0} cannot be resized to {1}", file.string(), toString(shape));
    Tensor pixels = Tensor::uninitialized(Precision::FP32, {elementCount(shape)});
    float* next = pixels.values<float>().data();
    for (int row = 0; row < image.height(); ++row)
        for (const QRgba64 pixel :
             std::span(reinterpret_cast<const QRgba64*>(image.constScanLine(row)), image.width())) {
            const float red = levelOf(pixel.red()), green = levelOf(pixel.green()), blue = levelOf(pixel.blue());
            if (format.channels == 1)
                *next++ = isDeep ? greyOf(red, green, blue) : std::round(greyOf(red, green, blue));
            else
                next = std::ranges::copy(std::array{format.rgb ? red : blue, green, format.rgb ? blue : red}, next).out;
        }
    return pixels;
}

std::vector<std::string> pictureSuffixes() {
    std::vector<std::string> suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes.push_back(format.toStdString());
    return suffixes;
}

} // namespace stagescope
