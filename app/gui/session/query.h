#pragma once

#include "graph/graph.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stagescope::gui {

/// A search for stages. Every term must hold: `text`, `/regular expression/` or `key:either`, or after `-` must not.
/// Plain text is looked for in the name, the type and the source layers. Case does not matter.
class Query {
    Q_DECLARE_TR_FUNCTIONS(Query)
public:
    Query() = default;
    explicit Query(const QString& text);

    static QStringList keys();

    bool empty() const { return terms_.empty(); }
    /// What is wrong with the text, if anything. Such a query matches nothing.
    const QString& problem() const { return problem_; }
    bool matches(StageRef stage) const;
    /// In execution order.
    std::vector<StageRef> find(const Graph& graph) const;

private:
    struct Term {
        QStringList (*values)(StageRef);
        QRegularExpression pattern;
        bool wanted;
    };

    void add(QString term);

    std::vector<Term> terms_;
    QString problem_;
};

} // namespace stagescope::gui
