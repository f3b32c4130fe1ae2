#include "support/paths.h"
#include "support/process.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace stagescope;

class ProgramTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder;
    const QString sample = (test::sourceDir() / "resources/samples/overflow.xml").c_str();

    struct Shot {
        int status;
        QString errors;
        QImage picture;
    };

    Shot shoot(const QStringList& arguments) {
        const QString path = folder.filePath("window.png");
        QFile::remove(path);
        const QString program = (test::binaryDir() / "bin/stagescope").c_str();
        const test::Outcome run = test::runProgram(QStringList{program, "--screenshot", path} + arguments,
                                                   folder.path(), {"XDG_CONFIG_HOME=" + folder.path()});
        return {run.status, run.err, QImage(path)};
    }

    static int pixelsOf(const QImage& picture, QRgb colour) {
        const QImage plain = picture.convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(plain.constBits());
        return static_cast<int>(std::count(pixels, pixels + plain.sizeInBytes() / sizeof(QRgb), colour));
    }

private slots:
    void theScreenshotWaitsForTheComparison() {
        const QRgb alarm = qRgb(0xc6, 0x28, 0x17);
        const Shot compared = shoot({});
        QCOMPARE(compared.status, 0);
        QVERIFY(pixelsOf(compared.picture, alarm) > 300);
        const Shot plain = shoot({sample, "--pass", "hwTiling", "--select", "stem/conv", "--panel", "changes"});
        QCOMPARE(plain.status, 0);
        QCOMPARE(plain.picture.width(), 1366);
        QCOMPARE(pixelsOf(plain.picture, alarm), 0);
    }

    void withoutADisplayItHelpsOrSaysSo() {
        const auto run = [](const QString& argument) {
            return test::runProgram({(test::binaryDir() / "bin/stagescope").c_str(), argument}, ".",
                                    {"DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM="});
        };
        QVERIFY(run("--help").out.contains("--screenshot"));
        QVERIFY(run("--version").out.startsWith("stagescope "));
        const test::Outcome opened = run(sample);
        QVERIFY2(opened.status == 2 && opened.err.contains("no display"), qPrintable(opened.err));
    }

    void optimisingIsNotSilentlyIgnored() {
        const Shot shot = shoot({sample, "--optimize", "--as-intel"});
        QVERIFY2(shot.status == 2 && shot.errors.contains("--optimize has no effect"), qPrintable(shot.errors));
    }

    void wrongUsageIsNamed_data() {
        QTest::addColumn<QStringList>("arguments");
        for (const char* flag : {"--pass", "--select", "--panel", "--on", "--input", "--shaves"})
            QTest::newRow(flag) << QStringList{sample, flag, "nonsense"};
        QTest::newRow("file") << QStringList{"nonsense.xml"};
        QTest::newRow("flag") << QStringList{"--nonsense"};
    }

    void wrongUsageIsNamed() {
        QFETCH(QStringList, arguments);
        const Shot shot = shoot(arguments);
        QCOMPARE(shot.status, 2);
        QVERIFY2(shot.errors.contains("nonsense"), qPrintable(shot.errors));
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
