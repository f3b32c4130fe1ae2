#include "gui/plots/memory_picture.h"

#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QMap>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr int kMargin = 8;
constexpr int kLine = 16;
constexpr double kPlaneGap = 12;
constexpr double kNarrowestPlane = 56;
constexpr double kLargestCell = 16;
constexpr double kPlanePaddingHeight = 4;

} // namespace

MemoryPicture::MemoryPicture() {
    setAccessibleName(tr("The tensor in memory"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void MemoryPicture::setTensor(std::shared_ptr<const Snapshot> snapshot, DataId data, Role role) {
    snapshot_ = std::move(snapshot);
    role_ = role;
    buffer_ = data_ = snapshot_->graph.data(data);
    own_ = {{}, data_->desc.dims};
    for (; buffer_->view && buffer_->view->kind == View::Kind::Region; buffer_ = buffer_.parent())
        own_.offset = sum(own_.offset, buffer_->view->offset);
    pointed_ = {};
    tiles_ = role == Role::Input ? Tiles() : Tiles::joinedInto(data_);
    if (role != Role::Output && tiles_.parts.empty())
        tiles_ = Tiles::cutFrom(data_);

    const DimsOrder order = buffer_.order();
    columns_ = order.rank() > 0 ? std::max(1, buffer_.dim(order.at(0))) : 1;
    rows_ = order.rank() > 1 ? std::max(1, buffer_.dim(order.at(1))) : 1;
    pitch_ = order.rank() > 1 ? buffer_.strides()[order.at(1)] / std::max(1, buffer_.strides()[order.at(0)]) : 0;
    pitch_ = std::max(pitch_, columns_);
    planes_ = buffer_->desc.elementCount() / columns_ / rows_;
    const DimValues strides = buffer_.strides();
    planePadding_ = order.rank() > 2 ? std::max(0, strides[order.at(2)] - rows_ * strides[order.at(1)]) : 0;
    arrange();
    horizontalScrollBar()->setValue(planeOf(own_.offset));
}

void MemoryPicture::arrange() {
    const QSizeF room = viewport()->size().shrunkBy({kMargin, 3 * kLine, kMargin, kLine + 6});
    const double cellHeight = std::min(kLargestCell, std::max(room.height(), 8.0) / rows_);
    // Cells are square unless that makes a plane too narrow to see, or wider than the room.
    const double planeWidth = std::min(std::max(cellHeight * pitch_, kNarrowestPlane), std::max(room.width(), 8.0));
    cell_ = {planeWidth / pitch_, cellHeight};
    const int inView = std::max(1, static_cast<int>((room.width() + kPlaneGap) / (planeWidth + kPlaneGap)));
    horizontalScrollBar()->setRange(0, std::max(0, planes_ - inView));
    horizontalScrollBar()->setPageStep(inView);
    viewport()->update();
}

QRectF MemoryPicture::planeBox(int plane) const {
    const QSizeF size(cell_.width() * pitch_, cell_.height() * rows_);
    return {QPointF(kMargin + (plane - horizontalScrollBar()->value()) * (size.width() + kPlaneGap), 3 * kLine), size};
}

DimValues MemoryPicture::indicesOf(int plane) const {
    DimValues indices;
    for (int position = 2; position < buffer_.rank(); ++position) {
        const Dim dim = buffer_.order().at(position);
        indices.set(dim, plane % buffer_.dim(dim));
        plane /= buffer_.dim(dim);
    }
    return indices;
}

int MemoryPicture::planeOf(const DimValues& indices) const {
    int plane = 0;
    for (int position = buffer_.rank() - 1; position >= 2; --position)
        plane = plane * buffer_.dim(buffer_.order().at(position)) + indices.get(buffer_.order().at(position), 0);
    return plane;
}

QRectF MemoryPicture::boxOf(const Region& region, int plane) const {
    const DimValues indices = indicesOf(plane);
    for (const Dim dim : indices.keys())
        if (const int index = indices[dim] - region.offset.get(dim, 0); index < 0 || index >= region.sizes.get(dim, 1))
            return {};
    const auto along = [&](const DimValues& values, int position, int fallback) {
        return position < buffer_.rank() ? values.get(buffer_.order().at(position), fallback) : fallback;
    };
    return {planeBox(plane).topLeft() +
                QPointF(along(region.offset, 0, 0) * cell_.width(), along(region.offset, 1, 0) * cell_.height()),
            QSizeF(along(region.sizes, 0, 1) * cell_.width(), along(region.sizes, 1, 1) * cell_.height())};
}

void MemoryPicture::pointAt(const DimValues& indices) {
    const std::vector<Dim> dims = data_ ? data_.order().dims() : std::vector<Dim>();
    const bool inside = std::all_of(
        dims.begin(), dims.end(), [&](Dim dim) { return indices.get(dim, -1) >= 0 && indices[dim] < data_.dim(dim); });
    pointed_ = inside ? indices : DimValues();
    QScrollBar& bar = *horizontalScrollBar();
    if (const int plane = pointed_.empty() ? bar.value() : planeOf(sum(own_.offset, pointed_));
        !underMouse() && (plane < bar.value() || plane >= bar.value() + bar.pageStep()))
        bar.setValue(plane);
    viewport()->update();
}

QString MemoryPicture::padding() const {
    const QString ofRow = Wording::bytes(qint64{pitch_ - columns_} * data_->desc.elementSize());
    if (planePadding_ > 0)
        return pitch_ > columns_
                   ? tr("Padding: %1 after each row, %2 after each plane.").arg(ofRow, Wording::bytes(planePadding_))
                   : tr("Each plane ends in %1 of padding.").arg(Wording::bytes(planePadding_));
    return pitch_ > columns_ ? tr("Each row ends in %1 of padding.").arg(ofRow)
                             : tr("Point at an element for its byte offset.");
}

QString MemoryPicture::axes() const {
    QString text = buffer_.rank() > 0 ? qs(toString(buffer_.order().at(0))) + " →" : QString();
    if (buffer_.rank() > 1)
        text += "  " + qs(toString(buffer_.order().at(1))) + " ↓";
    if (buffer_ != data_)
        text += " · " + tr("inside %1").arg(Wording::shape(buffer_->desc.shape()));
    if (!tiles_.parts.empty())
        text += " · " + tr("parts: %1").arg(tiles_.parts.size());
    if (!tiles_.widestOverlap.empty())
        text += " · " + tr("overlap: %1").arg(qs(toString(tiles_.widestOverlap)));
    return text;
}

QString MemoryPicture::caption() const {
    if (pointed_.empty())
        return padding();
    qint64 offset = 0;
    for (const Dim dim : data_.order().dims())
        offset += qint64{pointed_[dim]} * data_.strides()[dim];
    const QString text = tr("%1: byte %L2").arg(qs(toString(pointed_))).arg(offset);
    const Placement& place = data_->placement;
    return place.location == Location::None
               ? text
               : tr("%1, at %2 + %L3").arg(text, Wording::location(place.location)).arg(place.offset + offset);
}

void MemoryPicture::paintEvent(QPaintEvent*) {
    if (!data_)
        return;
    QPainter painter(viewport());
    const auto write = [&](int top, const QString& text, const QColor& colour, bool bold = false) {
        const int room = viewport()->width() - 2 * kMargin;
        painter.setFont(pixelFont(11, bold));
        painter.setPen(colour);
        painter.drawText(QRect(kMargin, top, room, kLine), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room));
    };
    const QString role = role_ == Role::Input ? tr("Input") : role_ == Role::Output ? tr("Output") : tr("Tensor");
    write(2, role + " · " + Wording::tensor(data_->desc), theme().text, true);
    write(kLine + 1, axes(), theme().faint);
    write(viewport()->height() - kLine - 1, caption(), pointed_.empty() ? theme().faint : theme().text);
    painter.setFont(pixelFont(9));
    for (int plane = horizontalScrollBar()->value(); plane < planes_ && planeBox(plane).left() < width(); ++plane)
        paintPlane(painter, plane);
}

void MemoryPicture::paintPlane(QPainter& painter, int plane) const {
    const QRectF box = planeBox(plane);
    const QRectF elements = boxOf({{}, buffer_->desc.dims}, plane);
    painter.fillRect(box, QBrush(theme().warning, Qt::BDiagPattern));
    if (planePadding_ > 0)
        painter.fillRect(QRectF(box.bottomLeft(), QSizeF(box.width(), kPlanePaddingHeight)),
                         QBrush(theme().warning, Qt::Dense4Pattern));
    painter.fillRect(elements, blended(theme().card, theme().border, 0.35));
    painter.fillRect(boxOf(own_, plane), blended(theme().card, theme().selection, 0.35));
    painter.setPen(theme().card);
    for (int column = 1; cell_.width() >= 5 && column < columns_; ++column)
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(column * cell_.width(), 0));
    for (int row = 1; cell_.height() >= 5 && row < rows_; ++row)
        painter.drawLine(QLineF(elements.topLeft(), elements.topRight()).translated(0, row * cell_.height()));
    painter.setPen(theme().border);
    painter.drawRect(box);
    paintTiles(painter, plane);
    if (const QRectF mark = boxOf({sum(own_.offset, pointed_), {}}, plane); !pointed_.empty() && !mark.isNull())
        painter.fillRect(mark.adjusted(-1, -1, 1, 1), theme().bad);

    QStringList label;
    const DimValues indices = indicesOf(plane);
    for (const Dim dim : indices.keys())
        if (buffer_.dim(dim) > 1)
            label.prepend(qs(toString(dim)) + '=' + QString::number(indices[dim]));
    painter.setPen(theme().faint);
    painter.drawText(box.topLeft() - QPointF(0, 3), label.join(' '));
}

void MemoryPicture::paintTiles(QPainter& painter, int plane) const {
    const auto boxInPlane = [&](const Region& region) {
        return boxOf({sum(own_.offset, region.offset), region.sizes}, plane);
    };
    painter.setPen(theme().text);
    for (std::size_t index = 0; index < tiles_.parts.size(); ++index)
        if (const QRectF part = boxInPlane(tiles_.parts[index]); !part.isNull()) {
            painter.drawRect(part);
            if (part.height() >= 10 && part.width() >= 16)
                painter.drawText(part, Qt::AlignCenter, QString::number(index + 1));
        }
    // One row of a large tensor is less than a pixel.
    for (const Region& overlap : tiles_.overlaps)
        if (const QRectF exact = boxInPlane(overlap); !exact.isNull()) {
            QRectF band({}, exact.size().expandedTo({4, 4}));
            band.moveCenter(exact.center());
            painter.fillRect(band, theme().changed);
            painter.fillRect(band, QBrush(theme().card, Qt::Dense6Pattern));
        }
}

void MemoryPicture::resizeEvent(QResizeEvent*) {
    arrange();
}

void MemoryPicture::mouseMoveEvent(QMouseEvent* event) {
    if (!data_ || buffer_.rank() == 0)
        return;
    const QPointF point = event->position();
    const int plane =
        horizontalScrollBar()->value() + qFloor((point.x() - kMargin) / (planeBox(0).width() + kPlaneGap));
    DimValues indices;
    if (plane >= 0 && plane < planes_ && planeBox(plane).contains(point)) {
        const QPointF inside = point - planeBox(plane).topLeft();
        indices = indicesOf(plane);
        indices.set(buffer_.order().at(0), qFloor(inside.x() / cell_.width()));
        if (buffer_.rank() > 1)
            indices.set(buffer_.order().at(1), qFloor(inside.y() / cell_.height()));
        for (const Dim dim : indices.keys())
            indices.set(dim, indices[dim] - own_.offset.get(dim, 0));
    }
    pointAt(indices);
    emit pointed(pointed_);
}

void MemoryPicture::keyPressEvent(QKeyEvent* event) {
    // The position in the dims order, and the step along it.
    static const QMap<int, std::pair<int, int>> kMoves{{Qt::Key_Left, {0, -1}},   {Qt::Key_Right, {0, 1}},
                                                       {Qt::Key_Up, {1, -1}},     {Qt::Key_Down, {1, 1}},
                                                       {Qt::Key_PageUp, {2, -1}}, {Qt::Key_PageDown, {2, 1}}};
    if (!data_ || !kMoves.contains(event->key()))
        return QAbstractScrollArea::keyPressEvent(event);
    DimValues indices = pointed_;
    for (const Dim dim : data_.order().dims())
        indices.set(dim, pointed_.get(dim, 0));
    if (const auto [position, step] = kMoves[event->key()]; !pointed_.empty() && position < data_.rank()) {
        const Dim dim = data_.order().at(position);
        indices.set(dim, std::max(0, std::min(indices[dim] + step, data_.dim(dim) - 1)));
    }
    pointAt(indices);
    emit pointed(pointed_);
}

void MemoryPicture::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

} // namespace stagescope::gui
