#pragma once

#include "gui/widgets/panel.h"

class QComboBox;
class QPushButton;
class QSpinBox;
class QTableView;

namespace stagescope::gui {

class TableModel;
class TensorPlot;
struct TensorViews;

/// The values of the selected tensor, from the reference, the simulator and on request the stick.
class TensorPanel : public Panel {
    Q_OBJECT
public:
    explicit TensorPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// What the values are for. They are worked out again whenever it changes.
    struct Key {
        std::shared_ptr<const Snapshot> snapshot;
        DataId data = DataId::None;
        std::shared_ptr<const Comparison> comparison;
        bool operator==(const Key&) const = default;
    };

    void fetch(bool withStick);
    void adopt(std::shared_ptr<const TensorViews> views, int plane);
    void showPlane();
    void forget();
    void save();

    QLabel* heading_;
    QSpinBox* plane_;
    QComboBox* mode_;
    QPushButton* fromStick_;
    QPushButton* export_;
    TensorPlot* plot_;
    TableModel* values_;
    QTableView* grid_;
    Key key_;
    std::shared_ptr<const TensorViews> views_;
    QString title_;
    QString problem_;
    Worker worker_;
    Worker painter_;
    Worker saver_;
};

} // namespace stagescope::gui
