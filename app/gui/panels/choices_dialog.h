#pragma once

#include "gui/session/session.h"

#include <QDialog>

namespace stagescope::gui {

/// The values that the optimisations take for one layer, instead of searching. It deletes itself when it closes.
class ChoicesDialog : public QDialog {
    Q_OBJECT
public:
    ChoicesDialog(const Session& session, const std::string& layer, QWidget* parent);

    /// The session's, with these choices.
    const ModelOptions& options() const { return options_; }

private:
    void choose(const std::string& knob, std::optional<int> value);

    ModelOptions options_;
    std::string layer_;
};

} // namespace stagescope::gui
