#include "gui/view/minimap.h"

#include "gui/view/graph_view.h"
#include "gui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr int kHeight = 26;
constexpr int kBandHeight = 9;
constexpr double kInset = 8;
constexpr int kLongestLabel = 150;

/// Many times faster than a QPainter, which matters for ten thousand nodes on each step.
void fillBox(QImage& image, QRect box, QRgb colour) {
    box &= image.rect();
    for (int row = box.top(); row <= box.bottom(); ++row)
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(row)) + box.left(), box.width(), colour);
}

const QString& sectionOf(const Node& node) {
    return node.section.isEmpty() ? node.label() : node.section;
}

} // namespace

Minimap::Minimap(GraphView& view) : view_(view) {
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(kHeight);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &GraphView::contentChanged, this, [this] { picture_ = {}; });
    connect(&view, &GraphView::viewportChanged, this, qOverload<>(&QWidget::update));
}

double Minimap::xOf(std::size_t place) const {
    return kInset +
           (width() - 2 * kInset) * static_cast<double>(place) / static_cast<double>(view_.diagram()->flow.size());
}

std::vector<Minimap::Label> Minimap::labels() const {
    const Diagram& diagram = *view_.diagram();
    const QFontMetrics metrics(pixelFont(kSmallFontPixels));
    std::vector<Label> labels;
    QSet<QString> named;
    double free = 0;
    for (std::size_t place = 0; place < diagram.flow.size(); ++place) {
        const QString& name = sectionOf(diagram.nodes[diagram.flow[place]]);
        if (xOf(place) < free || named.contains(name))
            continue;
        // The label of a lone layer must not take the place of that of the section after it.
        std::size_t next = place + 1;
        while (
            next < diagram.flow.size() && xOf(next) < xOf(place) + kLongestLabel &&
            (diagram.nodes[diagram.flow[next]].section.isEmpty() || diagram.nodes[diagram.flow[next]].section == name))
            ++next;
        const int room = std::min(kLongestLabel, static_cast<int>(xOf(next) - xOf(place)) - 6);
        if (room < std::min(kLongestLabel / 3, metrics.horizontalAdvance(name)))
            continue;
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, room + 1);
        labels.push_back({text, QRectF(xOf(place), 0, metrics.horizontalAdvance(text) + 5, kHeight - kBandHeight - 3)});
        named << name;
        free = labels.back().box.right();
    }
    return labels;
}

void Minimap::drawPicture() {
    const double ratio = devicePixelRatio();
    const Theme& colours = theme();
    const Diagram& diagram = *view_.diagram();
    picture_ = QImage(size() * ratio, QImage::Format_RGB32);
    picture_.fill(colours.card);
    // Trouble is drawn last, so that it shows however small it is.
    for (const bool trouble : {false, true})
        for (std::size_t place = 0; place < diagram.flow.size(); ++place) {
            const Mark& mark = view_.overlay().marks[diagram.flow[place]];
            if (mark.tagColour.isValid() != trouble)
                continue;
            const double room = xOf(place + 1) - xOf(place);
            const QRectF box(xOf(place), kHeight - kBandHeight - 3,
                             room > 4  ? room - 1
                             : trouble ? 3
                                       : room + 1,
                             kBandHeight);
            const QColor& colour = trouble ? mark.tagColour : mark.colour.isValid() ? mark.colour : colours.border;
            fillBox(picture_, QRectF(box.topLeft() * ratio, box.size() * ratio).toRect(),
                    blended(colour, colours.card,
                            mark.dimmed ? 0.85
                            : trouble   ? 0
                                        : 0.25)
                        .rgb());
        }
    picture_.setDevicePixelRatio(ratio);
    QPainter painter(&picture_);
    painter.setFont(pixelFont(kSmallFontPixels));
    for (const Label& label : labels()) {
        painter.fillRect(QRectF(label.box.left(), 3, 1, label.box.height() - 3), colours.border);
        painter.setPen(colours.faint);
        painter.drawText(label.box.adjusted(3, 0, 0, 0), Qt::AlignVCenter, label.text);
    }
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const auto& diagram = view_.diagram();
    if (!diagram || diagram->flow.empty())
        return painter.fillRect(rect(), theme().card);
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio())
        drawPicture();
    painter.drawImage(0, 0, picture_);
    const QRectF area = view_.visibleArea();
    const auto inView = [&](std::size_t place) { return meets(diagram->nodes[diagram->flow[place]].box, area); };
    for (std::size_t first = 0, end = 0; first < diagram->flow.size(); first = end + 1) {
        for (end = first; end < diagram->flow.size() && inView(end);)
            ++end;
        if (end > first)
            painter.fillRect(QRectF(xOf(first), kHeight - 3, std::max(3.0, xOf(end) - xOf(first)), 3),
                             theme().selection);
    }
}

void Minimap::resizeEvent(QResizeEvent*) {
    picture_ = {};
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const auto& diagram = view_.diagram();
    if (!diagram || diagram->flow.empty() || event->buttons() != Qt::LeftButton)
        return;
    const auto count = static_cast<double>(diagram->flow.size());
    const double place = std::clamp((event->position().x() - kInset) / (width() - 2 * kInset) * count, 0.0, count - 1);
    view_.centreOn(diagram->nodes[diagram->flow[static_cast<std::size_t>(place)]].header().center());
}

} // namespace stagescope::gui
