#pragma once

#include "compiler/compilation.h"
#include "gui/plots/tiles.h"

#include <QAbstractScrollArea>

namespace stagescope::gui {

/// A tensor as it lies in its buffer: the innermost dimension across, the next one down, and a plane for each value
/// of the others. Padding is hatched, the rest of a parent buffer is grey, and tiles are outlined.
/// The arrow keys, Page Up and Page Down point at elements as the mouse does.
class MemoryPicture : public QAbstractScrollArea {
    Q_OBJECT
public:
    MemoryPicture();

    /// An input shows the parts that it is split into, and an output those that it is joined from.
    enum class Role { Input, Output, Alone };

    void setTensor(std::shared_ptr<const Snapshot> snapshot, DataId data, Role role);
    /// Marks the element with these indices in the tensor, and gives its offset. Empty indices mark none.
    void pointAt(const DimValues& indices);
    /// The line below the picture.
    QString caption() const;

signals:
    void pointed(const stagescope::DimValues& indices);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    QRectF planeBox(int plane) const;
    DimValues indicesOf(int plane) const;
    int planeOf(const DimValues& indices) const;
    /// Null if the region has nothing in that plane.
    QRectF boxOf(const Region& region, int plane) const;
    QString axes() const;
    QString padding() const;
    void paintPlane(QPainter& painter, int plane) const;
    void paintTiles(QPainter& painter, int plane) const;

    std::shared_ptr<const Snapshot> snapshot_;
    Role role_ = Role::Alone;
    DataRef data_;
    /// The tensor itself, or the one that it is a region of.
    DataRef buffer_;
    Region own_;
    /// Relative to the tensor.
    Tiles tiles_;
    DimValues pointed_;

    /// In elements. A row's pitch includes its padding.
    int columns_ = 1, pitch_ = 1, rows_ = 1, planes_ = 1;
    /// In bytes, after the last row of each plane.
    int planePadding_ = 0;
    QSizeF cell_;
};

} // namespace stagescope::gui
