#include "driver.h"

#include "driver/gains.h"
#include "driver/optimizing.h"
#include "gui/panels/choices_dialog.h"
#include "gui/plots/timeline.h"
#include "gui/widgets/paired_bars.h"
#include "gui/window/document.h"
#include "gui/window/options_dialog.h"
#include "mobile_net.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace stagescope;
using namespace stagescope::gui;
using test::Driver;

namespace {

Launch optimizedNetwork(const Driver& user) {
    return {.model = {.file = test::writeMobileNet(user.folder(), 96, 2), .compile = {.optimize = true}}};
}

Table& tableNamed(Driver& user, const QString& name) {
    const QList<Table*> tables = user.panel("gains").findChildren<Table*>();
    return **std::ranges::find(tables, name, &Table::accessibleName);
}

double sumOf(const Table& table, int column) {
    double sum = 0;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        sum += table.model()->index(row, column).data(Qt::UserRole).toDouble();
    return sum;
}

void clickCell(Driver& user, Table& table, int row, int column) {
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
    user.settle();
}

} // namespace

class GainsTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyOptimisesAndShowsTheGains() {
        Driver user;
        Launch launch = optimizedNetwork(user);
        launch.model.compile = {.asIntel = true};
        user.launch(launch);
        QCOMPARE(&user.window.panel("profile"), &user.window.panel("timeline"));
        user.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(user.session.options().compile.optimize && !user.session.options().compile.asIntel);
        QVERIFY(user.window.commands()["passes.optimize"]->isChecked());
        Panel& panel = user.window.panel("profile");
        QCOMPARE(&panel, &user.window.panel("gains"));
        QVERIFY(panel.isVisible());
        QCOMPARE(panel.hint(), "");
        QVERIFY2(user.verdict().contains("× the plain blob's"), qPrintable(user.verdict()));

        user.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!user.session.options().compile.optimize && !user.window.workspace().gains.gains());
        user.clickButton(panel, "Optimise");
        QCOMPARE(panel.hint(), "");
    }

    void bothSidesAreThoseOfTheTwoCompilations() {
        Driver user;
        user.launch(optimizedNetwork(user));
        Job plainJob = openJob({{user.session.options().file}});
        runPasses(plainJob);
        const Prediction plain = predictTime(plainJob.snapshots.back()->graph);
        const Prediction optimized = predictTime(user.session.graph());
        QVERIFY(optimized.deviceMs < plain.deviceMs);
        Panel& panel = user.panel("gains");
        QCOMPARE(panel.findChild<PairedFigure*>()->accessibleDescription(),
                 QString("Plain: %1. Optimised: %2.").arg(Wording::fps(plain), Wording::fps(optimized)));
        for (const char* name : {"Time by cause", "Gains by layer"}) {
            QVERIFY(std::abs(sumOf(tableNamed(user, name), 2) - optimized.deviceMs) < 1e-6);
            QVERIFY(std::abs(sumOf(tableNamed(user, name), 3) - (plain.deviceMs - optimized.deviceMs)) < 1e-6);
        }
        const std::vector<Track>& tracks = panel.findChild<Timeline*>()->tracks();
        QVERIFY(std::abs(tracks.front().slices.back().time.end - plain.deviceMs) < 1e-6);
        QVERIFY(std::abs(tracks[tracks.size() / 2].slices.back().time.end - optimized.deviceMs) < 1e-6);

        Table& layers = tableNamed(user, "Gains by layer");
        clickCell(user, layers, 0, 0);
        QCOMPARE(user.session.selection(),
                 Item(SourceLayer{layers.model()->index(0, 0).data().toString().toStdString()}));
        user.clickButton(panel, "Both graphs");
        QCOMPARE(user.window.graph().secondView()->diagram()->snapshot->graph.stageCount(),
                 plainJob.snapshots.back()->graph.stageCount());
        const GraphView& second = *user.window.graph().secondView();
        for (const StageRef stage : second.diagram()->snapshot->graph.stages())
            if (const Node* node = second.diagram()->nodeOf(stage.id());
                node != nullptr && node->kind == Node::Kind::Stage && plain.find(stage.id()) != nullptr &&
                plain.find(stage.id())->microseconds > 0)
                QCOMPARE(second.overlay().marks.at(node - second.diagram()->nodes.data()).time,
                         "≈" + Wording::milliseconds(plain.find(stage.id())->microseconds / 1000));
        QVERIFY(std::ranges::any_of(second.overlay().marks, [](const Mark& mark) { return !mark.time.isEmpty(); }));
        user.clickButton(panel, "Both graphs");
        QVERIFY(user.window.graph().secondView() == nullptr);
    }

    void anOptimisationHasItsGainAndASwitch() {
        Driver user;
        user.launch(optimizedNetwork(user));
        Table& passes = tableNamed(user, "Optimisations");
        const QString pass = passes.model()->index(0, 0).data().toString();
        const QString gain = describeGain(*user.session.snapshots().at(user.session.passIndex(pass.toStdString())));
        QVERIFY(gain.contains(" ms saved in "));
        QVERIFY(user.table("passes").model()->index(user.rowOfPass(pass) + 1, 0).data().toString().endsWith(gain));

        clickCell(user, passes, 0, 2);
        QCOMPARE(user.session.passIndex(pass.toStdString()), -1);
        const int last = passes.model()->rowCount() - 1;
        QCOMPARE(passes.model()->index(last, 0).data().toString(), pass);
        passes.scrollToBottom();
        clickCell(user, passes, last, 2);
        QVERIFY(user.session.passIndex(pass.toStdString()) >= 0);
    }

    void choicesOutlastOptimisingButLeaveTheCommandLine() {
        const Choices chosen{{"conv", {{"group-size", 8}}}};
        OptionsDialog dialog({.file = "model.xml", .compile = {.optimize = true, .choices = chosen}},
                             {.sources = {"my cat.png"}}, nullptr);
        const QPlainTextEdit& line = *dialog.findChildren<QPlainTextEdit*>().back();
        QVERIFY2(line.toPlainText().contains("--optimize --choose"), qPrintable(line.toPlainText()));
        dialog.findChild<QCheckBox*>("--optimize")->setChecked(false);
        QCOMPARE(line.toPlainText(), "stagescope-cli compile model.xml -o model.blob --input 'my cat.png'");
        QCOMPARE(dialog.options().compile.choices, chosen);
    }

    void aChoiceIsChangedInTheInspectorAndSaved() {
        Driver user;
        user.launch(optimizedNetwork(user));
        const Choices searched = choicesOf(user.session.snapshots());
        const std::string knob = "group-size";
        const auto grouped =
            std::ranges::find_if(searched, [&](const auto& each) { return each.second.contains(knob); });
        QVERIFY(grouped != searched.end());
        const std::string& layer = grouped->first;
        const int value = grouped->second.at(knob);
        user.session.select(SourceLayer{layer});
        user.followLink("inspector", qs(knob) + " = " + QString::number(value));
        auto* dialog = user.window.findChild<ChoicesDialog*>();
        auto* box = dialog->findChild<QSpinBox*>(qs(knob));
        QCOMPARE(box->value(), value);
        const int other = value == 16 ? 8 : 16;
        box->setValue(other);
        dialog->accept();
        user.reactivate();
        const Choices chosen{{layer, {{knob, other}}}};
        QCOMPARE(user.session.options().compile.choices, chosen);
        QVERIFY2(user.text("inspector").contains(qs(knob) + " = " + QString::number(other) + " · your choice"),
                 qPrintable(user.text("inspector")));

        const Choices taken = choicesOf(user.session.snapshots());
        const std::filesystem::path project = user.folder() / "chosen.stagescope";
        user.window.document().saveTo(project);
        user.settle();
        QVERIFY(!user.window.document().modified());
        QCOMPARE(openProject(project, {}).project.options.model.savedChoices, taken);
        user.launch(test::sampleAt());
        user.window.opener().openFile(project.c_str());
        user.settle();
        QCOMPARE(user.session.options().compile.choices, chosen);
        QCOMPARE(choicesOf(user.session.snapshots()), taken);
        QVERIFY(!user.window.document().modified());
    }
};

QTEST_MAIN(GainsTest)
#include "gains_test.moc"
