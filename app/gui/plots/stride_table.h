#pragma once

#include "graph/graph.h"
#include "gui/widgets/table.h"

namespace stagescope::gui {

/// Each dimension's stride beside the one that is required of it, and the stages that require it.
class StrideTable : public Table {
    Q_OBJECT
public:
    StrideTable();

    /// `input` may be null.
    void setTensors(DataRef input, DataRef output);

signals:
    /// A row was activated, and this is the first stage that it names.
    void stageChosen(stagescope::StageId stage);

private:
    std::vector<StageId> demanders_;
};

} // namespace stagescope::gui
