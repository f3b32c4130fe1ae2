#pragma once

#include "gui/widgets/panel.h"
#include "gui/widgets/sheet.h"

namespace stagescope {
struct BlobMap;
}

namespace stagescope::gui {

/// All that is known about the selection, or with none about the model.
class InspectorPanel : public Panel {
    Q_OBJECT
public:
    explicit InspectorPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void describeModel(Sheet& sheet) const;
    void describeLayer(Sheet& sheet, const SourceLayer& layer) const;
    void describeBlock(Sheet& sheet, const LayerBlock& block) const;
    void describeStage(Sheet& sheet, StageRef stage) const;
    void describeTensor(Sheet& sheet, DataRef data) const;
    void addCause(Sheet& sheet, const Cause& cause) const;
    void addComparison(Sheet& sheet, StageRef stage) const;
    void addHistory(Sheet& sheet) const;
    void addNotes(Sheet& sheet) const;
    void addSwitches(Sheet& sheet) const;
    Rich hardwareLink() const;
    void followLink(const QString& id);
    void editChoices();

    const Annotations& annotations_;
    const PassErrors& errors_;
    const Predictor& predictor_;
    SheetView* view_;
    std::shared_ptr<const BlobMap> blobMap_;
    Worker worker_;
};

} // namespace stagescope::gui
