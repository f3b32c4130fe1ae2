#pragma once

#include <QDialog>

#include <functional>
#include <memory>

class QLineEdit;

namespace stagescope::gui {

class Table;

/// A list to pick from by typing a few words. It deletes itself when it closes.
class CommandPalette : public QDialog {
    Q_OBJECT
public:
    struct Entry {
        QString text;
        QString keys;
        std::function<void()> run;
    };

    CommandPalette(std::vector<Entry> entries, const QString& prompt, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void runCurrent();

    std::vector<Entry> entries_;
    std::shared_ptr<const std::vector<Entry>> shown_;
    QLineEdit* input_;
    Table* list_;
};

} // namespace stagescope::gui
