#pragma once

#include "gui/plots/planes.h"

#include <QImage>
#include <QWidget>

namespace stagescope::gui {

/// One tensor from several sources, and optionally their difference, which is then the last.
struct TensorViews {
    std::vector<Planes> sources;
    bool endsInDifference = false;
    /// The values by the English name of their source, since scripts read what is exported.
    NamedTensors exported;
};

/// One plane of each source, in colours. Making them reads every value, and so is for a worker.
struct HeatMaps {
    struct Map {
        QImage image;
        QString range;
    };

    HeatMaps() = default;
    HeatMaps(std::shared_ptr<const TensorViews> shown, int index);

    std::shared_ptr<const TensorViews> views;
    int plane = 0;
    std::vector<Map> maps;
};

/// A heat map of one plane for each source, and a histogram of the whole tensor against FP16's range.
class TensorPlot : public QWidget {
    Q_OBJECT
public:
    TensorPlot();
    void setContent(HeatMaps content);

signals:
    /// The values under the pointer; empty when it leaves them.
    void pointed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The room for a heat map, or after the last one for the histogram.
    QRectF slot(int index) const;
    QRectF mapBox(int index) const;
    void paintHistogram(QPainter& painter, const QRectF& box) const;

    HeatMaps content_;
};

} // namespace stagescope::gui
