#pragma once

#include <QAbstractTableModel>
#include <QTreeView>

#include <functional>
#include <memory>
#include <optional>

class QSortFilterProxyModel;

namespace stagescope::gui {

struct Cell {
    QString text;
    /// A cell that has one is sorted by it, and aligned to the right.
    std::optional<double> number;
    QColor colour;
    /// By default the text.
    QString tip;
    bool bold = false;
    bool italic = false;
    bool struckOut = false;
    /// Gives the cell a check box.
    std::optional<bool> checked;
    /// Gives it paired bars, of these shares of its width.
    std::optional<std::pair<double, double>> bars;
};

struct Column {
    QString title;
    /// In characters; 0 takes what the others leave.
    int width = 0;
    std::function<Cell(int row)> cell;
    QString tip;
};

/// Rows of cells that are worked out only when they are shown.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The columns must keep alive what they read, or be replaced before it goes.
    void reset(std::vector<Column> columns, int rows);
    void cellsChanged();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> columns_;
    int rows_ = 0;
};

/// A sortable table. Rows are always numbered as they were given, whatever the order on screen.
class Table : public QTreeView {
    Q_OBJECT
public:
    explicit Table(const QString& accessibleName);

    void setContent(std::vector<Column> columns, int rows);
    void cellsChanged() { model_->cellsChanged(); }
    /// Marks a row, or with -1 none, without rowChosen().
    void showRow(int row);
    int currentRow() const;
    /// As it is sorted. A figure is a plain number: a ratio, bytes or milliseconds. Text that a spreadsheet would take
    /// for a formula is quoted with an apostrophe.
    QString toCsv() const;

signals:
    /// By the mouse or the keyboard.
    void rowChosen(int row);
    /// The user clicked the row's check box, or pressed Space. The box changes when its cell does.
    void rowToggled(int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void revealCurrent();

    TableModel* model_;
    QSortFilterProxyModel* sorted_;
    QStringList titles_;
    bool quiet_ = false;
};

/// Turns a function of a record into a function of its row, which keeps the records alive.
template <typename Record>
auto cellsOf(std::shared_ptr<const std::vector<Record>> records) {
    return [records](auto cell) { return [records, cell](int row) { return Cell{cell((*records)[row])}; }; };
}

} // namespace stagescope::gui
