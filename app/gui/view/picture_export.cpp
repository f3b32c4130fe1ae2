#include "gui/view/picture_export.h"

#include "gui/view/diagram_painter.h"
#include "gui/widgets/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace stagescope::gui {
namespace {

constexpr double kMostPixels = 40e6;
constexpr double kLongestImageSide = 32000;
constexpr double kLongestPdfSide = 14400;

} // namespace

QByteArray renderDiagram(const Diagram& diagram, const Overlay& overlay, const QString& format) {
    // The margins hold edge labels, and the legend needs a width of its own.
    const double side = std::max(170.0, (720 - diagram.bounds.width()) / 2);
    const QRectF area = diagram.bounds.adjusted(-side, -30, side, 60);
    const double longest = std::max(area.width(), area.height());
    const auto paint = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        painter.fillRect(area, theme().canvas);
        paintDiagram(painter, diagram, overlay, {}, area, 1);
        paintLegend(painter, overlay.legend,
                    {area.left() + 10, area.bottom() - kLegendHeight - 10, area.width() - 20, kLegendHeight});
    };
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(area.size().toSize());
        svg.setViewBox(QRectF({}, area.size()));
        paint(svg, 1);
    } else if (format == "pdf") {
        const double scale = std::min(1.0, kLongestPdfSide / longest);
        QPdfWriter pdf(&file);
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(area.size() * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paint(pdf, scale);
    } else {
        require<InputError>(format == "png", "a picture can be saved as .svg, .pdf or .png, but not as .{0}",
                            format.toStdString());
        const double scale =
            std::min({2.0, kLongestImageSide / longest, std::sqrt(kMostPixels / area.width() / area.height())});
        QImage image((area.size() * scale).toSize(), QImage::Format_RGB32);
        paint(image, scale);
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace stagescope::gui
