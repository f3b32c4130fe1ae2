#pragma once

#include "common/project/opening.h"

namespace stagescope::gui {

/// What to open, and what to do once it is open.
struct Launch {
    ModelOptions model;
    /// By default the last.
    std::string pass;
    /// The name of a stage, a layer or a tensor.
    std::string select;
    /// Whether it is no problem if nothing has that name.
    bool selectIfThere = false;
    enum class Compare { No, OnSimulator, OnStick } compare = Compare::No;
    /// The id of a panel to bring to the front.
    QString panel;
    std::optional<ProjectView> view;
    /// The project that it comes from, if any.
    std::shared_ptr<const OpenedProject> project;
    /// Whether it is what is open already, under other options, so that notes and breakpoints stay.
    bool again = false;
    /// Whether what has been read and compiled may be used again.
    bool reuses = false;
    /// For a blob with its IR: what the search for its options came to. Empty until that has run.
    std::vector<Message> matchRemarks;
};

} // namespace stagescope::gui
