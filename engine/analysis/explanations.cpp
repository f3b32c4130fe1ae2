#include "analysis/explanations.h"

#include "analysis/bisection.h"
#include "analysis/hazards.h"
#include "compiler/faults/table.h"
#include "compiler/passes/passes.h"
#include "compiler/scaling/constants.h"
#include "core/half.h"
#include "exec/packets.h"
#include "network/network.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

Message percent(double fraction) {
    return std::isfinite(fraction) ? msg("{0}%", std::round(fraction * 1000) / 10) : msg("infinitely far");
}

/// The power of two that brings a magnitude down to at most 8192, which leaves some room.
double powerOfTwoFor(double peak) {
    constexpr double kComfortable = 8192;
    return std::exp2(std::ceil(std::log2(peak / kComfortable)));
}

/// The first constant of the stage's layers that the blob's rounding damages, measured against its true values.
std::optional<Metrics> damagedConstant(const Subject& subject, StageRef stage, double limit) {
    std::vector<Tensor> constants;
    for (const auto& network : {subject.snapshots.back()->network, subject.network})
        for (const LayerId id : network ? network->layers() : std::vector<LayerId>()) {
            const Layer& layer = network->layer(id);
            if (layer.name != stage->origin->loweredName && std::ranges::count(stage->origin->layers, layer.name) == 0)
                continue;
            for (const auto& [name, values] : layer.blobs)
                constants.push_back(values);
            for (const PortId input : layer.inputs)
                constants.push_back(network->port(input).data());
        }
    for (const Tensor& values : constants) {
        if (!values || !isFloating(values.precision()))
            continue;
        if (const Metrics rounding = measure(toConstantHalf(values.converted(Precision::FP32)), values);
            damage(rounding) > limit)
            return rounding;
    }
    return std::nullopt;
}

/// The compiler also gives weights to a stage whose layer has none, as when a sum becomes a convolution.
bool hasOwnWeights(const Subject& subject, StageRef stage) {
    if (!subject.network || !stage || stage.inputCount() < 2 || !stage.input(1).is(DataUsage::Const))
        return false;
    return std::ranges::any_of(subject.network->layers(), [&](LayerId id) {
        const Layer& layer = subject.network->layer(id);
        return layer.name == stage.layer() && (layer.blobs.contains("weights") || layer.type == "MatMul" ||
                                               layer.type.find("Convolution") != std::string::npos);
    });
}

void explainOverflow(FirstBad& bad, StageRef stage, const Reading& reading, const Subject& subject) {
    bad.cause = Blame::Overflow;
    const Metrics& metrics = reading.simulator;
    const double peak = metrics.trustedPeak();
    const std::int64_t lost = metrics.infinities + metrics.nans;
    bad.explanation =
        peak > kHalfMax
            ? counted("{1} reaches {2}, past FP16's limit of 65504, so {0} of {3} values is not finite",
                      "{1} reaches {2}, past FP16's limit of 65504, so {0} of {3} values are not finite", lost,
                      bad.layer, peak, metrics.count)
            : counted("an input or a sum of {1} passes FP16's limit of 65504, so {0} of {2} values is not finite",
                      "an input or a sum of {1} passes FP16's limit of 65504, so {0} of {2} values are not finite",
                      lost, bad.layer, metrics.count);
    const Message check = msg("Check that the input has the range that the network was trained on.");
    bad.remedy = peak > kHalfMax && hasOwnWeights(subject, stage)
                     ? msg("{0} In the model, you can divide the weights of {1}, and any biases, by {2}, and undo that "
                           "where the values are small again.",
                           check, bad.layer, powerOfTwoFor(peak))
                     : msg("{0} In the model, you can make the input of {1} smaller.", check, bad.layer);
}

/// No stage is to blame for what the network is given.
void explainLargeInput(FirstBad& bad, StageRef stage, const NamedTensors& inputs) {
    for (const DataRef source : stage.inputs()) {
        const auto given = source.is(DataUsage::Input) ? inputs.find(source->name) : inputs.end();
        if (const float peak = given != inputs.end() ? scaling::largestOf(given->second) : 0;
            peak > kHalfMax && isFloating(source->desc.type)) {
            bad.explanation = msg("the input {0} itself reaches {1}, past FP16's limit of 65504", source->name, peak);
            bad.remedy = msg("Give the network smaller values, and have its first layers make up for that.");
            return;
        }
    }
}

void explainUnderflow(FirstBad& bad, const Reading& reading) {
    bad.cause = Blame::Underflow;
    const Metrics& metrics = reading.simulator;
    bad.explanation = msg("{0} has values too small for FP16, which is precise only down to 6.1e-5: it reaches at "
                          "most {1}, and of {2} values {3} become zero and {4} subnormal",
                          bad.layer, metrics.trustedPeak(), metrics.count, metrics.lostToZero, metrics.subnormals);
    bad.remedy = msg("In the model, you can make the values larger before {0}, by a power of two, and undo that where "
                     "they are large again.",
                     bad.layer);
}

void explainConstant(FirstBad& bad, const Metrics& rounding) {
    const bool tooLarge = rounding.trustedPeak() > kHalfMax;
    bad.cause = tooLarge ? Blame::Overflow : Blame::Underflow;
    if (tooLarge)
        bad.explanation = msg("a constant of {0} reaches {1}, which the blob cuts off at FP16's limit of 65504",
                              bad.layer, rounding.trustedPeak());
    else if (rounding.lostToZero == 0)
        bad.explanation = msg("the blob keeps no constants below 6.1e-5, so one of {0} is {1} off", bad.layer,
                              percent(rounding.error));
    else
        bad.explanation =
            counted("the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} becomes zero",
                    "the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} become zero",
                    rounding.lostToZero, rounding.count, bad.layer);
    bad.remedy = msg("In the model, you can move a power of two between this constant and a neighbouring layer.");
}

/// The first pass whose graph is wrong may come before the one in which Intel's compiler is, and one name is enough.
Message withoutItsPass(const Finding& hazard) {
    const auto fault = std::ranges::find(faultTable(), hazard.kind, &FaultDescription::id);
    return fault == faultTable().end()
               ? hazard.message
               : msg("as in Intel's compiler, {0}", Message(fault->consequence, {Message::literal(hazard.layer)}));
}

void explainCompiler(FirstBad& bad, const Culprit& culprit, const Reading& reading, const Subject& subject,
                     const Snapshot* faulty) {
    bad.cause = Blame::Compiler;
    bad.explanation = culprit.symptom == Symptom::WrongMemory
                          ? msg("stage {0} is right when it runs alone, but in the device's memory its data is "
                                "overwritten or lies elsewhere",
                                bad.name)
                          : msg("stage {0} is {1} off even when it gets the reference's inputs", bad.name,
                                percent(reading.own.error));
    bad.remedy = msg("In the model, you can express {0} in other layers.", bad.layer);
    for (const Finding& hazard : hazardsOf(subject.snapshots))
        if (hazard.layer == bad.layer && culprit.symptom == Symptom::WrongFormula) {
            bad.explanation =
                msg("{0}: {1}", bad.explanation, faulty != nullptr ? withoutItsPass(hazard) : hazard.message);
            bad.remedy = hazard.remedy;
        }
    if (faulty != nullptr) {
        bad.pass = faulty->pass;
        bad.explanation = msg("{0}. The result is right until pass {1}", bad.explanation, bad.pass);
    }
}

void explainConversion(FirstBad& bad, const Reading& reading) {
    bad.cause = Blame::Compiler;
    bad.explanation =
        msg("before any pass has run, {0} is {1} off the expected tensor", bad.layer, percent(reading.own.error));
    bad.remedy = msg("Check the model's conversion to IR at this layer or before it, and that the expected tensors "
                     "come from the same inputs.");
}

/// The rounding of constants and a wrong conversion to IR look like faults of the compiler too.
void explainWrongStage(FirstBad& bad, const Culprit& culprit, const Reading& reading, const Subject& subject,
                       const Snapshot* faulty, const CompareRequest& request) {
    // Ordinary rounding to FP16 stays well below this.
    constexpr double kLeastLoss = 0.001;
    const bool roundsConstants = faulty == nullptr || faulty->pass == passes::initial.name ||
                                 faulty->pass == passes::analyzeWeightableLayers.name ||
                                 damage(reading.own) <= request.tolerances.error;
    if (culprit.symptom == Symptom::WrongFormula && roundsConstants)
        if (const auto rounding = damagedConstant(subject, culprit.data.producer(), kLeastLoss))
            return explainConstant(bad, *rounding);
    if (faulty == nullptr && !request.expected.empty())
        return explainConversion(bad, reading);
    explainCompiler(bad, culprit, reading, subject, faulty);
}

void explainDevice(FirstBad& bad, const Reading& reading, double tolerance) {
    bad.cause = Blame::Device;
    if (reading.deviceOwn && reading.deviceOwn->error > tolerance) {
        bad.explanation =
            msg("given the same inputs, the device's result for stage {0} ({1}) is {2} off the simulator's", bad.name,
                bad.type, percent(reading.deviceOwn->error));
        bad.remedy =
            msg("Try another stick, or Intel's 2021.4.2 firmware. If the fault stays, replace layer {0}.", bad.layer);
    } else {
        bad.explanation = msg("the device's outputs differ from the reference's and the simulator's; no stage is "
                              "seen to be wrong alone, and the difference shows first at {0}",
                              bad.name);
        bad.remedy = msg("Check that the device got the same inputs. Compare again with --accumulate FP16, since "
                         "it may keep its sums in FP16.");
    }
}

void explainDrift(FirstBad& bad, const Reading& reading) {
    bad.cause = Blame::Drift;
    bad.explanation = msg("no stage is at fault alone: FP16's rounding adds up, and first passes the tolerance at {0}, "
                          "which is {1} off",
                          bad.layer, percent(reading.simulator.error));
    bad.remedy = msg("Look at the error against depth for layers that subtract nearly equal values or magnify small "
                     "ones, and compare on real inputs. If the error is acceptable, raise --tolerance.");
}

} // namespace

FirstBad explain(const Culprit& culprit, const Trace& trace, const Subject& subject, const NamedTensors& inputs,
                 const CompareRequest& request, const Progress& progress) {
    const StageRef stage = culprit.data.producer();
    FirstBad bad{.name = culprit.data->name, .layer = culprit.data->name};
    if (stage)
        bad = {stage.id(), stage->name, std::string(stage.typeName()),
               stage.layer().empty() ? stage->name : stage.layer()};
    const auto found = trace.readings.find(culprit.data.id());
    const Reading reading = found == trace.readings.end() ? Reading() : found->second;
    if (culprit.onDevice) {
        explainDevice(bad, reading, request.tolerances.error);
    } else if (culprit.symptom == Symptom::Overflow) {
        explainOverflow(bad, stage, reading, subject);
        explainLargeInput(bad, stage, inputs);
    } else if (culprit.symptom == Symptom::Underflow) {
        explainUnderflow(bad, reading);
    } else if (!isCompilerFault(culprit.symptom)) {
        explainDrift(bad, reading);
    } else {
        explainWrongStage(bad, culprit, reading, subject,
                          findFaultyPass(culprit, trace, subject, inputs, request, progress), request);
    }
    return bad;
}

std::vector<Message> notesOn(const Graph& graph, const Trace& trace, const Judgement& judgement) {
    std::vector<Message> notes;
    for (const std::string& output : judgement.tiedOutputs)
        notes.push_back(msg("output {0} differs only because near-ties were decided the other way", output));
    for (const DataRef output : networkPorts(graph, DataUsage::Output))
        if (const auto check = trace.simulator.checks.find(output->name);
            check == trace.simulator.checks.end() ||
            (check->second.whole.count == 0 && !check->second.hasOtherSize && !check->second.rowsArePaired))
            notes.push_back(msg("output {0} was not compared, because it has no finite trusted value", output->name));
    if (judgement.culprit)
        return notes;
    std::set<std::string> layers;
    for (const auto& [data, reading] : trace.readings) {
        const StageRef stage = graph.data(data).producer();
        const std::string& layer = stage.layer().empty() ? stage->name : stage.layer();
        if (reading.symptom <= Symptom::Rounding || reading.symptom == Symptom::InputUnderflow ||
            !layers.insert(layer).second)
            continue;
        if (reading.symptom == Symptom::Overflow)
            notes.push_back(msg("{0} overflows FP16, but for this input it does the outputs no harm", layer));
        else if (reading.symptom == Symptom::Underflow)
            notes.push_back(msg("{0} underflows FP16, but for this input it does the outputs no harm", layer));
        else if (reading.simulator.error > 0)
            notes.push_back(msg("{0} is {1} off by its own doing, but the outputs stay within the tolerance", layer,
                                percent(reading.simulator.error)));
    }
    return notes;
}

} // namespace stagescope
