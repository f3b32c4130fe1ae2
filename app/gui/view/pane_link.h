#pragma once

#include <QObject>

namespace stagescope::gui {

class Beside;
class GraphPane;

/// Ties the graphs of two compilations together: they pan, zoom and open layers as one, and show what differs.

class PaneLink : public QObject {
    Q_OBJECT
public:
    PaneLink(const Beside& beside, GraphPane& first, GraphPane& second);
    ~PaneLink() override;

private:
    void attach(bool isFirst);
    /// Moves the follower so that it shows the counterpart of what the leader shows, at the same place.
    void align();

    const Beside& beside_;
    GraphPane& first_;
    GraphPane& second_;
    bool firstLeads_ = true;
};

} // namespace stagescope::gui
