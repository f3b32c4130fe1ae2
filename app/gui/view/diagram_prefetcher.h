#pragma once

#include "gui/diagram/diagram_builder.h"
#include "gui/session/worker.h"

namespace stagescope::gui {

/// The diagrams of the passes that one key leads to from the current one, made while the user looks at that.
class DiagramPrefetcher {
public:
    DiagramPrefetcher();

    /// Null unless it is ready.
    std::shared_ptr<const Diagram> find(const Snapshot* snapshot, const DiagramStyle& style) const;
    /// Keeps `shown`, which is that of `pass`, starts on its neighbours, and drops all others.
    void prefetchAround(const std::shared_ptr<const Diagram>& shown, const Snapshots& snapshots, int pass,
                        const DiagramStyle& style);
    /// Leaves the processor to work that the user is waiting for.
    void pause() { worker_.cancel(); }
    void clear();
    bool busy() const { return worker_.busy(); }

private:
    using Diagrams = std::vector<std::shared_ptr<const Diagram>>;

    /// `dropped` are freed on the worker's thread, since a large diagram takes milliseconds to free.
    void makeNext(Diagrams dropped);

    Snapshots snapshots_;
    DiagramStyle style_;
    std::vector<int> wanted_;
    Diagrams ready_;
    /// Only the worker's thread may use it.
    std::shared_ptr<LayoutCache> layouts_;
    /// Its own, since nobody waits for this work. A failure is reported when the diagram is really asked for.
    Activity activity_;
    Worker worker_{activity_};
};

} // namespace stagescope::gui
