#include "gui/plots/chart.h"

#include "gui/plots/chart_painter.h"
#include "gui/session/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QTransform>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr double kLargestZoom = 5000;

/// Any order will do, and bars are only stages and tensors.
bool isBefore(const Item& a, const Item& b) {
    const auto key = [](const Item& item) {
        const auto* stage = std::get_if<StageId>(&item);
        const auto* data = std::get_if<DataId>(&item);
        return std::pair(stage != nullptr ? *stage : StageId::None, data != nullptr ? *data : DataId::None);
    };
    return key(a) < key(b);
}

} // namespace

Chart::Chart(const QString& accessibleName) : Plot(accessibleName) {
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::setContent(ChartData data) {
    if (data.extent != data_.extent)
        window_ = {{}, data.extent};
    data_ = std::move(data);
    lit_.assign(data_.bars.size(), false);
    setAccessibleDescription(data_.title);
    update();
}

void Chart::setHighlighted(std::vector<Item> items) {
    std::sort(items.begin(), items.end(), isBefore);
    const ChartData::Bar* first = nullptr;
    bool inView = false;
    for (std::size_t index = 0; index < data_.bars.size(); ++index) {
        const ChartData::Bar& bar = data_.bars[index];
        lit_[index] = bar.standsForItem() && std::binary_search(items.begin(), items.end(), bar.item, isBefore);
        inView |= lit_[index] && bar.area.intersects(window_);
        if (lit_[index] && first == nullptr)
            first = &bar;
    }
    if (first != nullptr && !inView)
        look(window_.translated(first->area.center() - window_.center()));
    update();
}

QRectF Chart::plotArea() const {
    return QRectF(rect()).adjusted(68, 27, -10, -18);
}

QTransform Chart::toScreen() const {
    const QRectF plot = plotArea();
    return QTransform::fromTranslate(plot.left(), plot.bottom())
        .scale(plot.width() / window_.width(), -plot.height() / window_.height())
        .translate(-window_.left(), -window_.top());
}

const ChartData::Bar* Chart::barAt(QPointF point) const {
    if (window_.isEmpty() || !plotArea().contains(point))
        return nullptr;
    const QTransform transform = toScreen();
    for (const double slack : {0.0, 3.0})
        for (auto bar = data_.bars.rbegin(); bar != data_.bars.rend(); ++bar)
            if (ChartPainter::onScreen(transform, *bar).adjusted(-slack, -slack, slack, slack).contains(point))
                return &*bar;
    return nullptr;
}

QString Chart::tipOf(const ChartData::Bar& bar) const {
    return ((data_.describe ? data_.describe(bar.item) : QString()) + '\n' + bar.tip).trimmed();
}

void Chart::look(QRectF window) {
    window.setSize(window.size().boundedTo(data_.extent).expandedTo(data_.extent / kLargestZoom));
    window.moveTo(std::max(0.0, std::min(window.left(), data_.extent.width() - window.width())),
                  std::max(0.0, std::min(window.top(), data_.extent.height() - window.height())));
    window_ = window;
    update();
}

QString Chart::tipAt(QPointF point) const {
    const ChartData::Bar* bar = barAt(point);
    return bar != nullptr ? tipOf(*bar)
                          : tr("The wheel zooms; with Ctrl, vertically. A double click shows everything.");
}

void Chart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const ChartPainter parts(painter, data_, rect(), plotArea());
    parts.paintHeading();
    if (!window_.isEmpty())
        parts.paintPlot(toScreen(), lit_, hasFocus());
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (!drags(*event) || window_.isEmpty())
        return;
    const QTransform back = toScreen().inverted();
    look(window_.translated(back.map(std::exchange(grip_, event->position())) - back.map(event->position())));
}

void Chart::clickAt(QPointF point) {
    if (const ChartData::Bar* bar = barAt(point); bar != nullptr && !isNothing(bar->item))
        emit itemClicked(Item(bar->item));
}

void Chart::zoom(double factor, std::optional<QPointF> pointer, bool vertically) {
    if (window_.isEmpty())
        return;
    const auto lit = std::find(lit_.begin(), lit_.end(), true);
    const QPointF fixed = pointer             ? toScreen().inverted().map(*pointer)
                          : lit != lit_.end() ? data_.bars[lit - lit_.begin()].area.center()
                                              : window_.center();
    look(QTransform::fromTranslate(fixed.x(), fixed.y())
             .scale(vertically ? 1 : factor, vertically ? factor : 1)
             .translate(-fixed.x(), -fixed.y())
             .mapRect(window_));
}

void Chart::step(int direction, bool /*withShift*/) {
    std::vector<int> order;
    for (int index = 0; index < std::ssize(data_.bars); ++index)
        if (data_.bars[index].standsForItem())
            order.push_back(index);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return data_.bars[a].area.left() < data_.bars[b].area.left(); });
    if (direction < 0)
        std::reverse(order.begin(), order.end());
    const auto next = std::find_if(order.rbegin(), order.rend(), [&](int bar) { return lit_[bar]; }).base();
    if (next == order.end())
        return;
    const ChartData::Bar bar = data_.bars[*next];
    emit itemClicked(bar.item);
    if (hasFocus())
        QToolTip::showText(mapToGlobal(toScreen().map(bar.area.center())).toPoint(), plainTip(tipOf(bar)), this);
}

} // namespace stagescope::gui
