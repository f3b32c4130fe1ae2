// The simulator against outputs that other people took from real devices.
#include "compiler/compilation.h"
#include "core/npy.h"
#include "exec/simulator.h"
#include "network/ir_reader.h"
#include "support/paths.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <fstream>

using namespace stagescope;
namespace fs = std::filesystem;

namespace {

fs::path folderOf(const std::string& name) {
    return test::sharedDir() / "silicon/outputs" / name;
}

std::vector<QStringList> rowsOf(const fs::path& folder) {
    std::ifstream file(folder / "device.tsv");
    std::vector<QStringList> rows;
    for (std::string line; std::getline(file, line);)
        rows.push_back(QString::fromStdString(line).split('\t'));
    return rows;
}

std::vector<float> simulated(const fs::path& model, const NamedTensors& inputs, Precision input, Precision output,
                             Arithmetic arithmetic) {
    Compilation compilation(std::make_shared<Network>(readIr(model)),
                            {.inputPrecisions = {{"", input}}, .outputPrecisions = {{"", output}}});
    return simulate(compilation.runAll()->graph, inputs, {.arithmetic = arithmetic}).begin()->second.floats();
}

/// Probabilities give the logits only up to a common term, so the mean difference is taken out.
double logitDistance(const std::vector<float>& probabilities, const QString& source) {
    double sum = 0, squares = 0, count = 0;
    for (const QStringList& row : rowsOf(folderOf("squeezenet")))
        if (row[0] == source) {
            const double difference = std::log(probabilities.at(row[4].toInt()) / row[5].toDouble());
            sum += difference;
            squares += difference * difference;
            ++count;
        }
    return std::sqrt(squares / count - (sum / count) * (sum / count));
}

} // namespace

class SiliconTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        if (!fs::exists(folderOf("squeezenet")))
            QSKIP("the measurements (../shared) are not beside this checkout");
    }

    void smallNetworksGiveTheDevicesValueAtTheDevicesIndex() {
        for (const std::string name : {"series", "audio", "bare-conv"}) {
            const fs::path model = folderOf(name) / "model.xml";
            std::map<QString, double> device;
            for (const QStringList& row : rowsOf(folderOf(name)))
                device[row[0]] = row[1].toDouble();
            const NamedTensors inputs = readNpz(folderOf(name) / "input.npz");
            const std::vector<float> ours =
                simulated(model, inputs, Precision::FP32, Precision::FP32, Arithmetic::Chip);
            std::vector<float> errors = makeReference()
                                            ->run({std::make_shared<Network>(readIr(model))}, {inputs}, {})
                                            .outputs.begin()
                                            ->second.floats();
            for (std::size_t index = 0; index < errors.size(); ++index)
                errors[index] = std::fabs(errors[index] - ours.at(index));
            const auto worst = std::ranges::max_element(errors) - errors.begin();
            QCOMPARE(static_cast<double>(worst), device.at("index_of_largest_error"));
            QVERIFY(ours[worst] == device.at("device_there"));
        }
    }

    void squeezenetIsCloserThanWithNearestRounding() {
        const fs::path source = test::sharedDir() / "corpus/models/squeezenet1.1";
        const QTemporaryDir scratch;
        const fs::path meanless = scratch.path().toStdString();
        for (const char* file : {"model.xml", "model.bin"})
            std::ofstream(meanless / file, std::ios::binary) << std::ifstream(source / file, std::ios::binary).rdbuf();
        std::fstream(meanless / "model.bin", std::ios::binary | std::ios::in | std::ios::out).write("\0\0\0\0\0", 6);
        const NamedTensors inputs = readNpz(folderOf("squeezenet") / "input.npz");
        for (const auto& [folder, run] : {std::pair(source, "out-2021.4"), std::pair(meanless, "out-2019R2-hddl")}) {
            const fs::path model = folder / "model.xml";
            const double chip =
                logitDistance(simulated(model, inputs, Precision::U8, Precision::FP32, Arithmetic::Chip), run);
            const double nearest =
                logitDistance(simulated(model, inputs, Precision::U8, Precision::FP32, Arithmetic::Nearest), run);
            qInfo("%s: %.4f rms with the chip's arithmetic, %.4f with nearest", run, chip, nearest);
            QCOMPARE_LT(chip, 0.02);
            QCOMPARE_LT(chip, nearest);
        }
    }
};

QTEST_APPLESS_MAIN(SiliconTest)
#include "silicon_test.moc"
