#pragma once

#include "core/tensor.h"

#include <QWidget>

#include <map>

class QLineEdit;

namespace stagescope::gui {

/// Asks, above the graph, for the sizes that a model leaves open. It is hidden while it has nothing to ask.
class SizesPrompt : public QWidget {
    Q_OBJECT
public:
    using Shapes = std::map<std::string, Shape>;

    SizesPrompt();
    /// Each shape has a kOpenSize. An open batch is offered as 1.
    void ask(const QString& file, const Shapes& inputs);

signals:
    void answered(const stagescope::gui::SizesPrompt::Shapes& shapes);

private:
    /// Nothing until every open size has a number.
    std::optional<Shapes> answer() const;
    void submit();

    struct Field {
        std::string input;
        std::size_t axis;
        QLineEdit* edit;
    };

    Shapes inputs_;
    std::vector<Field> fields_;
    QWidget* form_ = nullptr;
};

} // namespace stagescope::gui
