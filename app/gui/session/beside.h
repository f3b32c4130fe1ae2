#pragma once

#include "gui/session/comparer.h"

namespace stagescope {
struct Divergence;
struct GraphDifference;
struct StagePair;
} // namespace stagescope

namespace stagescope::gui {

/// Another version of a model is best compiled in the same way, but it has its own weights and ranges.
ModelOptions optionsForOtherFile(ModelOptions options, const std::filesystem::path& file);

/// A second compilation beside the session's. It follows the current pass, and the two selections follow each other.
class Beside : public QObject {
    Q_OBJECT
public:
    /// The comparer's inputs serve to measure ranges, should the second compilation rescale.
    Beside(Session& first, const Comparer& comparer, Activity& activity);
    ~Beside() override;

    /// Anything that a session opens. Nothing changes if it cannot be read.
    void open(const ModelOptions& options);
    void close();
    bool isOpen() const { return open_; }
    /// All that is needed to save it and open it again; nothing unless it is open.
    std::optional<ModelOptions> options() const;

    Session& first() const { return first_; }
    /// These exist only while it is open. The comparer never has a result.
    Session& session() const;
    const Comparer& comparer() const;

    /// Null until both have run all their passes and have been compared, and if they cannot be.
    const std::shared_ptr<const Divergence>& divergence() const { return divergence_; }
    /// Why they cannot be compared; otherwise empty.
    const QString& problem() const { return problem_; }
    /// Between the two current snapshots. Null while it is being worked out.
    const std::shared_ptr<const GraphDifference>& difference() const { return difference_; }
    /// What stands on the other side for an item of one side's current snapshot: its partner, or else its layer.
    Item counterpartOf(const Item& item, bool ofFirst) const;
    /// For a pair of difference().
    void select(const StagePair& pair);
    bool isSelected(const StagePair& pair) const;
    /// Goes to the first pass after which the two differ, and selects the first stage that does. There must be one.
    void showParting();
    /// The file, and those of its options that the other side does not share.
    QString labelOf(bool first) const;

signals:
    /// It was opened or closed. On closing, session() lasts until this has been handled.
    void toggled();
    void changed();

private:
    struct Side;

    void adopt();
    void restart();
    void followPass();
    void findDivergence();
    void findDifference();
    void linkSelection(bool fromFirst);

    Session& first_;
    const Comparer& firstComparer_;
    Activity& activity_;
    std::unique_ptr<Side> second_;
    bool open_ = false;
    bool linking_ = false;
    /// Whether to select the first stage that differs once difference() is known.
    bool selectsFirst_ = false;
    std::shared_ptr<const Divergence> divergence_;
    std::shared_ptr<const GraphDifference> difference_;
    QString problem_;
    Worker diverger_;
    Worker differ_;
};

} // namespace stagescope::gui
