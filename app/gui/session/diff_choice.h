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

    DiffChoice(Session& session, Activity& activity);

    /// Empty for the pass before the current one. A model that has no such pass resets it.
    const std::string& base() const { return base_; }
    /// Runs the passes that it needs.
    void setBase(const std::string& pass);
    bool drawn() const { return drawn_; }
    void setDrawn(bool drawn);

    /// The two passes, the earlier first. Nothing until both have run.
    std::optional<Range> range() const;

signals:
    void changed();

private:
    void reachBase();

    Session& session_;
    Activity& activity_;
    std::string base_;
    bool drawn_ = false;
};

} // namespace stagescope::gui
