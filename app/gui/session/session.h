#pragma once

#include "driver/job.h"
#include "gui/session/item.h"
#include "gui/session/query.h"
#include "gui/session/worker.h"

namespace stagescope::gui {

/// What the panels share: the open model, the passes that have run, the current one, the selection and the search.
class Session : public QObject {
    Q_OBJECT
public:
    /// Where to stop once a file is read.
    struct Start {
        /// By default the last pass.
        std::string pass;
        bool atFirstPass = false;
        /// Whether it is no problem if there is no such pass.
        bool passIfThere = false;
        /// Whether the file need not be read again, nor a pass run again, unless the new options call for it.
        bool reuses = false;
        /// What rescaling measures its ranges on.
        InputOptions inputs;
    };
    /// Whether to stop at the pass that made `after`.
    using Breakpoint = std::function<bool(const Graph& before, const Snapshot& after)>;

    explicit Session(Activity& activity);

    /// Nothing changes until the file has been read, and nothing at all if it cannot be.
    void open(const ModelOptions& given, const Start& start);
    bool isOpen() const { return !passes_.empty(); }
    const ModelOptions& options() const { return job_.options.model; }
    const Model& model() const { return job_.model; }
    /// With the passes that have run. Comparer::job() also has the inputs and the target.
    const Job& job() const { return job_; }

    const std::vector<Pass>& passes() const { return passes_; }
    int passCount() const { return static_cast<int>(passes_.size()); }
    /// -1 if there is no such pass.
    int passIndex(std::string_view name) const;
    const Snapshots& snapshots() const { return job_.snapshots; }
    /// Whether every pass has run, or one has failed.
    bool finished() const;

    /// -1, null and an empty graph until the first pass has run.
    int pass() const { return pass_; }
    std::shared_ptr<const Snapshot> snapshot() const { return pass_ >= 0 ? snapshots()[pass_] : nullptr; }
    const Graph& graph() const;

    /// These run the passes that they need, and stop at one that fails.
    void goTo(int pass);
    void runUntil(Breakpoint breakpoint);
    /// Whether passes are running to reach the one that was asked for.
    bool seeking() const { return breakpoint_ != nullptr; }
    /// To the nearest earlier pass that did something.
    void backToChange();
    /// Runs the remaining passes, but stays at the current one.
    void compileAll();

    const Item& selection() const { return selection_; }
    /// `item` is that of the snapshot after `pass`, by default the current one.
    void select(const Item& item, int pass = -1);
    /// Moves by `steps` through the earlier selections.
    void revisit(int steps);
    bool canRevisit(int steps) const { return visit_ + steps >= 0 && visit_ + steps < std::ssize(visits_); }

    const Query& search() const { return search_; }
    void setSearch(const QString& text);

signals:
    /// The file leaves sizes open, and so was not opened. Activity::failed() has said so too.
    void sizesWanted(const std::map<std::string, stagescope::Shape>& inputs);
    /// Another compilation is about to take the place of this one.
    void closing();
    void opened();
    /// More passes have run.
    void compiled();
    void compilingCancelled();
    /// The selection has followed, without a signal of its own.
    void passChanged();
    void selected();
    void searchChanged();

private:
    struct Visit {
        Item item;
        int pass = 0;
    };

    void adopt(const Job& job, std::shared_ptr<Compilation> compilation);
    void seek(int first, Breakpoint breakpoint);
    void advance();
    void show(int pass);
    void followSelection();

    Job job_;
    /// Only the compiler's thread may use it.
    std::shared_ptr<Compilation> compilation_;
    std::vector<Pass> passes_;
    int pass_ = -1;

    /// While this is set, the first pass from `candidate_` on that it accepts will be shown.
    Breakpoint breakpoint_;
    int candidate_ = 0;
    bool compileAll_ = false;

    /// The selection is always followed from where the user made it, so that going there and back restores it.
    std::vector<Visit> visits_;
    int visit_ = -1;
    Item selection_;
    Query search_;

    Activity& activity_;
    Worker reader_;
    Worker compiler_;
};

} // namespace stagescope::gui
