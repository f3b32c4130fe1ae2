#include "driver.h"

#include "blob/writer.h"
#include "core/files.h"
#include "support/branching_network.h"
#include "support/dump_writer.h"
#include "support/older_blob.h"

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

class SourcesTest : public QObject {
    Q_OBJECT
    const test::BranchingNetwork sample{{.inputPrecisions = {{"", Precision::U8}}, .shaves = 5, .cmxSlices = 5}};

    static void showEveryPanel(Driver& user) {
        for (const QString& id : MainWindow::panelIds()) {
            user.window.showPanel(id);
            for (const StageRef stage : user.session.graph().stages())
                if (stage.category() == StageCategory::Hardware || stage.host())
                    user.session.select(stage.id());
            user.settle();
            QCOMPARE(id + user.window.problem(), id);
        }
    }

private slots:
    void aBlobsIrBringsItsPassesBack() {
        Driver user;
        writeFile(user.folder() / "camera.blob", writeBlob(sample.graph));
        user.drop(user.folder() / "camera.blob");
        QVERIFY(user.window.commands()["file.openIr"]->isEnabled());
        user.launch({{.file = user.folder() / "camera.blob", .ir = sample.net.write(user.folder())}});
        QVERIFY2(user.window.remarks().contains("byte for byte"), qPrintable(user.window.remarks()));
        QCOMPARE(user.session.options().compile.shaves, 5);
        QVERIFY(user.session.passIndex("hwTiling") >= 0);
    }

    void anotherProgramStaysABlobWithItsFirstDifferenceSelected() {
        Driver user;
        writeFile(user.folder() / "camera.blob", writeBlob(sample.graph));
        user.launch({{.file = user.folder() / "camera.blob",
                      .means = {{"", {1, 2, 3}}},
                      .ir = sample.net.write(user.folder())}});
        QVERIFY2(user.window.remarks().contains("different programs"), qPrintable(user.window.remarks()));
        QCOMPARE(user.session.passCount(), 1);
        QVERIFY(!isNothing(user.session.selection()));
        QVERIFY(!stagesOf(SourceLayer{"prob"}, user.session.graph()).empty());
    }

    void anOlderBlobSaysWhatIsMissing() {
        Driver user;
        writeFile(user.folder() / "old.blob", test::inOlderFormat(writeBlob(sample.graph), 4));
        user.drop(user.folder() / "old.blob");
        QVERIFY2(user.window.remarks().contains("4.0"), qPrintable(user.window.remarks()));
        QVERIFY(user.text("inspector").contains("4.0"));
        showEveryPanel(user);
    }

    void aModelTakesThePlaceOfABlob() {
        Driver user;
        writeFile(user.folder() / "camera.blob", writeBlob(sample.graph));
        user.drop(user.folder() / "camera.blob");
        // Whoever watches a table may read it once more before it is reset.
        const QAbstractItemModel& passes = *user.table("passes").model();
        const QString name = qs(user.session.snapshot()->pass);
        QStringList lastRead;
        const QObject watcher;
        connect(&passes, &QAbstractItemModel::modelAboutToBeReset, &watcher,
                [&] { lastRead << passes.index(0, 0).data().toString(); });
        user.drop(sample.net.write(user.folder()));
        QCOMPARE(lastRead.value(0), name);
        QVERIFY(user.rowOfPass("hwTiling") >= 0);
    }

    void everyPanelShowsDumps() {
        Driver user;
        Compilation compilation(std::make_shared<Network>(sample.net.network()), {});
        compilation.runAll();
        test::writeDumps(compilation.snapshots(), user.folder() / "dumps");
        user.drop(user.folder() / "dumps");
        QCOMPARE(user.session.snapshot()->pass, "final");
        showEveryPanel(user);
        user.session.goTo(user.session.passIndex("hwTiling"));
        user.settle();
        showEveryPanel(user);
    }
};

QTEST_MAIN(SourcesTest)
#include "sources_test.moc"
