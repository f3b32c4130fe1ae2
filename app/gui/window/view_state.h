#pragma once

#include "common/project/project.h"

#include <QObject>

namespace stagescope::gui {

class MainWindow;

/// Takes note of what the window shows, and brings it back once the model is open again.
class ViewState : public QObject {
public:
    explicit ViewState(MainWindow& window);

    ProjectView current() const;
    /// Takes effect once the session has reached the pass that it is on its way to. Without a view it only forgets
    /// the one that was waiting.
    void restore(const std::optional<ProjectView>& view);

private:
    void catchUp();

    MainWindow& window_;
    std::optional<ProjectView> pending_;
};

} // namespace stagescope::gui
