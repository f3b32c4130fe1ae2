#include "core/npy.h"
#include "network/ir_writer.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/random_network.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

class RandomNetworksTest : public QObject {
    Q_OBJECT

private slots:
    /// STAGESCOPE_RANDOM_NETWORKS says how many, for a longer run.
    void theBlobComputesWhatTheNetworkSays_data() {
        QTest::addColumn<unsigned>("seed");
        const unsigned count = qEnvironmentVariable("STAGESCOPE_RANDOM_NETWORKS", "200").toUInt();
        for (unsigned seed = 1; seed <= count; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void theBlobComputesWhatTheNetworkSays() {
        QFETCH(unsigned, seed);
        const RandomNetwork drawn = randomNetwork(seed);
        if (const std::filesystem::path folder = qgetenv("STAGESCOPE_WRITE_SAMPLES").toStdString(); !folder.empty()) {
            writeIr(drawn.network, folder / (std::to_string(seed) + ".xml"));
            writeNpz(folder / (std::to_string(seed) + ".npz"), drawn.inputs);
        }
        NamedTensors actual;
        QCOMPARE(complaint([&] { actual = blobOutputs(drawn.network, drawn.inputs); }), "");
        const std::string wrong = outputsOffBy(0.03, actual, referenceOutputs(drawn.network, drawn.inputs));
        QVERIFY2(wrong.empty(), (wrong + drawn.recipes).c_str());
    }
};

QTEST_GUILESS_MAIN(RandomNetworksTest)
#include "random_networks_test.moc"
