#pragma once

#include <QPushButton>

#include <filesystem>

namespace stagescope::gui {

class Comparer;

/// A menu that gives the comparison expected tensors, observed outputs or labels, or takes them away again.
class CompareFilesButton : public QPushButton {
    Q_OBJECT
public:
    explicit CompareFilesButton(Comparer& comparer);

signals:
    void filesChanged();

private:
    void addFile(const QString& title, const QString& filter, std::filesystem::path& file);
};

} // namespace stagescope::gui
