// What the user adds to a model (notes, breakpoints, switches), and the project that keeps it.
#include "driver.h"

#include "blob/writer.h"
#include "common/language.h"
#include "common/messages.h"
#include "core/npy.h"
#include "gui/widgets/saving.h"
#include "gui/window/document.h"
#include "gui/window/file_types.h"
#include "gui/window/find_model_dialog.h"
#include "gui/window/search_box.h"
#include "gui/window/view_state.h"
#include "network/network.h"
#include "support/ir_builder.h"

#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>
#include <QtEndian>

#include <fstream>
#include <memory>

using namespace stagescope;
using namespace stagescope::gui;
using test::acceptFileDialogs;
using test::Driver;
namespace fs = std::filesystem;

namespace {

fs::path writeModel(const fs::path& folder, unsigned seed = 1) {
    test::IrBuilder net(Precision::FP16, seed);
    net.input("data", {1, 8, 12, 12}).convolution("conv", 8, 3).relu("relu").softmax("prob").output();
    create_directories(folder);
    return net.write(folder);
}

void writeNote(Driver& user, const QString& text) {
    user.press(Qt::Key_M, Qt::ControlModifier);
    user.type(text);
    user.settle();
}

void answer(Driver& user, QMessageBox::StandardButton button) {
    user.window.findChildren<QMessageBox*>().back()->button(button)->click();
    user.settle();
}

fs::path saveProject(Driver& user) {
    const fs::path file = user.folder() / "work/net.stagescope";
    create_directories(file.parent_path());
    user.window.document().saveTo(file);
    user.settle();
    return file;
}

QModelIndex passRow(Driver& user, const QString& pass) {
    const QAbstractItemModel& rows = *user.table("passes").model();
    return rows.match(rows.index(0, 0), Qt::DisplayRole, pass, 1, Qt::MatchEndsWith).value(0);
}

void clickSwitch(Driver& user, const QString& pass) {
    Table& timeline = user.table("passes");
    const QModelIndex box = passRow(user, pass).siblingAtColumn(timeline.model()->columnCount() - 1);
    timeline.scrollTo(box);
    QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.visualRect(box).center());
    user.settle();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void aProjectBringsEverythingBack() {
        Driver user;
        ModelOptions options = MainWindow::sample().model;
        options.compile = {.shaves = 4, .cmxSlices = 4, .rescale = TensorRanges()};
        user.comparer.settings.inputs.seed = 5;
        user.comparer.settings.tolerances.error = 0.07;
        user.launch({options, "hwTiling", "stem/conv", false, Launch::Compare::OnSimulator});
        user.session.select(principalOf(stagesOf(user.session.selection(), user.session.graph())).id());
        user.press(Qt::Key_F9, Qt::ControlModifier);
        writeNote(user, "the first <b>tile");
        for (const char* id : {"view.overlay.3", "view.focus.2", "view.horizontal", "view.zoomOut", "panel.memory"})
            user.command(id);
        user.window.searchBox().setText("engine:hw");
        user.settle();
        const fs::path file = saveProject(user);
        const TensorRanges ranges = *user.session.options().compile.rescale;
        const std::string stage = user.selectedStage()->name;
        const QPointF centre = user.view.visibleArea().center();
        QVERIFY(!user.window.isWindowModified());

        Driver other;
        other.drop(file);
        QCOMPARE(other.window.problem() + other.window.remarks(), "");
        QCOMPARE(other.session.snapshot()->pass, "hwTiling");
        QCOMPARE(other.session.graph().info().resources.shaves, 4);
        QVERIFY(other.session.options().compile.rescale == ranges);
        QVERIFY(other.comparer.result() && other.comparer.settings.inputs.seed == 5);
        QCOMPARE(other.window.panel("compare").findChild<QDoubleSpinBox*>()->value(), 7.0);
        QCOMPARE(other.selectedStage()->name, stage);
        QCOMPARE(other.view.zoom(), user.view.zoom());
        QVERIFY((other.view.visibleArea().center() - centre).manhattanLength() < 2);
        const ProjectView view = other.window.viewState().current();
        QCOMPARE(view.overlay + ' ' + view.focus + ' ' + view.panel + ' ' + view.search,
                 "bytes downstream memory engine:hw");
        QVERIFY(other.view.diagram()->horizontal);
        QVERIFY(other.text("inspector").contains("the first <b>tile"));
        QVERIFY(other.table("breakpoints").toCsv().contains("stem/conv changes"));
        QVERIFY(!other.window.document().modified());
        QCOMPARE(QSettings().value("window/recentFiles").toStringList(), QStringList(file.c_str()));
    }

    void aNameWithADotStillGetsItsSuffix() {
        Driver user;
        const QString stem = fromPath(user.folder() / "net1.1");
        const auto typist = acceptFileDialogs(user);
        QCOMPARE(askWhereToSave(&user.window, stem, {"Blob (*.blob)"}), stem + ".blob");
    }

    void exportedTensorsHaveTheSameKeysInEveryLanguage() {
        const auto english = qScopeGuard([] { useLanguage("en"); });
        useLanguage("ja");
        Driver user;
        user.launch(MainWindow::sample());
        const fs::path file = user.folder() / "tensor.npz";
        const auto typist = acceptFileDialogs(user, fromPath(file));
        user.panel("tensor").findChildren<QPushButton*>().back()->click();
        user.settle();
        const NamedTensors saved = readNpz(file);
        QVERIFY(saved.size() == 2 && saved.contains("reference") && saved.contains("simulator"));
    }

    void aProjectIsNotReplacedUnasked() {
        Driver user;
        user.launch({{writeModel(user.folder())}});
        const fs::path file = user.folder() / "net.v2.stagescope";
        user.window.document().saveTo(file);
        user.settle();
        writeNote(user, "newer");
        const auto typist = acceptFileDialogs(user, "net.v2");
        user.command("file.saveAs");
        QVERIFY(user.window.findChild<QMessageBox*>());
        answer(user, QMessageBox::Cancel);
        QCOMPARE(readProject(file).notes.project, "");
        user.command("file.saveAs");
        answer(user, QMessageBox::Yes);
        QCOMPARE(readProject(file).notes.project, "newer");
    }

    void missingWeightsAreRemarkedOnAndCanBeDropped() {
        Driver user;
        const fs::path model = writeModel(user.folder());
        fs::rename(user.folder() / "model.bin", user.folder() / "elsewhere.bin");
        user.drop(model);
        QVERIFY(user.window.problem().isEmpty() && user.window.remarks().contains("weights are missing"));
        QVERIFY(std::ranges::any_of(user.window.findChildren<QPushButton*>(), [](const QPushButton* button) {
            return button->isVisible() && button->text() == "Choose the weights…";
        }));
        fs::copy(user.folder() / "elsewhere.bin", user.folder() / "longer.bin");
        fs::resize_file(user.folder() / "longer.bin", 9000);
        user.drop(user.folder() / "longer.bin");
        QVERIFY(user.window.remarks().contains("another network"));
        user.drop(user.folder() / "elsewhere.bin");
        QVERIFY(user.session.model().network->hasWeights && user.window.remarks().isEmpty());
    }

    void unsavedNotesAreAskedAbout() {
        Driver user;
        user.launch({{writeModel(user.folder())}});
        writeNote(user, "keep me");
        QVERIFY(user.window.isWindowModified());
        user.command("file.reload");
        QVERIFY(!user.window.close());
        answer(user, QMessageBox::Cancel);
        user.command("file.sample");
        answer(user, QMessageBox::Cancel);
        user.drop(user.folder() / "nowhere.xml");
        answer(user, QMessageBox::Discard);
        QCOMPARE(user.window.workspace().annotations.notes().project, "keep me");

        QVERIFY(!user.window.close());
        const auto typist = acceptFileDialogs(user);
        answer(user, QMessageBox::Save);
        QVERIFY(!user.window.isVisible());
        QCOMPARE(readProject(user.folder() / "model.stagescope").notes.project, "keep me");
    }

    void aSaveThatFailsOrWouldOverwriteKeepsTheWindowOpen() {
        Driver user;
        user.launch({{writeModel(user.folder())}});
        const fs::path file = saveProject(user);
        writeNote(user, "mine");
        last_write_time(file, last_write_time(file) + std::chrono::seconds(5));
        user.command("file.save");
        answer(user, QMessageBox::Cancel);
        QCOMPARE(readProject(file).notes.project, "");

        remove_all(file.parent_path());
        user.window.close();
        answer(user, QMessageBox::Save);
        QVERIFY(user.window.isVisible() && user.window.isWindowModified());
        QVERIFY2(user.window.problem().contains("net.stagescope"), qPrintable(user.window.problem()));
    }

    void notesOutliveACrashButNotADiscard() {
        Driver user;
        const fs::path model = writeModel(user.folder());
        user.launch({.model = {model}, .select = "prob"});
        user.press(Qt::Key_F9, Qt::ControlModifier);
        writeNote(user, "suspect");
        QTRY_VERIFY(QSettings().childGroups().contains("drafts"));
        QTest::qWait(1100);

        MainWindow next;
        const Annotations& annotations = next.workspace().annotations;
        const auto open = [&](const Launch& launch) {
            next.opener().launch(launch);
            next.workspace().activity.waitUntilIdle();
        };
        open({{model}});
        QCOMPARE(annotations.noteOn({NoteSubject::Kind::Layer, "prob"}), "suspect");
        QVERIFY(next.remarks().contains("not saved"));
        next.document().leave([&] { next.opener().launch({MainWindow::sample().model}); });
        next.findChild<QMessageBox*>()->button(QMessageBox::Discard)->click();
        next.workspace().activity.waitUntilIdle();
        QVERIFY(annotations.breakpoints() == Breakpoints());
        open({{model}});
        QVERIFY(annotations.notes() == Notes() && annotations.breakpoints().layers.contains("prob"));
    }

    void aMovedModelIsFoundAgainByItsDigest() {
        Driver user;
        user.launch({{writeModel(user.folder() / "first")}});
        const fs::path file = saveProject(user);
        user.launch({MainWindow::sample().model});
        fs::rename(user.folder() / "first", user.folder() / "second");
        user.drop(file);
        QVERIFY(user.window.problem().contains("first/model.xml"));

        auto& dialog = *user.window.findChild<FindModelDialog*>();
        const auto verdictOn = [&](const fs::path& model) {
            dialog.findChild<QLineEdit*>()->setText(fromPath(model));
            user.settle();
            return dialog.findChildren<QLabel*>().back()->text();
        };
        QVERIFY(verdictOn(MainWindow::sample().model.file).contains("another model"));
        QVERIFY(verdictOn(writeModel(user.folder() / "retrained", 2)).contains("weights differ"));
        QVERIFY(verdictOn(user.folder() / "second/model.xml").contains("same model"));
        dialog.accept();
        user.settle();
        QVERIFY(user.window.problem().isEmpty() && user.window.isWindowModified());
        user.command("file.save");
        QCOMPARE(readProject(file).options.model.file, user.folder() / "second/model.xml");

        user.launch({MainWindow::sample().model});
        writeModel(user.folder() / "second", 3);
        user.drop(file);
        QVERIFY(user.window.remarks().contains("model.bin has changed"));
    }

    void aPassIsSwitchedOffAndOnFromWhereItStands() {
        Driver user;
        user.launch({.model = {writeModel(user.folder())}, .select = "conv"});
        const Snapshots before = user.session.snapshots();
        const int merging = user.session.passIndex("mergeHwStages");
        clickSwitch(user, "mergeHwStages");
        QCOMPARE(user.session.passIndex("mergeHwStages"), -1);
        QCOMPARE(user.session.snapshots()[merging - 1], before[merging - 1]);
        QCOMPARE(user.session.snapshot()->pass, before.back()->pass);
        QCOMPARE(stagesOf(SourceLayer{"relu"}, user.session.graph()).front().typeName(), "Relu");
        QVERIFY(passRow(user, "mergeHwStages").data(Qt::FontRole).value<QFont>().strikeOut());

        user.clickRow("passes", user.rowOfPass("mergeHwStages"));
        user.press(Qt::Key_Space);
        QVERIFY(writeBlob(user.session.graph()) == writeBlob(before.back()->graph));

        user.session.goTo(merging);
        user.command("passes.switchOff");
        QCOMPARE(user.session.snapshot()->pass, before[merging + 1]->pass);
        user.session.select({});
        user.followLink("inspector", "switch on");
        QVERIFY(user.session.options().compile.skippedPasses.empty());
    }

    void hardwareIsSwitchedForOneLayer_data() {
        QTest::addColumn<bool>("whiteList");
        QTest::newRow("no list") << false;
        QTest::newRow("its only entry in the white list") << true;
    }

    void hardwareIsSwitchedForOneLayer() {
        QFETCH(bool, whiteList);
        Driver user;
        Launch launch{.model = {writeModel(user.folder())}, .select = "prob"};
        if (whiteList)
            launch.model.compile.hardwareWhiteList = {"conv"};
        user.launch(launch);
        QVERIFY(!user.window.commands()["passes.hardware"]->isEnabled());
        const auto source = user.session.snapshots().front();
        user.session.select(principalOf(stagesOf(SourceLayer{"conv"}, user.session.graph())).id());
        user.followLink("inspector", "Switch hardware off");
        QVERIFY(user.selectedStage().layer() == "conv" && user.selectedStage().category() == StageCategory::Shave);
        QCOMPARE(user.session.snapshots().front(), source);
        user.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(user.selectedStage().category() == StageCategory::Hardware);
    }

    void breakpointsAreListedAndStopTheRun() {
        Driver user;
        user.launch({MainWindow::sample().model});
        user.panel("breakpoints");
        user.type("type:MyriadXHwOp");
        user.press(Qt::Key_Return);
        QCOMPARE(passRow(user, "hwTiling").data().toString(), "● hwTiling");
        user.press(Qt::Key_F4);
        QCOMPARE(user.session.snapshot()->pass, "hwTiling");

        user.command("passes.first");
        user.clickRow("breakpoints", 0);
        user.press(Qt::Key_F4);
        QCOMPARE(user.session.pass() + 1, user.session.passCount());
        user.table("breakpoints").setFocus();
        user.press(Qt::Key_Delete);
        QCOMPARE(user.table("breakpoints").model()->rowCount(), 0);
    }

    void theHistoryEndsInTheBlobsBytes() {
        Driver user;
        user.launch({{writeModel(user.folder())}, {}, "prob"});
        const std::vector<std::byte> bytes = writeBlob(user.session.graph());
        const QByteArray blob(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        const auto extentShown = [&] {
            const auto match =
                QRegularExpression(R"(([\d,]+) byte\S* from offset 0x(\w+))").match(user.text("inspector"));
            return blob.mid(match.captured(2).toInt(nullptr, 16), match.captured(1).remove(',').toInt());
        };
        user.followLink("inspector", "Find its bytes");
        QVERIFY(user.text("inspector").contains("source added SoftMax"));
        QVERIFY(extentShown().endsWith("\x19\xff\x83\x7f"));
        QCOMPARE(qFromLittleEndian<int>(extentShown().constData() + 4), user.selectedStage()->kind->code);
        QVERIFY(user.text("inspector").remove(' ').contains(extentShown().toHex()));

        const DataRef weights = user.session.graph().dataOf(DataUsage::Const).back();
        user.session.select(weights.id());
        QCOMPARE(extentShown(),
                 QByteArray(reinterpret_cast<const char*>(weights->content.values().bytes()), weights.byteSize()));
    }

    void aFolderIsInputsUnlessItHoldsDumps() {
        const QTemporaryDir folder;
        const QFileInfo dropped(folder.path());
        QVERIFY(!FileTypes::isInput(dropped));
        std::ofstream(toPath(folder.filePath("cat.PNG"))).close();
        QVERIFY(FileTypes::isInput(dropped));
        std::ofstream(toPath(folder.filePath("vpu_graph_00_initial.dot"))).close();
        QVERIFY(!FileTypes::isInput(dropped));
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
