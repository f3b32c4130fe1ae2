#include "blob/older_releases.h"
#include "stages/table.h"

#include <QTest>

#include <cstring>

using namespace stagescope;

namespace {

using Words = std::vector<std::int32_t>;

struct Modern {
    Words parameters;
    /// The place that each buffer had in the old stage.
    Words buffers;
};

/// `constants` are the places of the buffers that lie in the blob.
Modern modernised(const char* type, const Words& parameters, int buffers, const Words& constants = {}) {
    blob::StageRecord record{.code = findStageType(type)->code, .parameters = std::as_bytes(std::span(parameters))};
    for (int place = 0; place < buffers; ++place)
        record.buffers.push_back({.placement = {.location = Location::BSS, .offset = place}});
    for (const int place : constants)
        record.buffers.at(place).placement.location = Location::Blob;
    std::vector<std::byte> storage;
    const blob::StageRecord stage = blob::modernised(record, true, storage).value();
    Modern modern{Words(stage.parameters.size() / sizeof(std::int32_t))};
    if (!stage.parameters.empty())
        std::memcpy(modern.parameters.data(), stage.parameters.data(), stage.parameters.size());
    for (const blob::Buffer& buffer : stage.buffers)
        modern.buffers.push_back(buffer.placement.offset);
    return modern;
}

} // namespace

class OlderReleasesTest : public QObject {
    Q_OBJECT
private slots:
    void topKOf2019HadItsCountThirdAndBothOutputs() {
        const Modern stage = modernised("TopK", {2, 0, 1}, 4, {2});
        QCOMPARE(stage.parameters, (Words{2, 0, 1, 1, 1}));
        QCOMPARE(stage.buffers, (Words{0, 2, 1, 3}));
        QCOMPARE(modernised("TopK", {2, 0, 1, 1, 1}, 4, {1}).buffers, (Words{0, 1, 2, 3}));
    }

    void aCellsOutputsAreCountedWithoutItsScratch() {
        QCOMPARE(modernised("LSTMCell", {1, 1, 1}, 7).parameters, (Words{1, 1, 1, 1, 2}));
        QCOMPARE(modernised("LSTMCell", {1, 9, 1, 0}, 7).parameters, (Words{1, 9, 1, 0, 1}));
        QCOMPARE(modernised("LSTMCell", {1, 9, 1, 1}, 9).parameters, (Words{1, 9, 1, 1, 3}));
    }

    void biasesAndIdleDilationsGo() {
        const Modern stage = modernised("Deconvolution", {4, 4, 2, 2, 1, 1, 1, 1}, 5, {2, 4});
        QCOMPARE(stage.parameters, (Words{4, 4, 2, 2, 1, 1}));
        QCOMPARE(stage.buffers, (Words{0, 1, 2, 3}));
        QCOMPARE(modernised("FC", {}, 4, {2, 3}).buffers, (Words{0, 1, 2}));
        // With eight words it cannot be read as today's stage, and so stays opaque.
        QCOMPARE(modernised("Deconvolution", {4, 4, 2, 2, 1, 1, 2, 2}, 4, {2, 3}).parameters.size(), 8);
    }
};

QTEST_APPLESS_MAIN(OlderReleasesTest)
#include "older_releases_test.moc"
