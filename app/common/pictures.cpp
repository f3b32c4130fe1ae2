#include "common/pictures.h"

#include "core/error.h"
#include "core/file_kind.h"
#include "core/files.h"

#include <QBuffer>
#include <QImageReader>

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

} // namespace

Tensor decodePicture(const std::filesystem::path& file, const PictureFormat& format) {
    const QImage::Format colours = format.rgb ? QImage::Format_RGB888 : QImage::Format_BGR888;
    const QImage image = loadPicture(file)
                             .convertToFormat(QImage::Format_RGB32)
                             .scaled(format.width, format.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(format.channels == 1 ? QImage::Format_Grayscale8 : colours);
    const Shape shape{1, format.channels, format.height, format.width};
    require<InputError>(!image.isNull(), "{0} cannot be resized to {1}", file.string(), toString(shape));
    Tensor pixels = Tensor::uninitialized(Precision::U8, {elementCount(shape)});
    const std::size_t rowBytes = pixels.size() / image.height();
    for (int row = 0; row < image.height(); ++row)
        std::memcpy(pixels.bytes() + row * rowBytes, image.constScanLine(row), rowBytes);
    return pixels;
}

std::vector<std::string> pictureSuffixes() {
    std::vector<std::string> suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes.push_back(format.toStdString());
    return suffixes;
}

} // namespace stagescope
