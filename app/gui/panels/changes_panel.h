#pragma once

#include "gui/session/history.h"
#include "gui/widgets/panel.h"

class QCheckBox;
class QComboBox;

namespace stagescope::gui {

class Table;

/// The difference between the current pass and any other as text: a row for each layer, the most significant first.
class ChangesPanel : public Panel {
    Q_OBJECT
public:
    explicit ChangesPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// The most significant change of a layer, which stands for some more.
    struct Row : History::Event {
        int more = 0;
    };

    /// All that the rows depend on, within one compilation.
    struct Request {
        DiffChoice::Range range;
        bool everything = false;
        bool addresses = false;
        bool operator==(const Request&) const = default;
    };

    static std::vector<Row> rowsFor(const Request& request, const Snapshots& snapshots, const Progress& progress);
    void showChoice();
    void list(const Request& request);
    void fill(DiffChoice::Range range);
    void forgetRows();

    DiffChoice& choice_;
    QComboBox* base_;
    QCheckBox* everything_;
    QCheckBox* addresses_;
    Table* table_;
    std::shared_ptr<const std::vector<Row>> rows_;
    /// Its rows are those shown, unless the worker is still at it.
    std::optional<Request> requested_;
    Worker worker_;
};

} // namespace stagescope::gui
