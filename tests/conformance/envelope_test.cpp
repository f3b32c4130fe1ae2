// The envelope holds all that Intel's compiler emits and nothing else, and the pass refuses what lies outside it.
#include "blob/reader.h"
#include "compiler/optimize/envelope.h"
#include "conformance/random_backbone.h"
#include "conformance/random_case.h"
#include "core/files.h"
#include "network/ir_reader.h"
#include "stages/hardware.h"
#include "support/compiling.h"
#include "support/paths.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

/// Every kind of window and activation, with channels that bring out each mode.
void addPlainLayers(IrBuilder& net, std::int64_t inputs) {
    int count = 0;
    const auto name = [&] { return "layer" + std::to_string(++count); };
    const auto addEndings = [&](const std::function<IrBuilder::Value()>& make, bool pooled = false) {
        for (const IrBuilder::Value value :
             {make(), make().relu(name()), make().then("Clamp", name(), {{"min", "0"}, {"max", "6"}}),
              make().then("PReLU", name(), {}, {net.constant(Tensor::fromFloats({1}, {0.125F}))})})
            (pooled ? value.maxPool(name(), 2, 2) : value).output();
    };
    const IrBuilder::Value x = net.input("x", {1, inputs, 12, 12});
    for (const std::int64_t outputs : {8, 32, 64, 128, 256})
        for (const std::int64_t kernel : {1, 3})
            for (const char* stride : {"1,1", "2,2"}) {
                x.convolution(name(), outputs, kernel, {{"strides", stride}}).output();
                x.convolution(name(), outputs, 3, {{"strides", stride}, {"pads_begin", "0,0"}, {"pads_end", "0,0"}})
                    .output();
                x.convolution(name(), outputs, 3).maxPool(name(), 2, 2).output();
            }
    for (const bool biased : {false, true}) {
        const auto ended = [&](IrBuilder::Value value) { return biased ? value.bias(name()) : value; };
        addEndings([&] { return ended(x.convolution(name(), 16, 3)); });
        addEndings([&] { return ended(x.reshape(name(), {1, inputs * 144}).fullyConnected(name(), 16)); });
        addEndings([&] { return ended(x.convolution(name(), 16, 3)); }, true);
    }
    for (const std::int64_t stride : {1, 2}) {
        addEndings([&] { return x.maxPool(name(), 2, stride); });
        addEndings([&] { return x.averagePool(name(), 2, stride); });
        x.maxPool(name(), 3, stride, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}}).output();
        x.maxPool(name(), 1, stride).output();
        x.averagePool(name(), 5, stride, {{"pads_begin", "2,2"}, {"pads_end", "2,2"}}).output();
    }
}

/// Tensors that are cut and joined along the width, in CMX.
void addWideLayers(IrBuilder& net) {
    const IrBuilder::Value x = net.input("x", {1, 8, 6, 640}).convolution("first", 8, 1);
    x.convolution("wide", 8, 3).convolution("second", 8, 1).output();
    const IrBuilder::Value y = net.input("y", {1, 8, 16, 32}).convolution("whole", 8, 1);
    const IrBuilder::Value left = y.then("Split", "halves", {{"num_splits", "2"}}, {net.integer(3)});
    const IrBuilder::Value pooled =
        left.sibling(1).maxPool("pooled", 3, 1, {{"pads_begin", "1,1"}, {"pads_end", "1,1"}});
    left.convolution("left", 8, 1).concat("joined", {pooled}, 3).convolution("last", 8, 1).output();
}

/// Has a pass damage each hardware stage just before the check, and gives the failure.
QString failureAfter(void (*damage)(PassContext&)) {
    IrBuilder net;
    net.input("x", {1, 16, 8, 8}).convolution("conv", 16, 3).output();
    const Pass pass{.name = "damage", .run = damage, .after = "hwFinalization"};
    const auto last = lastSnapshot(net.network(), {.optimize = true, .addedPasses = {&pass}});
    return last->failure ? QString::fromStdString(last->pass + ": " + last->failure->text()) : QString();
}

template <auto Member, auto Value>
void setInDescriptor(PassContext& context) {
    for (const StageRef stage : context.graph.stagesOf(stages::MyriadXHwOp)) {
        auto params = stage.params<stages::HardwareParams>();
        params.descriptors.front().*Member = Value;
        context.edit.because(Message::literal("a test"), {stage});
        context.edit.setParams(stage, params);
    }
}

} // namespace

class EnvelopeTest : public QObject {
    Q_OBJECT

    Forms seen;
    std::set<std::string> breaches;

    void note(const Graph& graph) {
        for (const StageRef stage : graph.stages()) {
            seen.merge(formsOf(stage));
            for (const Message& breach : breachesOfEnvelope(stage))
                breaches.insert(breach.text());
        }
    }

    void noteAsIntel(const Network& network, CompileOptions options) {
        options.asIntel = true;
        if (const auto last = lastSnapshot(network, options); !last->failure)
            note(last->graph);
    }

    void verifyNoBreach() {
        const auto found = std::exchange(breaches, {});
        QVERIFY2(found.empty(), found.empty() ? "" : found.begin()->c_str());
    }

private slots:
    void smallNetworksStayInsideAsIntel() {
        for (const std::int64_t inputs : {1, 3, 16, 128})
            for (const bool scaled : {false, true}) {
                IrBuilder net;
                addPlainLayers(net, inputs);
                noteAsIntel(net.network(), {.analyzeWeights = scaled});
            }
        IrBuilder wide;
        addWideLayers(wide);
        IrBuilder paired;
        const IrBuilder::Value x = paired.input("x", {1, 8, 8, 8}).relu("start");
        const IrBuilder::Value picked =
            x.then("Gather", "picked", {}, {paired.integers({7, 6, 5, 4, 3, 2, 1, 0}), paired.integer(1)});
        x.convolution("beside", 8, 3).add("both", picked).output();
        noteAsIntel(paired.network(), {});
        noteAsIntel(wide.network(), {});
        for (unsigned seed = 0; seed < 60; ++seed) {
            const conformance::RandomCase random(seed);
            noteAsIntel(random.builder().network(), random.options());
            IrBuilder net;
            conformance::addRandomBackbone(net, seed);
            noteAsIntel(net.network(), {});
        }
        verifyNoBreach();
    }

    void intelsBlobsStayInside() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& entry : fs::directory_iterator(sharedDir() / "corpus/models"))
            if (const fs::path blob = entry.path() / "intel.blob"; fs::exists(blob))
                note(readBlob(readFile(blob), "intel"));
        for (const auto& entry : fs::directory_iterator(sharedDir() / "silicon/xml"))
            noteAsIntel(readIr(entry.path(), {.weightsOptional = true}), {});
        verifyNoBreach();
    }

    void everyFormWasSeen() {
        SKIP_WITHOUT_CORPUS();
        if (qEnvironmentVariableIsSet("STAGESCOPE_UPDATE_DOCS")) {
            std::string rows;
            for (const std::string& form : seen)
                rows += "        \"" + form + "\",\n";
            const fs::path file = sourceDir() / "engine/compiler/optimize/intels_forms.cpp";
            const Tensor old = readFile(file);
            std::string text(reinterpret_cast<const char*>(old.bytes()), old.byteSize());
            const std::size_t start = text.find("forms{\n") + std::size("forms{");
            writeFile(file, text.replace(start, text.rfind("    };") - start, rows));
        }
        for (const std::string& form : intelsForms())
            QVERIFY2(seen.contains(form), form.c_str());
    }

    void thePassRefusesWhatIsOutside() {
        using stages::HwDescriptor;
        QCOMPARE(failureAfter([](PassContext&) {}), "");
        QVERIFY(failureAfter(setInDescriptor<&HwDescriptor::reuseData, true>).contains("reuses what it has loaded"));
        QVERIFY(failureAfter(setInDescriptor<&HwDescriptor::outputCount, 264>).contains("more output channels"));
        QVERIFY(failureAfter(setInDescriptor<&HwDescriptor::kernelX, 17>).startsWith("checkEnvelope: "));
    }
};

QTEST_APPLESS_MAIN(EnvelopeTest)
#include "envelope_test.moc"
