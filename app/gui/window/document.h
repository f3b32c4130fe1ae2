#pragma once

#include "common/project/opening.h"
#include "gui/session/worker.h"

#include <QDateTime>
#include <QTimer>

namespace stagescope::gui {

class MainWindow;
struct Workspace;

/// What the window has open, a project or a bare model, and whether all that the user added to it is saved.
class Document : public QObject {
    Q_OBJECT
public:
    using Continuation = std::function<void()>;

    explicit Document(MainWindow& window);
    ~Document() override;

    /// The project's file, or else the model's; empty if nothing is open.
    const std::filesystem::path& file() const { return file_; }
    /// Whether leaving would lose a note, or a change to a project.
    bool modified() const;

    /// Takes up the model that the session has just opened, and the project that it came from, if any.
    void adopt(const OpenedProject* opened);

    /// These ask for a name if they need one. `then` runs only once the file is written.
    void save(const Continuation& then = {});
    void saveAs(const Continuation& then = {});
    void saveTo(const std::filesystem::path& file, const Continuation& then = {});
    /// Goes on at once unless it is modified, and else once the user has saved or discarded the changes.
    void leave(const Continuation& then);

signals:
    /// file() has changed.
    void renamed();

private:
    /// All but the view and the digests.
    Project content() const;
    void keepUnsaved() const;
    void updateTitle();

    MainWindow& window_;
    Workspace& workspace_;
    std::filesystem::path file_;
    /// The project as it was read or written; for a bare model it is empty.
    Project saved_;
    /// The project's second compilation, which is kept while it is being read and if it cannot be.
    std::optional<ModelOptions> other_;
    QDateTime savedAt_;
    bool outdated_ = false;
    /// Notes that the user chose not to save. They stay until something else is open, since that may fail.
    std::optional<Notes> discarded_;
    QTimer typing_;
    Worker writer_;
};

} // namespace stagescope::gui
