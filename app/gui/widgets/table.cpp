#include "gui/widgets/table.h"

#include "gui/session/wording.h"
#include "gui/widgets/paired_bars.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <cmath>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kSortRole = Qt::UserRole;
constexpr int kBarsRole = Qt::UserRole + 1;

/// Cells without a number come before those with one.
class SortedModel : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const QVariant a = left.data(kSortRole);
        const QVariant b = right.data(kSortRole);
        if (a.isValid() || b.isValid())
            return b.isValid() && (!a.isValid() || a.toDouble() < b.toDouble());
        return QSortFilterProxyModel::lessThan(left, right);
    }
};

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant bars = index.data(kBarsRole); bars.isValid())
            paintPairedBars(*painter, option.rect.adjusted(3, 2, -3, -2), bars.toPointF().x(), bars.toPointF().y());
    }
};

QString csvField(QString text) {
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

void TableModel::reset(std::vector<Column> columns, int rows) {
    beginResetModel();
    columns_ = std::move(columns);
    rows_ = rows;
    endResetModel();
}

void TableModel::cellsChanged() {
    if (rows_ > 0)
        emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Cell cell = columns_[index.column()].cell(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plainTip(cell.tip.isEmpty() ? cell.text : cell.tip);
    case Qt::ForegroundRole:
        return cell.colour.isValid() ? cell.colour : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::FontRole: {
        QFont font;
        font.setBold(cell.bold);
        font.setItalic(cell.italic);
        font.setStrikeOut(cell.struckOut);
        return font;
    }
    case Qt::CheckStateRole:
        return cell.checked ? QVariant(*cell.checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case kSortRole:
        return cell.number && !std::isnan(*cell.number) ? *cell.number : QVariant();
    case kBarsRole:
        return cell.bars ? QPointF(cell.bars->first, cell.bars->second) : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? section : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole)
        return plainTip(columns_[section].tip);
    return role == Qt::DisplayRole ? columns_[section].title : QVariant();
}

Table::Table(const QString& accessibleName) : model_(new TableModel(this)), sorted_(new SortedModel(this)) {
    setAccessibleName(accessibleName);
    sorted_->setSourceModel(model_);
    setModel(sorted_);
    setItemDelegate(new CellDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    header()->setStretchLastSection(false);
    header()->setDefaultAlignment(Qt::AlignCenter);
    setSortingEnabled(true);
}

void Table::setContent(std::vector<Column> columns, int rows) {
    const QScopedValueRollback quiet(quiet_, true);
    QStringList titles;
    QList<int> widths;
    for (const Column& column : columns) {
        titles << column.title;
        widths << column.width;
    }
    // The same columns keep the widths that the user gave them.
    const bool same = std::exchange(titles_, titles) == titles;
    const QByteArray state = header()->saveState();
    model_->reset(std::move(columns), rows);
    if (same) {
        header()->restoreState(state);
        return;
    }
    const QFontMetrics font = fontMetrics();
    for (int column = 0; column < widths.size(); ++column) {
        header()->setSectionResizeMode(column, widths[column] == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (widths[column] > 0)
            setColumnWidth(column, 8 + std::max(widths[column] * font.horizontalAdvance('0'),
                                                font.size(0, titles[column]).width() + 8));
    }
}

void Table::showRow(int row) {
    const QScopedValueRollback quiet(quiet_, true);
    const QModelIndex index = sorted_->mapFromSource(model_->index(row, 0));
    if (!index.isValid())
        return clearSelection();
    setAutoScroll(false);
    if (row != currentRow())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
    // A table that has only just been filled or shown does not know its size until the next round of events.
    QMetaObject::invokeMethod(this, &Table::revealCurrent, Qt::QueuedConnection);
}

void Table::revealCurrent() {
    const QRect row = visualRect(currentIndex());
    if (row.top() < 0 || row.bottom() > viewport()->height())
        scrollTo(currentIndex(), PositionAtCenter);
}

int Table::currentRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? -1 : sorted_->mapToSource(rows.front()).row();
}

void Table::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (!quiet_ && !selected.isEmpty() && currentRow() >= 0)
        emit rowChosen(currentRow());
}

void Table::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.data(Qt::CheckStateRole).isValid())
        emit rowToggled(sorted_->mapToSource(index).row());
    else
        QTreeView::mousePressEvent(event);
}

void Table::keyPressEvent(QKeyEvent* event) {
    for (int column = 0; event->key() == Qt::Key_Space && column < model_->columnCount(); ++column)
        if (model_->index(currentRow(), column).data(Qt::CheckStateRole).isValid())
            return emit rowToggled(currentRow());
    QTreeView::keyPressEvent(event);
}

QString Table::toCsv() const {
    QStringList fields;
    for (const QString& title : titles_)
        fields << csvField(title.simplified());
    QString csv = fields.join(',') + "\r\n";
    for (int row = 0; row < sorted_->rowCount(); ++row) {
        for (int column = 0; column < fields.size(); ++column) {
            const QModelIndex index = sorted_->index(row, column);
            const QVariant number = index.data(kSortRole);
            fields[column] =
                number.isValid() ? QString::number(number.toDouble(), 'g', 10) : csvField(index.data().toString());
        }
        csv += fields.join(',') + "\r\n";
    }
    return csv;
}

} // namespace stagescope::gui
