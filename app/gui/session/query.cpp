#include "gui/session/query.h"

#include "gui/session/operation.h"
#include "gui/session/wording.h"

#include <QProcess>

#include <algorithm>
#include <array>

namespace stagescope::gui {
namespace {

QStringList layersOf(StageRef stage) {
    QStringList names;
    for (const std::string& layer : stage->origin->layers)
        names << qs(layer);
    return names;
}

QStringList typesOf(StageRef stage) {
    QStringList types{qs(stage.typeName())};
    // The graph shows a hardware stage under its layer's type.
    if (stage.category() == StageCategory::Hardware)
        types << qs(stage->origin->loweredType);
    return types;
}

QStringList locationsOf(StageRef stage) {
    QStringList locations;
    for (const DataRef output : stage.outputs())
        locations << (isInCmx(output) ? "CMX" : "DDR") << qs(toString(output.root()->placement.location));
    return locations;
}

QStringList ordersOf(StageRef stage) {
    QStringList orders;
    for (const DataRef output : stage.outputs())
        orders << qs(toString(output.order()));
    return orders;
}

QStringList enginesOf(StageRef stage) {
    return {qs(toString(stage.category())), Wording::engineBadge(stage.category())};
}

struct Key {
    const char* name;
    QStringList (*values)(StageRef);
    /// Whether text must be the whole value, so that shaves:1 is not 10 too.
    bool whole = false;
};

constexpr std::array<Key, 8> kKeys{{
    {"name", [](StageRef stage) { return QStringList{qs(stage->name)}; }},
    {"type", typesOf},
    {"layer", layersOf},
    {"engine", enginesOf},
    {"loc", locationsOf, true},
    {"order", ordersOf, true},
    {"shaves", [](StageRef stage) { return QStringList{QString::number(stage->shaves)}; }, true},
    {"pass", [](StageRef stage) { return QStringList{qs(stage->created->pass)}; }},
}};

constexpr Key kAnywhere{"", [](StageRef stage) { return typesOf(stage) + layersOf(stage) << qs(stage->name); }};

} // namespace

Query::Query(const QString& text) {
    for (const QString& term : QProcess::splitCommand(text))
        add(term);
}

QStringList Query::keys() {
    QStringList names;
    for (const Key& key : kKeys)
        names << key.name;
    return names;
}

void Query::add(QString term) {
    const bool negated = term.size() > 1 && term.startsWith('-');
    term.remove(0, negated ? 1 : 0);
    // Names may hold colons too, so an unknown key is plain text.
    Key key = kAnywhere;
    if (const qsizetype colon = term.indexOf(':'), index = keys().indexOf(term.left(colon).toLower());
        colon > 0 && index >= 0) {
        key = kKeys[index];
        term.remove(0, colon + 1);
    }
    QString pattern = QRegularExpression::escape(term);
    if (term.size() > 2 && term.startsWith('/') && term.endsWith('/'))
        pattern = term.mid(1, term.size() - 2);
    else if (key.whole && !term.isEmpty())
        pattern = QRegularExpression::anchoredPattern(pattern);
    const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    if (!expression.isValid())
        problem_ = tr("%1 is not a regular expression: %2").arg(term, expression.errorString());
    terms_.push_back({key.values, expression, !negated});
}

bool Query::matches(StageRef stage) const {
    return problem_.isEmpty() && std::all_of(terms_.begin(), terms_.end(), [&](const Term& term) {
               return term.values(stage).filter(term.pattern).isEmpty() != term.wanted;
           });
}

std::vector<StageRef> Query::find(const Graph& graph) const {
    std::vector<StageRef> stages = graph.stages();
    std::erase_if(stages, [&](StageRef stage) { return !matches(stage); });
    return stages;
}

} // namespace stagescope::gui
