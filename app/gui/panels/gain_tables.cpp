#include "gui/panels/gain_tables.h"

#include "driver/gains.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <algorithm>

namespace stagescope::gui {
namespace {

class GainTables {
    Q_DECLARE_TR_FUNCTIONS(GainTables)
};

QString figureOf(double microseconds) {
    return QString::number(microseconds / 1000, 'f', 2);
}

template <typename Row, typename Name>
void list(Table& table, const QString& title, std::shared_ptr<const std::vector<Row>> rows, Name nameOf) {
    double longest = 0;
    for (const Row& row : *rows)
        longest = std::max({longest, row.plain, row.optimized});
    const auto of = cellsOf(rows);
    table.setContent({{title, 0, of(nameOf)},
                      {{}, 8, of([longest](const Row& row) {
                           return Cell{.tip = GainTables::tr("Predicted: %1 plain, %2 optimised")
                                                  .arg(Wording::milliseconds(row.plain / 1000),
                                                       Wording::milliseconds(row.optimized / 1000)),
                                       .bars = std::pair(row.plain / longest, row.optimized / longest)};
                       })},
                      {GainTables::tr("≈ ms"), 5, of([](const Row& row) {
                           return Cell{figureOf(row.optimized), row.optimized / 1000};
                       }),
                       GainTables::tr("Predicted milliseconds in the optimised blob")},
                      {GainTables::tr("Saved"), 5, of([](const Row& row) { return savingCell(row.saved()); }),
                       GainTables::tr("Predicted milliseconds fewer than in the plain blob")}},
                     static_cast<int>(rows->size()));
}

} // namespace

Cell savingCell(double microseconds) {
    const QString text = figureOf(microseconds);
    if (text.toDouble() == 0)
        return {.number = microseconds / 1000};
    return {text, microseconds / 1000, microseconds > 0 ? theme().good : theme().warning};
}

void listCauses(Table& table, const std::shared_ptr<const Gains>& gains) {
    list<TimePair<TimeCause>>(table, GainTables::tr("Cause"), {gains, &gains->causes},
                              [](const auto& row) { return sentence(describe(row.key)); });
}

void listLayers(Table& table, const std::shared_ptr<const Gains>& gains) {
    list<TimePair<std::string>>(table, GainTables::tr("Layer"), {gains, &gains->layers},
                                [](const auto& row) { return qs(row.key); });
}

} // namespace stagescope::gui
