#include "compiler/compilation.h"
#include "core/files.h"
#include "firmware_file.h"
#include "protocol/firmware.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "troubles.h"

#include <QTemporaryDir>
#include <QTest>

#include <zip.h>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::usb;
namespace fs = std::filesystem;

namespace {

QByteArray patched(const QByteArray& hex) {
    const QByteArray image = QByteArray::fromHex(hex);
    const Bytes result = patchFirmware(std::as_bytes(std::span(image)));
    return QByteArray(reinterpret_cast<const char*>(result.data()), std::ssize(result)).toHex();
}

void writeWheel(const fs::path& path, const char* entry, const Bytes& content) {
    zip_t* wheel = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    zip_file_add(wheel, entry, zip_source_buffer(wheel, content.data(), content.size(), 0), 0);
    zip_close(wheel);
}

} // namespace

class FirmwareTest : public QObject {
    Q_OBJECT
    const QTemporaryDir temporary;
    const fs::path folder = temporary.path().toStdString();
    const Bytes image = madeUpFirmware(Dialect::Release2021_4);

private slots:
    void optionsGoBeforeTheLastOfTheirAnchors() {
        QCOMPARE(patched("ba78e90070 11 a4 22 ba78e90070 33 a4 44"), "ba78e9007011a422"
                                                                     "98000c207000"
                                                                     "ba78e9007033"
                                                                     "980000208001"
                                                                     "a444");
        QCOMPARE(patched("11 bad0e90070 a4"), "11"
                                              "98000c207000"
                                              "bad0e90070"
                                              "980000208001"
                                              "a4");
        QCOMPARE(patched("11 a4"), "11"
                                   "980000208001"
                                   "a4");
    }

    void theFileDecidesTheDialect() {
        QVERIFY(dialectOf(image) == Dialect::Release2021_4);
        QVERIFY(recognizeFirmware(madeUpFirmware(Dialect::Release2021_4_2)) == Dialect::Release2021_4_2);
        QVERIFY(!recognizeFirmware(packWords(0xa4)));
        QVERIFY(dialectOf(packWords(0xa4)) == Dialect::Release2021_4_2);
    }

    void aFileAWheelAndAFolderGiveTheSameImage() {
        fs::create_directories(folder / "unpacked/libs");
        writeFile(folder / "unpacked/libs/usb-ma248x.mvcmd", image);
        writeWheel(folder / "my wheel (1).whl", "openvino/libs/usb-ma2x8x.mvcmd", image);
        for (const char* name : {"unpacked/libs/usb-ma248x.mvcmd", "my wheel (1).whl", "unpacked"})
            QVERIFY2(readFirmware(folder / name).image == image, name);
    }

    void anythingElseSaysHowToGetIt() {
        writeWheel(folder / "other.whl", "openvino/README", image);
        writeWheel(folder / "cut.whl", "usb-ma2x8x.mvcmd", image);
        fs::resize_file(folder / "cut.whl", 90);
        writeFile(folder / "page.mvcmd", "<html>Not found</html>");
        writeFile(folder / "empty.mvcmd", "");
        writeFile(folder / "picture.png", "\x89PNG \xa4");
        writeWheel(folder / "old.whl", "openvino-2021.3.0.data/usb-ma2x8x.mvcmd", image);
        for (const auto& [name, cause] : {std::pair("other.whl", "holds no firmware"),
                                          {"cut.whl", "cut short"},
                                          {"page.mvcmd", "is not firmware"},
                                          {"empty.mvcmd", "is not firmware"},
                                          {"picture.png", "is not firmware"},
                                          {"old.whl", "OpenVINO 2021.3"}}) {
            const QString refusal = complaint<InputError>([&, file = name] { readFirmware(folder / file); });
            QVERIFY2(refusal.contains(name) && refusal.contains(cause) &&
                         refusal.contains("pip download openvino==2021.4.2"),
                     qPrintable(refusal));
        }
        QVERIFY(complaint<InputError>([&] { readFirmware(folder / "absent"); }).contains("absent"));
    }

    void anInstalledCopyIsFound() {
        const fs::path libraries = folder / "openvino/deployment_tools/inference_engine/lib/intel64";
        fs::create_directories(libraries);
        writeFile(libraries / "usb-ma2x8x.mvcmd", image);
        qputenv("INTEL_OPENVINO_DIR", (folder / "openvino").c_str());
        QCOMPARE(findInstalledFirmware().value().origin, (libraries / "usb-ma2x8x.mvcmd").string());
    }

    void olderFirmwareGetsNoStageThatItMayMisread() {
        const auto refusal = [](const char* type, const Attributes& attributes, Dialect dialect, const char* release) {
            IrBuilder net;
            net.input("data", {1, 2, 4, 4}).then(type, "layer", attributes).output();
            const Graph graph =
                Compilation(std::make_shared<Network>(net.network()), {.asIntel = true}).runAll()->graph;
            return complaint<InputError>([&] { expectReadable(graph, {"file", madeUpFirmware(dialect), release}); });
        };
        const Attributes mvn{{"eps", "0.001"}, {"normalize_variance", "true"}, {"across_channels", "false"}};
        const Attributes round{{"mode", "half_to_even"}};
        QVERIFY(refusal("MVN", mvn, Dialect::Release2021_4, "2021.4").contains("MVN"));
        QCOMPARE(refusal("MVN", mvn, Dialect::Release2021_4_2, ""), "");
        QVERIFY(refusal("Round", round, Dialect::Release2021_4, "").contains("Round"));
        QCOMPARE(refusal("Round", round, Dialect::Release2021_4, "2021.4"), "");
    }

    void eachTroubleHasItsFix() {
        const auto trouble = [](Inaccessible::Reason reason) {
            return diagnose("1.2-", "/dev/bus/usb/001/007", {reason, {}});
        };
        const DeviceInfo denied = trouble(Inaccessible::NoPermission);
        QVERIFY(denied.state == DeviceState::NoPermission);
        QVERIFY(QString::fromStdString(denied.problem.text()).contains("/dev/bus/usb/001/007"));
        QVERIFY(QString::fromStdString(denied.command).contains(R"(ATTR{idProduct}=="2485|f63b", MODE)"));
        QVERIFY(QString::fromStdString(trouble(Inaccessible::NoNode).problem.text())
                    .contains("-v /dev/bus/usb:/dev/bus/usb"));
        QVERIFY(trouble(Inaccessible::Busy).state == DeviceState::InUse);
        const Holding holding("1.2-");
        QVERIFY(trouble(Inaccessible::Busy).state == DeviceState::Connected);
    }
};

QTEST_APPLESS_MAIN(FirmwareTest)
#include "firmware_test.moc"
