#include "analysis/timing/measured.h"
#include "compiler/compilation.h"
#include "support/errors.h"
#include "support/ir_builder.h"

#include <QTest>

using namespace stagescope;
using namespace stagescope::test;

namespace {

const std::string kLong = "network/backbone/block_001/";

Graph twoConvolutions() {
    IrBuilder net;
    const auto first = net.input("data", {1, 16, 16, 16}).convolution(kLong + "b", 16, 3).relu("relu");
    first.convolution(kLong + "a", 16, 1).softmax("prob").output();
    return Compilation(std::make_shared<Network>(net.network()), {}).runAll()->graph;
}

MeasuredTimes matched(const std::vector<Counter>& counters) {
    const Graph graph = twoConvolutions();
    return measuredByCounters(counters, graph, predictTime(graph));
}

} // namespace

class CountersTest : public QObject {
    Q_OBJECT
private slots:
    void everyFormGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("report");
        const auto row = [](const char* name, const char* report) { QTest::newRow(name) << QByteArray(report); };
        row("text of 2021, two requests", R"([Step 11/11] Dumping statistics report
Performance counts for 0-th infer request:
conv 1                        EXECUTED       layerType: Convolution        realTime: 1700      cpu: 0               execType: MyriadXHwOp + injected[Copy]
relu                          OPTIMIZED_OUT  layerType: ReLU               realTime: 0         cpu: 0               execType: <none>
prob                          EXECUTED       layerType: SoftMax            realTime: 30        cpu: 0               execType: SoftMax
Total time: 1730     microseconds
Performance counts for 1-th infer request:
conv 1                        EXECUTED       layerType: Convolution        realTime: 1800      cpu: 0               execType: MyriadXHwOp + injected[Copy]
prob                          EXECUTED       layerType: SoftMax            realTime: 38        cpu: 0               execType: SoftMax
Total time: 1838     microseconds
Throughput: 92.83 FPS)");
        row("text of 2022",
            "[ INFO ] conv 1   Status.EXECUTED layerType: Convolution execType: MyriadXHwOp + injected[Copy] "
            "realTime (ms): 1.750  cpuTime (ms): 0.000\r\n"
            "prob   Status.EXECUTEDlayerType: SoftMax realTime: 0:00:00.000034 cpu: 0:00:00 execType: SoftMax");
        row("CSV", "layerName;execStatus;layerType;execType;realTime (ms);cpuTime (ms);\n"
                   "conv 1;EXECUTED;Convolution;MyriadXHwOp + injected[Copy];1.750000;0.000000;\n"
                   "relu;NOT_RUN;ReLU;<none>;0.000000;0.000000;\nprob;EXECUTED;SoftMax;SoftMax;0.034000;0.000000;\n"
                   "Total;;;;1.784;0;\n\n");
        row("CSV from a spreadsheet", "My run,,,\r\n\"execStatus\",\"layerName\",\"realTime (ms)\",execType\r\n,,,\r\n"
                                      "EXECUTED,\"conv 1\",1.75,MyriadXHwOp\r\nEXECUTED, prob ,3.4E-02,SoftMax");
        row("decimal commas", "layerName\texecStatus\texecType\trealTime (ms)\nconv 1\tEXECUTED\tMyriadXHwOp\t1,75\n"
                              "prob\tEXECUTED\tSoftMax\t0,034\n");
    }

    void everyFormGivesTheSameRows() {
        QFETCH(QByteArray, report);
        const std::vector<Counter> counters = parseCounterReport(report.toStdString());
        QCOMPARE(counters.size(), 2U);
        QCOMPARE(counters[0].name, "conv 1");
        QCOMPARE(counters[0].stageType, "MyriadXHwOp");
        QCOMPARE(counters[0].microseconds, 1750.0);
        QCOMPARE(counters[1].name, "prob");
        QCOMPARE(counters[1].microseconds, 34.0);
    }

    void badReportsAreRefusedWithTheirLine() {
        const std::string heading = "layerName;execStatus;layerType;execType;realTime (ms)\n";
        VERIFY_FAILS(InputError, parseCounterReport("Throughput: 9 FPS"), "no performance counters");
        VERIFY_FAILS(InputError, parseCounterReport(heading + "a;EXECUTED;ReLU;Relu;fast"), "line 2", "\"fast\"");
        VERIFY_FAILS(InputError, parseCounterReport(heading + "a;EXECUTED;ReLU;Relu;-1"), "not a time");
        VERIFY_FAILS(InputError, parseCounterReport(heading + "a;b;EXECUTED;ReLU;Relu;1"), "cells");
        VERIFY_FAILS(InputError, parseCounterReport(heading + "a;EXECUTED.;ReLU;Relu;1"), "execStatus");
        VERIFY_FAILS(InputError, parseCounterReport("layerName;execStatus\n"), "line 1", "realTime (ms)");
        VERIFY_FAILS(InputError, parseCounterReport("a EXECUTED layerType: ReLU realTime: 1"), "wrapped");
        VERIFY_FAILS(InputError, parseCounterReport(heading + "a;EXECUTED;ReLU;jit_avx2_FP32;1"), "-d MYRIAD");
    }

    void rowsFindTheirLayersByAnyFusedName() {
        const MeasuredTimes times = matched({{"other,relu", "Copy", 10}, {"prob", "SoftMax", 2}, {"gone", "Sum", 1}});
        QVERIFY((times.layers == std::map<std::string, double>{{kLong + "b", 10}, {"prob", 2}}));
        QVERIFY((times.unmatched == std::vector<Counter>{{"gone", "Sum", 1}}));
        QCOMPARE(times.microseconds, 13.0);
        VERIFY_FAILS(InputError, matched({{"gone", "Sum", 1}}), "none of its rows");
    }

    void namesThatAreCutShortGoByOrderOrNotAtAll() {
        const std::string cut = kLong.substr(0, 26) + "...";
        const MeasuredTimes both = matched({{cut, "MyriadXHwOp", 10}, {cut, "MyriadXHwOp", 5}});
        QVERIFY((both.layers == std::map<std::string, double>{{kLong + "b", 10}, {kLong + "a", 5}}));
        const MeasuredTimes one = matched({{cut, "MyriadXHwOp", 5}, {"prob", "SoftMax", 2}});
        QCOMPARE(one.layers.size(), 1U);
        QCOMPARE(one.unmatched.size(), 1U);
    }
};

QTEST_APPLESS_MAIN(CountersTest)
#include "counters_test.moc"
