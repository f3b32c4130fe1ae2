#include "gui/view/graph_view.h"

#include "gui/session/wording.h"
#include "gui/view/diagram_painter.h"
#include "gui/view/tips.h"
#include "gui/view/walking.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QMap>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr double kSmallestZoom = 0.0005;
constexpr double kLargestZoom = 4;
/// A diagram that fits at this zoom is first shown whole.
constexpr double kSmallestZoomAtStart = 0.3;
constexpr double kMargin = 24;

/// Moves the diagram along its flow until no room is left empty beyond its end, or its start is in view.
QPointF fillingTheRoom(QPointF offset, const Diagram& diagram, double zoom, QSizeF room) {
    const QSizeF spare = room - diagram.bounds.size() * zoom;
    double& lead = diagram.horizontal ? offset.rx() : offset.ry();
    lead = std::max(lead, std::min((diagram.horizontal ? spare.width() : spare.height()) - kMargin, kMargin));
    return offset;
}

} // namespace

GraphView::GraphView() {
    setAccessibleName(tr("Graph"));
    setAccessibleDescription(tr("The arrow keys select a neighbour, and Enter opens or closes a layer."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
}

void GraphView::setContent(std::shared_ptr<const Diagram> diagram, Overlay overlay) {
    diagram_ = std::move(diagram);
    overlay_ = std::move(overlay);
    nameSelection();
    emit contentChanged();
    moved();
}

void GraphView::setSelection(const Item& selection) {
    selection_ = selection;
    nameSelection();
    update();
}

void GraphView::nameSelection() {
    const Node* node = diagram_ && !std::holds_alternative<DataId>(selection_) ? diagram_->nodeOf(selection_) : nullptr;
    const StageRef stage = node != nullptr ? stageOf(node->item, diagram_->snapshot->graph) : StageRef();
    overlay_.named = node != nullptr ? node->item : Item();
    overlay_.name = stage                                                ? qs(stage->name)
                    : node != nullptr && node->kind != Node::Kind::Block ? qs(node->layer)
                                                                         : QString();
}

void GraphView::pin(QPointF point, QPointF onScreen) {
    if (const QPointF offset = onScreen - point * zoom_;
        (std::exchange(offset_, offset) - offset).manhattanLength() > 0.5)
        kept_ = Kept::Top;
    moved();
}

void GraphView::pin(QPointF point, QPointF onScreen, double zoom) {
    zoom_ = std::clamp(zoom, kSmallestZoom, kLargestZoom);
    pin(point, onScreen);
}

void GraphView::hold(QPointF point, double zoom) {
    pin(point, middle(), zoom);
    kept_ = Kept::Middle;
}

void GraphView::showStart() {
    if (!diagram_ || diagram_->nodes.empty())
        return;
    if (fittingZoom() >= kSmallestZoomAtStart)
        return showAll();
    const QPointF first = diagram_->nodes[diagram_->flow.front()].box.center();
    zoom_ = 1;
    if (diagram_->horizontal)
        pin({0, first.y()}, {kMargin, std::min(middle().y(), first.y() + kMargin)});
    else
        pin({first.x(), 0}, {std::min(middle().x(), first.x() + kMargin), kMargin});
}

void GraphView::goHome() {
    showStart();
    emit navigated();
}

void GraphView::reveal(const QRectF& area) {
    const double inset = kMargin / zoom_;
    const QRectF clear = visibleArea().adjusted(0, inset / 4, 0, -inset / 4);
    // Of a header that is wider than the view, any part will do.
    const bool inView = area.width() > clear.width() ? clear.intersects(area) : clear.contains(area);
    if (zoom_ >= kReadableZoom && inView)
        return emit navigated();
    pin(area.center(), middle(), zoom_ < kReadableZoom ? 1 : zoom_);
    if (diagram_)
        offset_ = fillingTheRoom(offset_, *diagram_, zoom_, size());
    // Near the input, the room is better spent on what follows.
    double& lead = diagram_ && diagram_->horizontal ? offset_.rx() : offset_.ry();
    lead = std::min(lead, kMargin);
    moved();
    emit navigated();
}

double GraphView::fittingZoom() const {
    const QRectF& bounds = diagram_->bounds;
    return std::clamp(std::min((width() - 2 * kMargin) / bounds.width(), (height() - kMargin) / bounds.height()),
                      kSmallestZoom, 1.0);
}

void GraphView::showAll() {
    pin(diagram_->bounds.center(), middle(), fittingZoom());
    kept_ = Kept::Whole;
}

void GraphView::fit() {
    if (!diagram_ || diagram_->bounds.isEmpty())
        return;
    showAll();
    emit navigated();
}

void GraphView::zoomBy(double factor) {
    zoomAround(middle(), zoom_ * factor);
}

void GraphView::zoomAround(QPointF onScreen, double zoom) {
    pin(toDiagram(onScreen), onScreen, zoom);
    emit navigated();
}

void GraphView::panBy(QPointF pixels) {
    if (!diagram_)
        return;
    kept_ = Kept::Top;
    const QSizeF extent = diagram_->bounds.size() * zoom_;
    const auto within = [](double offset, double size, double room) {
        return std::clamp(offset, 3 * kMargin - size, std::max(room - 3 * kMargin, 3 * kMargin));
    };
    offset_ = {within(offset_.x() + pixels.x(), extent.width(), width()),
               within(offset_.y() + pixels.y(), extent.height(), height())};
    moved();
    emit navigated();
}

void GraphView::moved() {
    emit viewportChanged();
    update();
}

Item GraphView::itemAt(QPointF onScreen) const {
    return diagram_ ? diagram_->itemAt(toDiagram(onScreen), 5 / zoom_) : Item();
}

QString GraphView::tipAt(QPointF onScreen) const {
    const Item item = itemAt(onScreen);
    if (isNothing(item))
        return {};
    QStringList lines = tipFor(item, *diagram_);
    if (const Node* node = diagram_->nodeAt(toDiagram(onScreen)); node != nullptr && node->item == item) {
        if (node->copy && !diagram_->diff)
            lines << sentence(node->copy->created->reason);
        lines << overlay_.marks[node - diagram_->nodes.data()].signTips;
    }
    return (lines + (moreTip_ ? moreTip_(item) : QStringList())).join('\n');
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture)
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event); pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomAround(pinch->position(), zoom_ * (1 + pinch->value()));
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!diagram_)
        return;
    // Borders fall on the centres of pixels, which keeps them sharp at full size.
    painter.translate(QPointF(offset_.toPoint()) + QPointF(0.5, 0.5));
    painter.scale(zoom_, zoom_);
    paintDiagram(painter, *diagram_, overlay_, selection_, visibleArea(), zoom_);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    if (isFitted() && diagram_ && fittingZoom() >= std::min(zoom_, kReadableZoom))
        return showAll();
    if (!event->oldSize().isValid())
        return moved();
    if (kept_ == Kept::Middle) {
        offset_ += QRectF(rect()).center() - QRectF({}, event->oldSize()).center();
        return moved();
    }
    kept_ = Kept::Top;
    const auto place = diagram_ ? diagram_->placeOf(selection_) : std::nullopt;
    const bool seen = place && QRectF(-offset_ / zoom_, QSizeF(event->oldSize()) / zoom_).contains(*place);
    offset_.rx() += (width() - event->oldSize().width()) / 2.0;
    // A panel that opens must not hide what it is about.
    if (seen && !visibleArea().contains(*place))
        pin(place->center(), middle());
    if (seen)
        offset_ = fillingTheRoom(offset_, *diagram_, zoom_, size());
    moved();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    dragging_ = false;
    if (event->button() == Qt::RightButton && !isNothing(itemAt(grip_)))
        emit selectionRequested(itemAt(grip_));
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF travel = event->position() - grip_;
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) ||
        (!dragging_ && travel.manhattanLength() < QApplication::startDragDistance()))
        return;
    dragging_ = true;
    setCursor(Qt::ClosedHandCursor);
    grip_ = event->position();
    panBy(travel);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (dragging_ || event->button() != Qt::LeftButton || !diagram_)
        return;
    const QPointF point = toDiagram(event->position());
    if (const Node* node = diagram_->nodeAt(point);
        node != nullptr && node->opens() && zoom_ >= kReadableZoom && node->toggle().contains(point))
        return emit toggleRequested(*node);
    const Item item = itemAt(event->position());
    const DataRef data = dataOf(item, diagram_->snapshot->graph);
    const bool isConstant = data && data.is(DataUsage::Const);
    emit selectionRequested(item);
    if (isConstant)
        emit valuesRequested();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The release that follows must not count as a click.
    dragging_ = true;
    grip_ = event->position();
    const QPointF point = toDiagram(grip_);
    const Node* node = diagram_ ? diagram_->nodeAt(point) : nullptr;
    const bool fromAfar = zoom_ < kReadableZoom;
    if (node != nullptr && fromAfar)
        reveal(node->header());
    if (node != nullptr &&
        (fromAfar ? node->kind == Node::Kind::Block : node->opens() && !node->toggle().contains(point)))
        emit toggleRequested(*node);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        return zoomAround(event->position(), zoom_ * std::pow(1.0015, event->angleDelta().y()));
    const QPointF pixels = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    const bool sideways = event->modifiers().testFlag(Qt::ShiftModifier) != (diagram_ && diagram_->horizontal);
    panBy(sideways && pixels.x() == 0 ? pixels.transposed() : pixels);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPointF> kDirections{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (!diagram_)
        return QWidget::keyPressEvent(event);
    const QPointF page = 0.8 * (diagram_->horizontal ? QPointF(width(), 0) : QPointF(0, height()));
    if (kDirections.contains(key) && event->modifiers() & Qt::ShiftModifier)
        panBy(kDirections[key] * -80);
    else if (kDirections.contains(key))
        walk(kDirections[key]);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        panBy(key == Qt::Key_PageUp ? page : -page);
    else if (key == Qt::Key_Home)
        goHome();
    else if (key == Qt::Key_Escape)
        emit selectionRequested({});
    else if (const Node* node = diagram_->nodeOf(selection_); node && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit toggleRequested(*node);
    else
        QWidget::keyPressEvent(event);
}

void GraphView::walk(QPointF direction) {
    const Node* best = neighbourOf(selection_, *diagram_, direction, visibleArea().center());
    if (best == nullptr)
        return;
    reveal(best->box);
    emit selectionRequested(best->item);
}

} // namespace stagescope::gui
