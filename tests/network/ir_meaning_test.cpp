// What the reader makes of an If, and of attributes that it does not know or that have several spellings.

#include "core/files.h"
#include "network/executor.h"
#include "network/ir_reader.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;

namespace {

using Floats = std::vector<float>;

/// Input ports count from 0, and the output follows them.
QString layer(int id, const QString& type, int inputs, const QString& data = {}, const QString& inside = {}) {
    QString ports;
    for (int port = 0; port < inputs; ++port)
        ports += QString("<port id='%1'/>").arg(port);
    const QString output = type == "Result" ? "" : QString("<port id='%1' precision='FP32'/>").arg(inputs);
    return QString("<layer id='%1' name='n%1' type='%2' version='opset8'><data "
                   "%3/><input>%4</input><output>%5</output>%6</layer>")
        .arg(QString::number(id), type, data, ports, output, inside);
}

QString input(int id, const QString& shape, const QString& type = "f32") {
    return layer(id, "Parameter", 0, QString("shape='%1' element_type='%2'").arg(shape, type));
}

/// Each edge is a layer, its output port, a layer and its input port.
QString graph(const QString& layers, std::initializer_list<std::array<int, 4>> edges) {
    QString text = "<layers>" + layers + "</layers><edges>";
    for (const auto& [from, output, to, port] : edges)
        text += QString("<edge from-layer='%1' from-port='%2' to-layer='%3' to-port='%4'/>")
                    .arg(from)
                    .arg(output)
                    .arg(to)
                    .arg(port);
    return text + "</edges>";
}

QString through(const QString& type, const QString& shape, const QString& data = {}) {
    return graph(input(0, shape) + layer(1, type, 1, data) + layer(2, "Result", 1), {{0, 0, 1, 0}, {1, 1, 2, 0}});
}

QString branches(const QString& first, const QString& second) {
    const QString map = "<%1_port_map><input external_port_id='1' internal_layer_id='0'/>"
                        "<output external_port_id='0' internal_layer_id='2'/></%1_port_map><%1_body>%2</%1_body>";
    return layer(9, "If", 2, {}, map.arg("then", first) + map.arg("else", second)) + layer(10, "Result", 1);
}

Floats resultOf(const Network& network, const std::vector<Floats>& values) {
    Executor::ByLayer inputs;
    for (std::size_t next = 0; const LayerId id : network.layersOfType("Parameter")) {
        const Floats& own = values.at(next++);
        inputs[id] = Tensor::fromFloats({std::ssize(own)}, own);
    }
    return Executor(network).run(inputs).begin()->second.floats();
}

} // namespace

class IrMeaningTest : public QObject {
    Q_OBJECT

    Network read(const QString& body, int version = 11) {
        const std::filesystem::path file = folder_.filePath("model.xml").toStdString();
        writeFile(file, (QString("<net version='%1'>").arg(version) + body + "</net>").toStdString());
        writeFile(folder_.filePath("model.bin").toStdString(), std::string("\1\0", 2));
        return readIr(file);
    }

    QTemporaryDir folder_;

private slots:
    void aConstantConditionChoosesItsBranch() {
        const auto chosen = [&](int offset) {
            const QString condition =
                layer(1, "Const", 0, QString("shape='' element_type='boolean' offset='%1' size='1'").arg(offset));
            // The second branch does not fit its input.
            const QString both = branches(through("Negative", "2"), through("SoftMax", "2", "axis='3'"));
            return read(graph(input(0, "2") + condition + both, {{1, 0, 9, 0}, {0, 0, 9, 1}, {9, 2, 10, 0}}));
        };
        const Network network = chosen(0);
        QCOMPARE(resultOf(network, {{1, -2}}), (Floats{-1, 2}));
        QCOMPARE(network.tensorName(network.layer(network.layersOfType("Result")[0]).inputs[0]), "n9");
        VERIFY_FAILS(InputError, chosen(1), "SoftMax");
    }

    void anotherConditionSelectsBetweenBoth() {
        const auto between = [&](const QString& second) {
            const QString layers =
                input(0, "2") + input(1, "1", "boolean") + branches(through("Negative", "2"), second);
            return read(graph(layers, {{1, 0, 9, 0}, {0, 0, 9, 1}, {9, 2, 10, 0}}));
        };
        const Network network = between(through("ReLU", "2"));
        QCOMPARE(resultOf(network, {{1, -2}, {1}}), (Floats{-1, 2}));
        QCOMPARE(resultOf(network, {{1, -2}, {0}}), (Floats{1, 0}));
        VERIFY_FAILS(CompileError, resultOf(between(through("NonZero", "2")), {{1, -2}, {0}}), "only the data decides");
    }

    void aBranchMayGiveNoRows() {
        const QString zero = layer(1, "Const", 0, "shape='' element_type='boolean' offset='1' size='1'");
        const QString nothing = graph(input(0, "3") + zero + layer(2, "Result", 1), {{1, 0, 2, 0}});
        const QString axis = layer(3, "Const", 0, "shape='1' element_type='u8' offset='1' size='1'");
        const QString places =
            graph(input(0, "3") + layer(1, "NonZero", 1) + axis + layer(4, "Squeeze", 2) + layer(2, "Result", 1),
                  {{0, 0, 1, 0}, {1, 1, 4, 0}, {3, 0, 4, 1}, {4, 2, 2, 0}});
        const Network network = read(graph(input(0, "3") + input(1, "1", "boolean") + branches(nothing, places),
                                           {{1, 0, 9, 0}, {0, 0, 9, 1}, {9, 2, 10, 0}}));
        QCOMPARE(resultOf(network, {{1, 0, 2}, {0}}), (Floats{0, 2}));
        QCOMPARE(resultOf(network, {{1, 0, 2}, {1}}), Floats());
    }

    void anAttributeThatNothingReadsIsAnError() {
        VERIFY_FAILS(CompileError, resultOf(read(through("ReLU", "2", "threshold='1'")), {{1, -2}}), "n1", "threshold");
        QCOMPARE(resultOf(read(through("ReLU", "2", "originalLayersNames='a'")), {{1, -2}}), (Floats{1, 0}));
    }

    void inALegacyLayerItIsARemark() {
        const QString data =
            "<layer id='0' name='in' type='Input'><output><port id='0'><dim>2</dim></port></output></layer>";
        const Network network = read(graph(data + layer(1, "ReLU", 1, "threshold='1'"), {{0, 0, 1, 0}}), 7);
        QCOMPARE(network.remarks.size(), 1U);
        QVERIFY(network.remarks[0].text().find("threshold") != std::string::npos);
    }

    void bothSpellingsLeaveThePaddingOut() {
        for (const QString key : {"exclude-pad", "exclude_pad"}) {
            const Network network = read(through("AvgPool", "1,1,2", "kernel='2' pads_begin='1' " + key + "='true'"));
            QCOMPARE(resultOf(network, {{4, 2}}), (Floats{4, 3}));
            QVERIFY(network.layer(network.layersOfType("AvgPool")[0]).attributes.flag("exclude-pad"));
        }
    }

    /// The values are those of OpenVINO's CPU plugin.
    void anOverhangCountsOnlyBesidePadding() {
        const QString window = "kernel='2' strides='2' rounding_type='ceil' exclude-pad='false' ";
        QCOMPARE(resultOf(read(through("AvgPool", "1,1,3", window)), {{2, 2, 2}}), (Floats{2, 2}));
        QCOMPARE(resultOf(read(through("AvgPool", "1,1,2", window + "pads_begin='1'")), {{2, 2}}), (Floats{1, 1}));
    }
};

QTEST_GUILESS_MAIN(IrMeaningTest)
#include "ir_meaning_test.moc"
