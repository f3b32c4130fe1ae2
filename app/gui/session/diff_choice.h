#pragma once

#include "gui/session/session.h"

namespace stagescope::gui {

/// Which pass the current one is held against, and whether the graph draws the difference.
class DiffChoice : public QObject {
    Q_OBJECT
public:
    struct Range {
        /// -1 for the nothing before the first pass.
        int first = -1;
        int last = -1;
        bool operator==(const Range&) const = default;
    };

    /// What the graph draws: the earlier of the two passes, their difference, or the current pass.
    enum class Shown { Before, Difference, After };

    DiffChoice(Session& session, Activity& activity);

    /// Empty for the pass before the current one. A model that has no such pass resets it.
    const std::string& base() const { return base_; }
    /// Runs the passes that it needs.
    void setBase(const std::string& pass);
    Shown shown() const { return shown_; }
    void setShown(Shown shown);
    bool drawn() const { return shown_ == Shown::Difference; }
    void setDrawn(bool drawn) { setShown(drawn ? Shown::Difference : Shown::After); }

    /// The two passes, the earlier first. Nothing until both have run.
    std::optional<Range> range() const;

signals:
    void changed();

private:
    void reachBase();

    Session& session_;
    Activity& activity_;
    std::string base_;
    int passesRun_ = 0;
    Shown shown_ = Shown::After;
};

} // namespace stagescope::gui
