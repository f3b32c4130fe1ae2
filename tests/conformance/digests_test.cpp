#include "blob/writer.h"
#include "compiler/compilation.h"
#include "conformance/random_case.h"
#include "network/ir_reader.h"
#include "support/paths.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace stagescope;

/// Each line of intel_digests.txt has a seed, and the SHA-256 of Intel's blob for it or the word "refused".
class DigestsTest : public QObject {
    Q_OBJECT
private slots:
    void randomNetworksGiveIntelsBytes_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<QByteArray>("expected");
        std::ifstream file(test::sourceDir() / "tests/conformance/intel_digests.txt");
        QVERIFY(file.is_open());
        unsigned seed = 0;
        for (std::string digest; file >> seed >> digest;)
            QTest::addRow("seed %u", seed) << seed << QByteArray::fromStdString(digest);
        QVERIFY(file.eof());
    }

    void randomNetworksGiveIntelsBytes() {
        QFETCH(unsigned, seed);
        QFETCH(QByteArray, expected);
        const conformance::RandomCase randomCase(seed);
        const QTemporaryDir folder;
        const auto network = std::make_shared<Network>(readIr(randomCase.builder().write(folder.path().toStdString())));
        const auto last = Compilation(network, randomCase.options()).runAll();
        QVERIFY2(last->failure.has_value() == (expected == "refused"),
                 last->failure.value_or(Message::literal("it compiles")).text().c_str());
        if (last->failure)
            return;
        const std::vector<std::byte> blob = writeBlob(last->graph);
        const QByteArray bytes(reinterpret_cast<const char*>(blob.data()), std::ssize(blob));
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex(), expected);
    }
};

QTEST_APPLESS_MAIN(DigestsTest)
#include "digests_test.moc"
