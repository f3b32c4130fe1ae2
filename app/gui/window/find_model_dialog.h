#pragma once

#include "common/project/digest.h"
#include "gui/session/worker.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace stagescope::gui {

/// Asks where a project's model is now, and says whether the digest agrees. It deletes itself when it closes.
class FindModelDialog : public QDialog {
    Q_OBJECT
public:
    FindModelDialog(const Project& project, Activity& activity, QWidget* parent);

signals:
    void found(const stagescope::ModelOptions& model, bool same);

private:
    void browse();
    void check();
    void showVerdict(Likeness likeness);

    const ModelOptions lost_;
    const ModelDigest digest_;
    ModelOptions chosen_;
    Likeness likeness_ = Likeness::Missing;
    QLineEdit* path_;
    QLabel* verdict_;
    QPushButton* open_ = nullptr;
    Worker worker_;
};

} // namespace stagescope::gui
