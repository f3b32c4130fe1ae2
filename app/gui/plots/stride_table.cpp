#include "gui/plots/stride_table.h"

#include "core/error.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "stages/stage_type.h"

#include <QLocale>

#include <algorithm>

namespace stagescope::gui {
namespace {

constexpr int kMostNames = 12;

struct Demand {
    StageRef stage;
    StrideRules rules;
};

struct Row {
    QString dim;
    Cell stride;
    Cell required;
    Cell by;
    StageId demander = StageId::None;
};

/// What the stages at a tensor's ends ask of its strides.
std::vector<Demand> demandsOn(DataRef data) {
    std::vector<Demand> demands;
    const auto add = [&](StageRef stage, int port, bool writes) {
        try {
            const auto required = requiredStrides(stage);
            if (const std::optional<StrideRules> rules = writes ? required.outputs[port] : required.inputs[port])
                demands.push_back({stage, *rules});
        } catch (const Error&) {
            // The graph of a failed pass may hold a stage that cannot answer, and so demands nothing.
        }
    };
    if (const StageRef writer = data.producer())
        for (int port = 0; port < writer.outputCount(); ++port)
            if (writer.output(port) == data)
                add(writer, port, true);
    for (const Use use : data.uses())
        add(use.stage, use.port, false);
    // A stage that costs nothing only passes on what others need.
    std::stable_partition(demands.begin(), demands.end(),
                          [](const Demand& demand) { return demand.stage.category() != StageCategory::Special; });
    return demands;
}

QString requirement(const StrideRules& rules, int position, DataRef data, qint64 tight) {
    if (rules.at(position) == StrideRule::Aligned)
        return StrideTable::tr("multiple of %1").arg(kHardwareAlignment);
    if (rules.at(position) == StrideRule::Compact)
        return StrideTable::tr("%L1, compact").arg(tight);
    return StrideTable::tr("%L1, fixed").arg(rules.fixedStrides().get(data.order().at(position), 0));
}

Row rowFor(DataRef data, int position, const std::vector<Demand>& demands, const QString& label) {
    const DimValues strides = data.strides();
    const Dim dim = data.order().at(position);
    const Dim inner = data.order().at(std::max(0, position - 1));
    const qint64 tight = position == 0 ? data->desc.elementSize() : qint64{strides[inner]} * data.dim(inner);
    Row row{.dim = label.arg(qs(toString(dim))).arg(data.dim(dim)),
            .stride = {.text = QLocale().toString(strides[dim]),
                       .number = strides[dim],
                       .tip = StrideTable::tr("Without gaps it would be %L1.").arg(tight),
                       .bold = strides[dim] != tight}};
    QStringList rules;
    QStringList names;
    QStringList lines;
    for (const Demand& demand : demands) {
        if (demand.rules.at(position) == StrideRule::Any)
            continue;
        const bool met = demand.rules.metAt(position, data->desc, strides);
        rules << (met ? "" : "✖ ") + requirement(demand.rules, position, data, tight);
        names << qs(demand.stage->name);
        lines << names.back() + ": " + rules.back();
        if (!met)
            row.required.colour = theme().bad;
        if (row.demander == StageId::None)
            row.demander = demand.stage.id();
    }
    rules.removeDuplicates();
    row.required.text = rules.isEmpty() ? StrideTable::tr("any") : rules.join("; ");
    row.by.text = names.mid(0, kMostNames).join(", ");
    row.by.tip = row.required.tip = lines.mid(0, kMostNames).join('\n');
    return row;
}

} // namespace

StrideTable::StrideTable() : Table(tr("Strides")) {
    setTextElideMode(Qt::ElideRight);
    connect(this, &QAbstractItemView::activated, this, [this] {
        if (const int row = currentRow(); row >= 0 && demanders_[row] != StageId::None)
            emit stageChosen(demanders_[row]);
    });
}

void StrideTable::setTensors(DataRef input, DataRef output) {
    const auto rows = std::make_shared<std::vector<Row>>();
    demanders_.clear();
    const auto add = [&](DataRef data, const QString& label) {
        const std::vector<Demand> demands = demandsOn(data);
        for (int position = 0; position < data.rank(); ++position)
            demanders_.push_back(rows->emplace_back(rowFor(data, position, demands, label)).demander);
    };
    if (input)
        add(input, tr("in %1=%2"));
    add(output, input ? tr("out %1=%2") : QString("%1=%2"));
    const auto of = cellsOf<Row>(rows);
    setContent(
        {{tr("Dim"), 10, of([](const Row& row) { return row.dim; }), tr("From the innermost outwards")},
         {tr("Stride"), 9, of([](const Row& row) { return row.stride; }), tr("In bytes; bold if it leaves gaps")},
         {tr("Required"), 13, of([](const Row& row) { return row.required; })},
         {tr("By"), 0, of([](const Row& row) { return row.by; }), tr("Enter or a double click selects the stage")}},
        static_cast<int>(rows->size()));
}

} // namespace stagescope::gui
