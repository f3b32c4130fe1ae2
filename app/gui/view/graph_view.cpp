#include "gui/view/graph_view.h"

#include "gui/session/wording.h"
#include "gui/view/diagram_painter.h"
#include "gui/view/minimap.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QMap>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace stagescope::gui {
namespace {

constexpr double kSmallestZoom = 0.0005;
constexpr double kLargestZoom = 4;
constexpr double kReadableZoom = 0.6;
constexpr double kMargin = 24;
constexpr int kMinimapThickness = 56;
constexpr int kInset = 6;

} // namespace

GraphView::GraphView() : minimap_(new Minimap(this)) {
    setAccessibleName(tr("Graph"));
    setAccessibleDescription(tr("The arrow keys select a neighbour, and Enter opens or closes a layer."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    minimap_->hide();
    connect(minimap_, &Minimap::centreRequested, this, [this](QPointF point) { panBy(middle() - toScreen(point)); });
}

void GraphView::setContent(std::shared_ptr<const Diagram> diagram, Overlay overlay) {
    diagram_ = std::move(diagram);
    overlay_ = std::move(overlay);
    minimap_->setContent(diagram_.get(), &overlay_);
    moved();
}

void GraphView::setSelection(const Item& selection) {
    selection_ = selection;
    update();
}

void GraphView::pin(QPointF point, QPointF onScreen) {
    offset_ = onScreen - point * zoom_;
    moved();
}

void GraphView::showStart() {
    if (!diagram_ || diagram_->nodes.empty())
        return;
    const bool horizontal = diagram_->horizontal;
    const auto depth = [&](const Node& node) { return horizontal ? node.box.left() : node.box.top(); };
    const QPointF first = std::min_element(diagram_->nodes.begin(), diagram_->nodes.end(), [&](auto& a, auto& b) {
                              return depth(a) < depth(b);
                          })->box.center();
    zoom_ = 1;
    if (horizontal)
        pin({0, first.y()}, {kMargin, middle().y()});
    else
        pin({diagram_->bounds.width() < width() - 2 * kMinimapThickness ? diagram_->bounds.center().x() : first.x(), 0},
            {middle().x(), kMargin});
}

void GraphView::reveal(const QRectF& area) {
    const double inset = kMargin / zoom_;
    const QRectF clear = visibleArea().adjusted(0, inset / 2, 0, -inset);
    // Of a header that is wider than the view, any part will do.
    if (zoom_ >= kReadableZoom && (area.width() > clear.width() ? clear.intersects(area) : clear.contains(area)))
        return;
    if (zoom_ < kReadableZoom)
        zoom_ = 1;
    pin(area.center(), middle());
    // Near the input, the room is better spent on what follows.
    double& lead = diagram_ && diagram_->horizontal ? offset_.rx() : offset_.ry();
    lead = std::min(lead, kMargin);
    moved();
}

void GraphView::fit() {
    if (!diagram_ || diagram_->bounds.isEmpty())
        return;
    const QRectF& bounds = diagram_->bounds;
    zoom_ = std::clamp(std::min((width() - 2 * kMargin) / bounds.width(), (height() - 3 * kMargin) / bounds.height()),
                       kSmallestZoom, 1.0);
    pin(bounds.center(), middle() - QPointF(0, kMargin / 2));
}

void GraphView::zoomBy(double factor) {
    zoomAround(middle(), zoom_ * factor);
}

void GraphView::zoomAround(QPointF onScreen, double zoom) {
    const QPointF point = toDiagram(onScreen);
    zoom_ = std::clamp(zoom, kSmallestZoom, kLargestZoom);
    pin(point, onScreen);
}

void GraphView::panBy(QPointF pixels) {
    if (!diagram_)
        return;
    const QSizeF extent = diagram_->bounds.size() * zoom_;
    const auto within = [](double offset, double size, double room) {
        return std::clamp(offset, 3 * kMargin - size, std::max(room - 3 * kMargin, 3 * kMargin));
    };
    offset_ = {within(offset_.x() + pixels.x(), extent.width(), width()),
               within(offset_.y() + pixels.y(), extent.height(), height())};
    moved();
}

void GraphView::moved() {
    const QRect room = rect().adjusted(kInset, kInset, -kInset, -kInset);
    const QSize wanted = minimap_->sizeHint().boundedTo(room.size());
    const QSize size = diagram_ && diagram_->horizontal ? QSize(wanted.width(), kMinimapThickness)
                                                        : QSize(kMinimapThickness, wanted.height());
    minimap_->setGeometry({room.topRight() - QPoint(size.width(), 0), size});
    minimap_->setVisible(diagram_ && !diagram_->nodes.empty() && !visibleArea().contains(diagram_->bounds));
    minimap_->setVisibleArea(visibleArea());
    update();
}

Item GraphView::itemAt(QPointF onScreen) const {
    return diagram_ ? diagram_->itemAt(toDiagram(onScreen), 5 / zoom_) : Item();
}

QString GraphView::tipAt(QPointF onScreen) const {
    const Item item = itemAt(onScreen);
    if (isNothing(item))
        return {};
    const Graph& graph = diagram_->snapshot->graph;
    if (const StageRef stage = stageOf(item, graph))
        return qs(stage->name) + '\n' + qs(stage.typeName()) + " · " + Wording::engine(stage.category());
    if (const DataRef data = dataOf(item, graph))
        return qs(data->name) + '\n' + Wording::tensor(data->desc);
    return qs(std::get<SourceLayer>(item).name) + '\n' + tr("Double-click to open or close its stages.");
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
    painter.resetTransform();
    paintLegend(painter, overlay_.legend, {kInset + 0.5, height() - kInset - 0.5});
}

void GraphView::resizeEvent(QResizeEvent* event) {
    if (event->oldSize().isValid())
        offset_.rx() += (width() - event->oldSize().width()) / 2.0;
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
    if (const Node* node = diagram_->nodeAt(point); node != nullptr && node->opens() && node->toggle().contains(point))
        emit toggleRequested(*node);
    else
        emit selectionRequested(itemAt(event->position()));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The release that follows must not count as a click.
    dragging_ = true;
    grip_ = event->position();
    const QPointF point = toDiagram(grip_);
    const Node* node = diagram_ ? diagram_->nodeAt(point) : nullptr;
    if (node != nullptr && node->opens() && !node->toggle().contains(point))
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
        showStart();
    else if (key == Qt::Key_Escape)
        emit selectionRequested({});
    else if (const Node* node = diagram_->nodeOf(selection_); node && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit toggleRequested(*node);
    else
        QWidget::keyPressEvent(event);
}

void GraphView::walk(QPointF direction) {
    const Node* from = diagram_->nodeOf(selection_);
    const QPointF start = from != nullptr ? diagram_->placeOf(selection_)->center() : visibleArea().center();
    // An edge across a frame's border comes in pieces, so neighbours are the nodes that share a tensor.
    std::set<DataId> tensors;
    for (const Edge& edge : diagram_->edges)
        if (&diagram_->nodes[edge.tail] == from || &diagram_->nodes[edge.head] == from)
            tensors.insert(edge.data);
    std::set<const Node*> linked;
    for (const Edge& edge : diagram_->edges)
        if (tensors.contains(edge.data))
            linked.insert({&diagram_->nodes[edge.tail], &diagram_->nodes[edge.head]});
    const bool alongFlow = (direction.x() != 0) == diagram_->horizontal;
    const Node* best = nullptr;
    std::pair<bool, double> bestCost;
    for (const Node& node : diagram_->nodes) {
        const QPointF step = node.box.center() - start;
        const double ahead = QPointF::dotProduct(step, direction);
        const std::pair cost(alongFlow && !linked.contains(&node),
                             std::abs(ahead) + 3 * (step - ahead * direction).manhattanLength());
        if (node.kind != Node::Kind::Frame && (from == nullptr || ahead > kHeaderHeight) && (!best || cost < bestCost))
            std::tie(best, bestCost) = std::pair(&node, cost);
    }
    if (best == nullptr)
        return;
    reveal(best->box);
    emit selectionRequested(best->item);
}

} // namespace stagescope::gui
