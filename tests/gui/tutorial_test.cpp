// The jobs of docs/guide/tutorial.md, done as a new user would, and the help and names that such a user relies on.
// With STAGESCOPE_WRITE_PICTURES=1 the jobs also write the manual's pictures.
#include "driver.h"

#include "driver/comparing.h"
#include "gui/panels/panel_table.h"
#include "gui/plots/chart.h"
#include "gui/session/operation.h"
#include "gui/view/diagram_painter.h"
#include "gui/widgets/style.h"
#include "gui/widgets/theme.h"
#include "gui/window/help_window.h"
#include "gui/window/options_dialog.h"
#include "mobile_net.h"
#include "support/paths.h"

#include <QAccessible>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBlock>
#include <QToolBar>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

void picture(const std::string& name, QWidget& widget, const QRect& part = {0, 0, -1, -1}) {
    const QString look = QTest::currentDataTag();
    // Each look of each step, for someone to judge.
    if (const QString folder = qEnvironmentVariable("STAGESCOPE_ALL_PICTURES"); !folder.isEmpty())
        QVERIFY(widget.grab(part).save(folder + '/' + qs(name) + ' ' + look + ".png"));
    if (qEnvironmentVariableIsSet("STAGESCOPE_WRITE_PICTURES") && (look.isEmpty() || look == "1366 light"))
        QVERIFY(widget.grab(part).save((test::sourceDir() / "docs/images" / (name + ".png")).c_str(), nullptr, 0));
}

void addLooks() {
    QTest::addColumn<QSize>("size");
    QTest::addColumn<bool>("dark");
    for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)})
        for (const bool dark : {false, true})
            QTest::addRow("%d %s", size.width(), dark ? "dark" : "light") << size << dark;
}

void dress(Driver& user) {
    QFETCH(QSize, size);
    QFETCH(bool, dark);
    if (dark != isDarkTheme())
        user.command("view.dark");
    user.window.resize(size);
}

/// The text of the first label or button that has less room than it needs.
QString clippedIn(const QWidget& part) {
    for (const QWidget* widget : part.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        if (widget->isVisible() && !text.isEmpty() &&
            (widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) > widget->height()
                                         : widget->sizeHint().width() > widget->width()))
            return text;
    }
    return {};
}

QRect areaOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

QPushButton& buttonOf(QWidget& panel, const QString& text) {
    const auto buttons = panel.findChildren<QPushButton*>();
    return **std::find_if(buttons.begin(), buttons.end(),
                          [&](const QPushButton* button) { return button->text() == text; });
}

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setDarkTheme(false); }

    void initTestCase() { QApplication::setStyle(makeStyle()); }

    void fromAWrongNetworkToAWorkingBlob_data() { addLooks(); }

    void fromAWrongNetworkToAWorkingBlob() {
        Driver user;
        dress(user);
        user.launch(MainWindow::sample());
        QVERIFY2(user.verdict().contains("overflow in block2/conv") && user.verdict().contains("Drop your model here"),
                 qPrintable(user.verdict()));
        QVERIFY(user.view.visibleArea().contains(user.node(SourceLayer{"block2/conv"}).box));
        QCOMPARE(clippedIn(user.window.verdict()), "");
        picture("tutorial-overflow", user.window);
        picture("tutorial-verdict", user.window.verdict());

        user.clickButton(user.window.verdict(), "Rescale");
        QVERIFY2(user.verdict().startsWith("✓ Match") && user.verdict().contains("∞ before"),
                 qPrintable(user.verdict()));
        const std::filesystem::path blob = user.folder() / "cured.blob";
        const auto typist = test::acceptFileDialogs(user, blob.c_str());
        user.clickButton(user.window.verdict(), "Save blob");
        QCOMPARE(user.clicks, 2);
        QVERIFY2(user.window.confirmation().contains("cured.blob"), qPrintable(user.window.problem()));
        QCOMPARE(clippedIn(user.window.verdict()), "");
        user.window.confirm(user.window.confirmation().remove(qs(user.folder().string()) + '/'));
        user.reactivate();
        picture("tutorial-rescaled", user.window);
        QVERIFY(compareJob(openJob({{blob}})).verdict == Verdict::Match);

        user.clickButton(user.window.verdict(), "--rescale");
        user.press(Qt::Key_5, Qt::AltModifier);
        const Panel& tensor = user.window.panel("tensor");
        QVERIFY(tensor.isVisible() && tensor.hint().isEmpty() && user.verdict().contains("overflow"));
        picture("tutorial-tensor", user.window, areaOf(tensor));
    }

    void findTheCostliestLayers_data() { addLooks(); }

    void findTheCostliestLayers() {
        Driver user;
        dress(user);
        user.launch(MainWindow::sample());
        user.clickButton(user.window.verdict(), "FPS");
        const Table& costs = *user.window.panel("profile").findChild<Table*>();
        QCOMPARE(costs.model()->index(0, 0).data().toString(), "stem/conv");
        for (int row = 0; row < 3; ++row) {
            const QModelIndex cause = costs.model()->index(row, costs.model()->columnCount() - 1);
            QVERIFY(!cause.data().toString().isEmpty() &&
                    costs.viewport()->visibleRegion().contains(costs.visualRect(cause)));
        }
        picture("tutorial-profile", user.window);
    }

    void findWhyACopyExists_data() { addLooks(); }

    void findWhyACopyExists() {
        Driver user;
        dress(user);
        user.launch(MainWindow::sample());
        const Node stem = user.node(SourceLayer{"stem/conv"});
        QVERIFY(user.view.visibleArea().contains(stem.box) && user.view.zoom() >= kReadableZoom);
        QVERIFY(stem.copies.contains("CMX → DDR") && purposeOf(stem.copy).startsWith("Puts a tile in its place: "));

        user.session.select(stem.copy.id());
        const StageRef copy = user.selectedStage();
        QVERIFY(user.text("inspector").contains(sentence(copy->created->reason)));
        QCOMPARE(user.panel("layout").hint(), "");
        picture("tutorial-copy", user.window);
        user.followLink("inspector", qs(copy->created->pass));
        QCOMPARE(user.session.snapshot()->pass, copy->created->pass);
        QVERIFY(user.table("changes").toCsv().contains("\"added\",\"stem/conv\""));
    }

    void goThroughAllCopies() {
        Driver user;
        user.launch({MainWindow::sample().model});
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("type:Copy");
        user.press(Qt::Key_Return);
        const StageRef copy = user.selectedStage();
        QCOMPARE(copy.typeName(), "Copy");
        const auto* count =
            user.window.findChild<QToolBar*>()->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly);
        QVERIFY(count->text().startsWith("1 of ") && count->width() >= count->sizeHint().width());
        QCOMPARE(user.node(copy.id()).kind, Node::Kind::Stage);
        QVERIFY(!user.mark(copy.id()).dimmed && user.mark(user.item("prob")).dimmed);
        QCOMPARE(user.table("stages").model()->rowCount(), std::ssize(user.session.graph().stagesOf(*copy->kind)));
    }

    void aRealDetectorIsReadAtAGlance() {
        const std::filesystem::path model = test::sharedDir() / "corpus/models/person-detection-retail-0013/model.xml";
        if (!exists(model))
            QSKIP("../shared is absent");
        Driver user(false);
        user.window.resize(1600, 900);
        user.launch({.model = {model}, .select = "bottleneck3_0/inner/dw1/conv", .panel = "profile"});
        QVERIFY(user.view.visibleArea().contains(user.node(user.session.selection()).box));
        QVERIFY(user.verdict().contains("FPS"));
    }

    void whatOptimisingGainsIsReadAtAGlance() {
        Driver user(false);
        user.window.resize(1600, 960);
        user.launch(
            {.model = {.file = test::writeMobileNet(user.folder(), 224, 2, true), .compile = {.optimize = true}},
             .compare = Launch::Compare::OnSimulator,
             .panel = "profile"});
        QVERIFY(user.view.visibleArea().contains(user.node(user.session.selection()).box));
        QVERIFY2(user.verdict().contains("overflow in block2_1/") &&
                     Driver::button(user.window.verdict(), "Rescale") != nullptr,
                 qPrintable(user.verdict()));
        QCOMPARE(user.window.panel("gains").hint(), "");
        QCOMPARE(clippedIn(user.window.panel("gains")), "");
        picture("window", user.window);
    }

    void differencesAreDrawn() {
        Driver user;
        user.launch(test::sampleAt("hwTiling", "stem/conv"));
        user.command("diff.draw");
        user.clickRow("changes", 0);
        QVERIFY(user.node(user.session.selection()).touched());
        picture("pass-diff", user.window);

        user.command("diff.draw");
        ModelOptions few = user.session.options();
        few.compile.shaves = few.compile.cmxSlices = 2;
        user.command("passes.last");
        user.window.opener().reopen(few);
        user.settle();
        user.clickButton(user.window.verdict(), "Before and after");
        user.followLink("beside", "Show where they part");
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");
        picture("side-by-side", user.window);
    }

    void chooseAShaveCountForAnOak() {
        Driver user;
        user.launch({MainWindow::sample().model});
        user.press(Qt::Key_Comma, Qt::ControlModifier);
        auto& dialog = *user.window.findChild<OptionsDialog*>();
        QPushButton& compile = *dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        const auto boxes = dialog.findChildren<QPlainTextEdit*>();
        QTest::keyClick(dialog.findChild<QComboBox*>("--for"), Qt::Key_End);
        QVERIFY(boxes[1]->toPlainText().contains("--for oak"));
        QTest::keyClick(dialog.findChild<QComboBox*>("--shaves"), Qt::Key_7);
        QVERIFY(boxes[1]->toPlainText().contains("--shaves 7 --cmx-slices 7"));
        boxes[0]->setPlainText("MYRIAD_NO_SUCH_KEY=1");
        QVERIFY(!compile.isEnabled());
        boxes[0]->clear();
        compile.click();
        user.reactivate();
        QCOMPARE(user.session.graph().info().resources.shaves, 7);

        Panel& sweep = user.panel("sweep");
        buttonOf(sweep, "Sweep").click();
        user.settle();
        const auto tilesWith = [&](int shaves) {
            return sweep.findChildren<Chart*>().at(1)->content().bars.at(shaves - 1).area.height();
        };
        QVERIFY(tilesWith(3) > tilesWith(4) && tilesWith(4) == tilesWith(5));
        sweep.findChildren<QSpinBox*>().back()->setValue(4);
        buttonOf(sweep, "Compile with these").click();
        user.settle();
        QCOMPARE(user.session.graph().info().resources.shaves, 4);
        QCOMPARE(sweep.hint(), "");
        picture("tutorial-sweep", user.window, areaOf(sweep));

        QCOMPARE(user.panel("shaves").findChild<Chart*>()->content().extent.height(), 4 + 2);
        picture("tutorial-shaves", user.window, areaOf(user.window.panel("shaves")));
        QCOMPARE(user.panel("memory").findChild<Chart*>()->content().extent.height(), 4 * kCmxSliceBytes);
    }

    void f1OpensThePageOfEachPanel() {
        Driver user(false);
        user.launch(MainWindow::sample());
        std::vector<PanelEntry> entries = panelTable();
        entries.push_back({.id = "graph", .help = "guide/window.md#the-graph"});
        for (const PanelEntry& entry : entries) {
            user.reactivate();
            user.panel(entry.id);
            user.press(Qt::Key_F1);
            QCOMPARE(user.window.problem(), "");
            auto& manual = *user.window.findChild<HelpWindow*>();
            const QUrl shown = manual.browser().source();
            QVERIFY2(shown.toString().endsWith('/' + entry.help), qPrintable(entry.id));
            QVERIFY2(!shown.hasFragment() || manual.browser().anchors().contains(shown.fragment()),
                     qPrintable(entry.help));
            manual.close();
        }
        for (const char* id : {"help.tutorial", "help.recipes", "help.window", "help.passes", "help.cli"})
            user.command(id);
        QCOMPARE(user.window.problem(), "");
    }

    void theManualScrollsToAnchorsAndShowsPictures() {
        HelpWindow manual(nullptr);
        QVERIFY(!manual.showPage("nowhere.md"));
        QVERIFY(manual.showPage("reference/projects.md"));
        HelpBrowser& browser = manual.browser();
        emit browser.anchorClicked(QUrl("../guide/window.md#search"));
        QCoreApplication::processEvents();
        const QTextBlock top = browser.cursorForPosition({20, 12}).block();
        QCOMPARE(top.text(), "Search");
        const QImage image =
            browser.document()->resource(QTextDocument::ImageResource, QUrl("../images/window.png")).value<QImage>();
        QVERIFY(image.width() > 600 && image.width() < browser.viewport()->width());
        browser.backward();
        QCOMPARE(browser.source().fileName(), "projects.md");
    }

    void emptyPanelsSayWhatToDoNext() {
        Driver user;
        // Two of them have something to offer even without a model.
        for (const QString& id : MainWindow::panelIds())
            QVERIFY2(id == "device" || id == "beside" || !user.panel(id).hint().isEmpty(), qPrintable(id));
    }

    void whatTakesTheKeyboardHasAName() {
        Driver user(false);
        user.launch(MainWindow::sample());
        user.command("passes.options");
        QStringList nameless;
        for (QWidget* widget : user.window.findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            const bool isPart = widget->isWindow() || parent->windowType() == Qt::Popup ||
                                widget->focusProxy() != nullptr || qobject_cast<QTabBar*>(widget) != nullptr;
            if (!isPart && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless
                    << QString("%1 in %2").arg(widget->metaObject()->className(), parent->metaObject()->className());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void noTwoCommandsShareAKey() {
        Driver user(false);
        std::map<QString, QString> taken;
        for (const QAction* action : user.window.commands().all())
            for (const QKeySequence& keys : action->shortcuts())
                QVERIFY2(taken.emplace(keys.toString(), action->text()).second, qPrintable(keys.toString()));
    }
};

QTEST_MAIN(TutorialTest)
#include "tutorial_test.moc"
