#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

class MemoryPicture;
class StrideTable;

/// Dims orders and strides: the selected tensor in memory, or a stage's or layer's input beside its output.
class LayoutPanel : public Panel {
    Q_OBJECT
public:
    explicit LayoutPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    MemoryPicture* before_;
    MemoryPicture* after_;
    QLabel* remarks_;
    StrideTable* strides_;
    /// Whether an element has the same indices in both pictures.
    bool linked_ = false;
};

} // namespace stagescope::gui
