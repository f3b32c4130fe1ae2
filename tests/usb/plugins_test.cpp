#include "common/plugins.h"
#include "core/files.h"
#include "driver/targets.h"
#include "support/errors.h"
#include "support/paths.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

class PluginsTest : public QObject {
    Q_OBJECT
    const QTemporaryDir temporary;
    std::optional<Plugins> plugins;

private slots:
    void initTestCase() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, temporary.path());
        const fs::path folder = temporary.path().toStdString();
        fs::copy(binaryDir() / "tests/faulty-plugins", folder);
        writeFile(folder / "junk.so", "not a library");
        writeFile(folder / "README", "not even meant as one");
        plugins.emplace(temporary.path());
    }

    void theUsbPluginIsFoundBesideTheProgram() {
        QVERIFY(Plugins::installed().problems().empty());
        QVERIFY(std::ranges::count(Plugins::installed().targetNames(), "usb") == 1);
    }

    void anUnknownTargetIsRefusedWithTheKnownOnes() {
        extendDriver();
        const TargetOptions unknown{.name = "gpu"};
        VERIFY_FAILS(InputError, expectTargetExists(unknown), "gpu", "reference, simulator, usb");
        VERIFY_FAILS(InputError, makeTarget(unknown), "gpu", "reference, simulator, usb");
        QCOMPARE(complaint<InputError>([] { expectTargetExists({}); }), "");
    }

    void whatCannotBeLoadedIsReported() {
        QVERIFY(plugins->targetNames() == std::vector<std::string>{"faulty"});
        QCOMPARE(plugins->problems().size(), 2U);
        const QString refusal = complaint<InputError>([&] { plugins->makeTarget("usb"); });
        QVERIFY2(refusal.contains("junk.so is not a plugin") &&
                     refusal.contains("built for org.stagescope.TargetPlugin/0"),
                 qPrintable(refusal));
    }

    void whatAPluginThrowsBecomesAnError() {
        QCOMPARE(complaint<DeviceError>([&] { plugins->devices("faulty"); }), "The plugin faulty failed: out of order");
        const auto target = plugins->makeTarget("faulty");
        QVERIFY(complaint<DeviceError>([&] { target->run({}, {}, {}); }).contains("gave no reason"));
        QVERIFY(!complaint<Cancelled>([&] { target->status({}); }).isEmpty());
    }

    void theSavedFirmwareStandsInForTheOption() {
        saveFirmware("/saved.whl");
        QVERIFY(complaint([&] { plugins->reset("faulty", {}); }).endsWith("/saved.whl"));
        QVERIFY(complaint([&] { plugins->reset("faulty", {.firmware = "/given.whl"}); }).endsWith("/given.whl"));
    }
};

QTEST_GUILESS_MAIN(PluginsTest)
#include "plugins_test.moc"
