#pragma once

#include <QImage>
#include <QWidget>

namespace stagescope::gui {

class GraphView;

/// The view's nodes in a row, from the inputs to the outputs, under the names of the network's parts. Those in view
/// are marked. It takes the place of scroll bars, and lies outside the view so that it covers nothing.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(GraphView& view);

    struct Label {
        QString text;
        QRectF box;
    };
    /// As many as there is room for.
    std::vector<Label> labels() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the node at this place in the flow starts.
    double xOf(std::size_t place) const;
    void drawPicture();

    GraphView& view_;
    QImage picture_;
};

} // namespace stagescope::gui
