#include "analysis/timing/measured.h"
#include "compiler/compilation.h"
#include "fuzz/mutations.h"
#include "support/ir_builder.h"

namespace stagescope::fuzz {
namespace {

void run(std::string_view input) {
    static const Graph kGraph = [] {
        test::IrBuilder net;
        net.input("data", {1, 16, 8, 8}).convolution("block/conv", 16, 3).relu("block/relu").softmax("prob").output();
        return Compilation(std::make_shared<Network>(net.network()), {}).runAll()->graph;
    }();
    static const Prediction kPrediction = predictTime(kGraph);
    const MeasuredTimes times = measuredByCounters(parseCounterReport(input), kGraph, kPrediction);
    if (!std::isfinite(times.microseconds) || times.microseconds < 0)
        throw std::logic_error("a report that was accepted has no total time");
}

std::vector<std::string> seeds() {
    return {
        "Performance counts for 0-th infer request:\n"
        "block/...   EXECUTED  layerType: Convolution  realTime: 170  cpu: 0  execType: MyriadXHwOp + injected[Copy]\n"
        "block/relu  NOT_RUN   layerType: ReLU         realTime: 0    cpu: 0  execType: <none>\n"
        "Total time: 170 microseconds\n",
        "[ INFO ] prob Status.EXECUTED layerType: SoftMax execType: SoftMax realTime (ms): 0.034 cpuTime (ms): 0\r\n"
        "data Status.EXECUTED layerType: Input realTime: 0:00:00.000034 cpu: 0:00:00 execType: Convert",
        "layerName;execStatus;layerType;execType;realTime (ms);cpuTime (ms);\n"
        "\"block/conv,block/relu\";EXECUTED;Convolution;MyriadXHwOp;1,75;0;\nprob;EXECUTED;SoftMax;SoftMax;0.03;0;\n"
        "Total;;;;1.78;0;\n"};
}

void mutate(std::string& input, Dice& dice) {
    mutateText(input, {";", ",", "\"", "\n", "\r", "...", "EXECUTED", "layerType:", "layerName;", "nan", "e9"}, dice);
}

} // namespace

const Parser kCounters{"counters", run, seeds, mutate};

} // namespace stagescope::fuzz
