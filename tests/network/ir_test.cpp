#include "core/files.h"
#include "exec/target.h"
#include "network/ir/weights.h"
#include "network/ir_reader.h"
#include "network/ir_writer.h"
#include "network/operations.h"
#include "support/blob_results.h"
#include "support/errors.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace stagescope;
using test::IrBuilder;
using Floats = std::vector<float>;

namespace {

QString ports(const char* side, int firstId, const std::vector<Shape>& shapes) {
    QString text;
    for (const Shape& shape : shapes) {
        text += QString("<port id='%1'>").arg(firstId++);
        for (const std::int64_t size : shape)
            text += QString("<dim>%1</dim>").arg(size);
        text += "</port>";
    }
    return QString("<%1>%2</%1>").arg(side, text);
}

/// A layer of an old IR, named after its id.
QString oldLayer(int id, const char* type, const QString& children, int inputs, const std::vector<Shape>& outputs) {
    return QString("<layer id='%1' name='n%1' type='%2' precision='FP32'>%3%4%5</layer>")
        .arg(id)
        .arg(type, children, ports("input", 0, std::vector<Shape>(inputs)), ports("output", inputs, outputs));
}

QString edge(int from, int fromPort, int to, int toPort) {
    return QString("<edge from-layer='%1' from-port='%2' to-layer='%3' to-port='%4'/>")
        .arg(from)
        .arg(fromPort)
        .arg(to)
        .arg(toPort);
}

QString oldIr(int version, const QString& layers, const QString& edges, const QString& rest = {}) {
    return QString("<net version='%1'><layers>%2</layers><edges>%3</edges>%4</net>")
        .arg(version)
        .arg(layers, edges, rest);
}

/// A loop that sums its input's rows from the last to the first, and gives every running total.
IrBuilder::Value addRunningSum(IrBuilder& net, IrBuilder::Value rows) {
    IrBuilder inner(Precision::FP32);
    const auto row = inner.input("row", {1, 2});
    const auto total = inner.input("total", {1, 2});
    row.add("sum", total).output();
    const LayerId result = inner.network().layersOfType("Result")[0];
    const LoopBody body{inner.network(),
                        {{0, row.port().layer, 0, -1, 0, -1}, {1, total.port().layer}},
                        {{0, result, 0, -1, 0, -1}},
                        {{result, total.port().layer}}};
    return net.add({.name = "loop",
                    .type = "TensorIterator",
                    .inputs = {rows.port(), net.constant(Tensor(Precision::FP32, {1, 2})).port()},
                    .body = std::make_shared<LoopBody>(body)});
}

} // namespace

class IrTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const std::filesystem::path folder_ = temporary_.path().toStdString();
    const std::filesystem::path model_ = folder_ / "model.xml";

    /// Writes the network, and gives its XML.
    QString written(const IrBuilder& net) {
        const Tensor xml = readFile(net.write(folder_));
        return QString::fromUtf8(reinterpret_cast<const char*>(xml.bytes()), std::ssize(xml));
    }

    QString sample() {
        IrBuilder net;
        net.input("data", {1, 3, 8, 8}).convolution("conv", 4, 3).relu("relu").output();
        return written(net);
    }

    QString sampleLoop() {
        IrBuilder net(Precision::FP32);
        addRunningSum(net, net.input("rows", {2, 2})).output();
        return written(net);
    }

    Network read(const QString& xml, const ReadOptions& options = {}) {
        writeFile(model_, xml.toStdString());
        return readIr(model_, options);
    }

    void writeWeights(const Floats& values) { writeFile(folder_ / "model.bin", std::as_bytes(std::span(values))); }

    static Shape outputShape(const Network& network) {
        return network.input(network.layer(network.layersOfType("Result").at(0)), 0).shape();
    }

private slots:
    void aWrittenNetworkReadsBackTheSame() {
        for (const Precision precision : {Precision::FP16, Precision::FP32}) {
            IrBuilder net(precision);
            const auto features = net.input("a <&> \"é\"", {1, 3, 9, 9}).convolution("conv", 3, 1).bias("bias");
            const auto top = features.reshape("flat", {1, -1}).then("TopK", "top", {}, {net.integer(3)}, 3).output();
            top.sibling(1).output();
            const Network network = readIr(net.write(folder_));
            const Layer& layer = network.layer(network.layersOfType("TopK").at(0));
            QCOMPARE(layer.sourceLayers, std::vector<std::string>{"top"});
            QVERIFY(layer.outputs[0].precision() == precision);
            QCOMPARE(layer.outputs[1].sourceTensor, "top.1");
            const NamedTensors outputs = test::referenceOutputs(network, net.randomInputs());
            for (const auto& [name, values] : test::referenceOutputs(net.network(), net.randomInputs()))
                QCOMPARE(outputs.at(name).floats(), values.floats());
        }
    }

    void takesOtherShapesAndWeights() {
        const QString xml = sample();
        std::filesystem::rename(folder_ / "model.bin", folder_ / "other.bin");
        VERIFY_FAILS(InputError, read(xml), "model.bin", "No such file");
        QCOMPARE(outputShape(read(xml, {folder_ / "other.bin", {{"data", {2, 3, 5, 6}}}})), Shape({2, 4, 5, 6}));
        VERIFY_FAILS(InputError, read(sample(), {{}, {{"image", {1}}}}), "\"image\"", "data (1,3,8,8)");
        VERIFY_FAILS(InputError, read(sample(), {{}, {{"data", {1, 5, 8, 8}}}}), "layer conv", "1x5x8x8");
    }

    void openDimensionsAskForAShape() {
        const QString xml = sample()
                                .replace("version=\"10\"", "version=\"11\"")
                                .replace("1,3,8,8", "?,3,1..64,-1")
                                .replace("<dim>8<", "<dim>-1<");
        VERIFY_FAILS(InputError, read(xml), "?,3,?,?", "--shape data=");
        QCOMPARE(outputShape(read(xml, {{}, {{"data", {1, 3, 4, 4}}}})), Shape({1, 4, 4, 4}));
    }

    void readsFilesAsEditorsSaveThem() {
        const QString xml = sample().replace("\n", "\r\n").replace("ReLU", "Relu").replace("1,3,8,8", " 1, 3, 8, 8");
        QCOMPARE(read(QChar(QChar::ByteOrderMark) + xml).layersOfType("ReLU").size(), 1);
        const QString wide = QChar(QChar::ByteOrderMark) + xml;
        writeFile(model_, std::as_bytes(std::span(wide.utf16(), wide.size())));
        QCOMPARE(outputShape(readIr(model_)), Shape({1, 4, 8, 8}));
    }

    void badInputNamesTheFileTheLayerAndTheCause() {
        const QString xml = sample();
        const auto with = [&](const QString& from, const QString& to) { return read(QString(xml).replace(from, to)); };
        VERIFY_FAILS(InputError, read(xml.left(700)), "model.xml", "malformed at line");
        VERIFY_FAILS(InputError, read(""), "empty");
        VERIFY_FAILS(InputError, read("<svg/>"), "not an OpenVINO IR");
        VERIFY_FAILS(InputError, with("version=\"10\"", "version=\"12\""), "IR version 12");
        VERIFY_FAILS(InputError, with("to-layer=\"3\"", "to-layer=\"77\""), "from layer conv", "77", "does not exist");
        VERIFY_FAILS(InputError, with("to-layer=\"3\" to-port=\"0\"", "to-layer=\"3\" to-port=\"5\""),
                     "relu has no input port 5");
        VERIFY_FAILS(InputError, with("from-layer=\"0\" from-port=\"0\"", "from-layer=\"3\" from-port=\"1\""), "cycle");
        VERIFY_FAILS(InputError, with("<edge from-layer=\"0\"", "<other from-layer=\"0\""), "no edge", "layer conv");
        VERIFY_FAILS(InputError, with("strides=\"1,1\"", "strides=\"1,x\""), "layer conv", "strides");
        VERIFY_FAILS(InputError, with("1,3,8,8", "1,3,99999999,99999999"), "limit");
        VERIFY_FAILS(InputError, with("1,3,8,8", "1" + QString(",1").repeated(20)), "more axes than the limit");
        VERIFY_FAILS(InputError, with("element_type=\"f16\"", "element_type=\"nf4\""), "\"nf4\" is not supported");
        std::filesystem::resize_file(folder_ / "model.bin", 100);
        VERIFY_FAILS(InputError, read(xml), "layer const0", "model.bin", "truncated");
    }

    void unknownLayersAreReadAndThenAllNamed() {
        const Network network = read(sample().replace("\"Convolution\"", "\"Mystery\"").replace("ReLU", "Riddle"));
        QCOMPARE(outputShape(network), Shape({1, 4, 8, 8}));
        VERIFY_FAILS(CompileError, test::referenceOutputs(network, {{"data", Tensor(Precision::U8, {1, 3, 8, 8})}}),
                     "conv (Mystery)", "relu (Riddle)");
    }

    void aLongChainNeedsNoDeepStack() {
        IrBuilder net;
        auto size = net.integers({0});
        auto value = net.input("data", {1, 1});
        const auto one = net.integers({1});
        for (int link = 0; link < 10'000; ++link) {
            size = size.add("grow" + std::to_string(link), one);
            value = value.relu("relu" + std::to_string(link));
        }
        value.then("Broadcast", "spread", {{"mode", "bidirectional"}}, {size}, 3).output();
        const NamedTensors outputs =
            test::referenceOutputs(readIr(net.write(folder_)), {{"data", Tensor::fromFloats({1, 1}, {2})}});
        QCOMPARE(outputs.at("spread").floats(), Floats(10'000, 2));
    }

    void aLoopSurvivesWritingAndReshaping() {
        const QString xml = sampleLoop();
        const qsizetype body = xml.indexOf("<body>");
        const QString open = xml.left(body) + xml.mid(body).replace("shape=\"1,2\"", "shape=\"1,?\"");
        QVERIFY(open != xml);
        const Tensor rows = Tensor::fromFloats({3, 2}, {1, 2, 10, 20, 100, 200});
        for (const QString& form : {xml, open})
            QCOMPARE(test::referenceOutputs(read(form, {{}, {{"rows", {3, 2}}}}), {{"rows", rows}}).at("loop").floats(),
                     Floats({111, 222, 110, 220, 100, 200}));
    }

    void declaredSizesAreHeldToTheLimit() {
        const QString huge = "<dim>9000000000000000000<", loop = sampleLoop();
        const qsizetype body = loop.indexOf("<body>");
        VERIFY_FAILS(InputError, read(loop.left(body) + loop.mid(body).replace("<dim>1<", huge)), "layer sum", "limit");

        IrBuilder net;
        const auto data = net.input("data", {1, 7});
        data.concat("both", {data}).output();
        const QString xml = written(net).replace("1,7", "1,9000000000000000000");
        std::filesystem::remove(folder_ / "model.bin");
        const QString weighted = QString(xml).replace(
            "</layers>",
            "<layer id='9' name='c' type='Const'><data element_type='f32' shape='1' offset='0' size='4'/>" +
                ports("output", 0, {Shape{1}}) + "</layer></layers>");
        VERIFY_FAILS(InputError, read(weighted, {.weightsOptional = true}), "layer data", "limit");
    }

    void constantsCannotRepeatTheirBytesWithoutEnd() {
        writeWeights(Floats(250'001));
        QString layers;
        for (int id = 0; id < 3000; ++id)
            layers += oldLayer(id, "Const", "<blobs><custom offset='1' size='1000000'/></blobs>", 0, {{250'000}});
        VERIFY_FAILS(InputError, read(oldIr(7, layers, "")), "the same weights again");
    }

    void anOldReshapeTellsWeightsOfAnotherNetwork() {
        const QString xml = oldIr(7,
                                  oldLayer(0, "Input", "", 0, {{1, 6}}) +
                                      oldLayer(1, "Const", "<blobs><custom offset='0' size='8'/></blobs>", 0, {{2}}) +
                                      oldLayer(2, "Reshape", "", 2, {{2, 3}}),
                                  edge(0, 0, 2, 0) + edge(1, 0, 2, 1));
        Floats values{2, -1};
        writeWeights(values);
        QVERIFY(!ir::wantsOtherWeights(read(xml)));
        values.resize(100, 0.25F);
        writeWeights(values);
        QVERIFY(ir::wantsOtherWeights(read(xml)));
        writeWeights(Floats(100, 0.25F));
        VERIFY_FAILS(InputError, read(xml), "layer n2", "no tensor can have", "another network");
    }

    void deepNestingIsRefused() {
        const QString opening = "<layers><layer id='0' name='loop' type='TensorIterator'><body>";
        VERIFY_FAILS(InputError,
                     read("<net version='10'>" + opening.repeated(5000) +
                          QString("</body></layer></layers>").repeated(5000) + "</net>"),
                     "nested deeper");
    }

    void ir2IsRespeltAndItsMeanApplied() {
        writeWeights({1, 10, 5});
        const QString xml = oldIr(
            2,
            oldLayer(0, "input", "", 0, {{1, 1, 1, 4}}) +
                oldLayer(1, "Convolution",
                         "<convolution_data kernel-x='2' kernel-y='1' stride-x='1' stride-y='0' pad-x='1' pad-r='0' "
                         "output='1'/><weights offset='0' size='8'/><biases offset='8' size='4'/>",
                         1, {{1, 1, 1, 4}}) +
                oldLayer(2, "Activation", "<data type='relu'/>", 1, {{1, 1, 1, 4}}) +
                oldLayer(3, "Pooling", "<pooling_data kernel-x='3' kernel-y='1' stride-x='2' pool-method='max'/>", 1,
                         {{1, 1, 1, 2}}),
            edge(0, 0, 1, 0) + edge(1, 1, 2, 0) + edge(2, 1, 3, 0),
            "<pre-process><channel id='0'><mean value='1'/><scale value='2'/></channel></pre-process>");
        const Network network = read(xml);
        const Attributes& convolution = network.layer(network.layersOfType("Convolution").at(0)).attributes;
        QCOMPARE(convolution.text("kernel"), "1,2");
        QCOMPARE(convolution.text("pads_begin"), "0,1");
        QCOMPARE(convolution.text("pads_end"), "0,0");
        const NamedTensors inputs{{"n0", Tensor::fromFloats({1, 1, 1, 4}, {0, 2, 3, 4})}};
        QCOMPARE(test::referenceOutputs(network, inputs).at("n3").floats(), Floats({47, 69}));
        QCOMPARE(outputShape(read(xml, {{}, {{"n0", {1, 1, 1, 6}}}})), Shape({1, 1, 1, 3}));

        writeIr(network, model_);
        QCOMPARE(test::referenceOutputs(readIr(model_), inputs).at("n3").floats(), Floats({47, 69}));
    }

    void anOldLoopGetsParametersAndResults() {
        writeWeights({10, 1, 2, 3});
        const QString loop =
            "<port_map><input external_port_id='0' internal_layer_id='7' internal_port_id='0' axis='1'/>"
            "<input external_port_id='1' internal_layer_id='7' internal_port_id='1'/>"
            "<output external_port_id='2' internal_layer_id='7' internal_port_id='2' axis='1'/></port_map>"
            "<back_edges>" +
            edge(7, 2, 7, 1) + "</back_edges><body><layers>" +
            oldLayer(7, "Eltwise", "<data operation=''/>", 2, {{1, 1}}) + "</layers></body>";
        const Network network =
            read(oldIr(6,
                       oldLayer(0, "Input", "", 0, {{1, 3}}) +
                           oldLayer(1, "Const", "<blobs><custom offset='0' size='4'/></blobs>", 0, {{1, 1}}) +
                           oldLayer(2, "TensorIterator", loop, 2, {{1, 3}}),
                       edge(0, 0, 2, 0) + edge(1, 0, 2, 1),
                       "<pre-process reference-layer-name='n0'><channel><mean offset='4' "
                       "size='4'/></channel><channel><mean offset='8' "
                       "size='4'/></channel><channel><mean offset='12' size='4'/></channel></pre-process>"));
        QCOMPARE(test::referenceOutputs(network, {{"n0", Tensor::fromFloats({1, 3}, {2, 4, 6})}}).at("n2").floats(),
                 Floats({11, 13, 16}));
    }

    void corpusShapesAreInferredAsDeclared() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& entry : std::filesystem::directory_iterator(test::sharedDir() / "corpus/models")) {
            const Network network = readIr(entry.path() / "model.xml");
            QFile file(entry.path() / "model.xml");
            QVERIFY(file.open(QFile::ReadOnly));
            std::map<std::string, Shape> declared;
            std::string name;
            bool inOutput = false;
            for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
                if (xml.isStartElement() && xml.name() == u"layer")
                    name = xml.attributes().value("name").toString().toStdString();
                else if (xml.name() == u"output")
                    inOutput = xml.isStartElement();
                else if (inOutput && xml.name() == u"dim")
                    declared[name].push_back(xml.readElementText().toLongLong());
            }
            for (const LayerId id : network.layers()) {
                Shape sizes;
                for (const Port& port : network.layer(id).outputs)
                    sizes.insert(sizes.end(), port.shape().begin(), port.shape().end());
                QVERIFY2(isKnownLayerType(network.layer(id)) && sizes == declared[network.layer(id).name],
                         network.layer(id).name.c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(IrTest)
#include "ir_test.moc"
