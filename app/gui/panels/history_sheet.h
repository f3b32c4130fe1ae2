#pragma once

#include "gui/session/session.h"
#include "gui/widgets/sheet.h"

namespace stagescope {
struct BlobMap;
}

namespace stagescope::gui {

/// The inspector's account of the selection, from its layer in the model file to its bytes in the blob.
class HistorySheet {
    Q_DECLARE_TR_FUNCTIONS(HistorySheet)
public:
    /// The ids of its links. A pass's name follows the first.
    static inline const QString kSwitchPass = QStringLiteral("switch:");
    static inline const QString kChoose = QStringLiteral("choose");
    static inline const QString kMapBlob = QStringLiteral("mapBlob");

    HistorySheet(Sheet& sheet, const Session& session) : sheet_(sheet), session_(session) {}

    /// A link to the pass, and one that switches it off if that can be done.
    Rich passLinks(std::string_view pass) const;
    void addEvents();
    /// What the optimisations did with the selected layer, and what the user has chosen for it.
    void addDecisions();
    /// Without a map it offers to make one, since that packs all weights.
    void addPlaceInBlob(const BlobMap* map);

private:
    void addStageBytes(StageRef stage, const BlobMap& map);

    Sheet& sheet_;
    const Session& session_;
};

} // namespace stagescope::gui
