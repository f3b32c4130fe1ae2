#pragma once

#include "gui/panels/graph_panel.h"
#include "gui/session/wording.h"
#include "gui/view/graph_view.h"
#include "gui/widgets/table.h"
#include "gui/window/main_window.h"
#include "gui/window/opener.h"
#include "gui/window/verdict_bar.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

namespace stagescope::test {

inline gui::Launch sampleAt(const std::string& pass = {}, const std::string& select = {}) {
    return {gui::MainWindow::sample().model, pass, select};
}

/// The real window, with settings of its own, a tester on every model, and what a user does to it.
class Driver {
    QTemporaryDir folder_;
    const bool isolated_ = (QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path()), true);

public:
    explicit Driver(bool checkModels = true) {
        if (checkModels)
            for (auto* model : window.findChildren<QAbstractItemModel*>())
                new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, &window);
        window.show();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }

    gui::MainWindow window;
    gui::Session& session = window.workspace().session;
    gui::Comparer& comparer = window.workspace().comparer;
    gui::GraphView& view = window.graph().view();

    std::filesystem::path folder() const { return folder_.path().toStdString(); }
    void settle() { window.workspace().activity.waitUntilIdle(); }

    void launch(const gui::Launch& launch) {
        window.opener().launch(launch);
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
        settle();
    }
    void type(const QString& text) { QTest::keyClicks(window.focusWidget(), text); }
    void command(const QString& id) {
        window.commands()[id]->trigger();
        settle();
    }
    /// At a point of the diagram, which is first brought into view.
    void click(QPointF point) {
        view.reveal({point, QSizeF(1, 1)});
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.toScreen(point).toPoint());
        settle();
    }

    void drop(const std::filesystem::path& file) {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(file.c_str())});
        QDragEnterEvent enter({}, Qt::CopyAction, &mime, {}, {});
        QDropEvent event({}, Qt::CopyAction, &mime, {}, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &event);
        settle();
    }
    /// Without a window manager, nothing gives the keyboard back once a dialog has closed.
    void reactivate() {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        settle();
    }

    gui::Panel& panel(const QString& id) {
        command("panel." + id);
        return window.panel(id);
    }
    gui::Table& table(const QString& id) { return *panel(id).findChild<gui::Table*>(); }
    QString text(const QString& id) { return panel(id).findChild<QTextBrowser*>()->toPlainText(); }
    void followLink(const QString& id, const QString& words) {
        auto* page = panel(id).findChild<QTextBrowser*>();
        emit page->anchorClicked(page->document()->find(words).charFormat().anchorHref());
        settle();
    }
    void clickRow(const QString& id, int row) {
        gui::Table& rows = table(id);
        const QModelIndex index = rows.model()->index(row, 0);
        rows.scrollTo(index);
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(index).center());
        settle();
    }

    /// The row of the passes' list that has this word; -1 if there is none.
    int rowOfPass(const QString& word) {
        const QAbstractItemModel& passes = *table("passes").model();
        for (int row = 0; row < passes.rowCount(); ++row)
            if (passes.index(row, 0).data().toString().split(' ').contains(word))
                return row;
        return -1;
    }

    QString verdict() {
        settle();
        return window.verdict().text();
    }

    /// The button in `part` that can be seen and has these words; null if there is none.
    static QAbstractButton* button(const QWidget& part, const QString& words) {
        for (QAbstractButton* each : part.findChildren<QAbstractButton*>())
            if (each->isVisible() && each->text().contains(words))
                return each;
        return nullptr;
    }

    /// Counts as one click. It fails the test if there is no such button.
    void clickButton(const QWidget& part, const QString& words) {
        QAbstractButton* found = button(part, words);
        QVERIFY2(found != nullptr, qPrintable(words + " is not offered: " + verdict()));
        QTest::mouseClick(found, Qt::LeftButton);
        ++clicks;
        settle();
    }

    int clicks = 0;

    gui::Item item(const std::string& name) const { return gui::itemNamed(name, session.graph()); }
    const gui::Node& node(const gui::Item& item) const { return *view.diagram()->nodeOf(item); }
    const gui::Mark& mark(const gui::Item& item) const {
        return view.overlay().marks.at(&node(item) - view.diagram()->nodes.data());
    }
    StageRef selectedStage() const { return gui::stageOf(session.selection(), session.graph()); }
};

/// While the result lives, each file dialog is accepted, with `name` typed into it unless that is empty.
inline std::unique_ptr<QTimer> acceptFileDialogs(Driver& user, const QString& name = {}) {
    auto typist = std::make_unique<QTimer>();
    typist->callOnTimeout([&user, name] {
        QDialog* dialog = user.window.findChild<QFileDialog*>();
        if (dialog == nullptr)
            return;
        if (!name.isEmpty()) {
            dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(name);
        }
        dialog->accept();
    });
    typist->start(10);
    return typist;
}

} // namespace stagescope::test
