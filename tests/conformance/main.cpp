#include "blob/writer.h"
#include "compiler/compilation.h"
#include "conformance/intel_cache.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "exec/simulator.h"
#include "exec/true_sizes.h"
#include "network/ir_reader.h"
#include "stages/table.h"
#include "support/tensors.h"

#include <QCommandLineParser>
#include <QCryptographicHash>
#include <QProcess>

#include <iostream>

using namespace stagescope;
using namespace stagescope::conformance;

namespace {

constexpr double kTolerance = 0.03;

struct Outcome {
    std::string verdict;
    bool agrees = false;
    std::string detail;
};

/// The stage types and the tilings in the blobs that were equal.
class Coverage {
public:
    void add(const Graph& graph) {
        for (const StageRef stage : graph.stages()) {
            reached_.emplace(stage.typeName());
            for (const char* tiling : kTilings)
                if (stage->name.find(tiling) != std::string::npos)
                    reached_.emplace(tiling);
        }
    }

    std::vector<std::string> missed() const {
        std::vector<std::string> names(kTilings.begin(), kTilings.end());
        for (const StageType* type : allStageTypes())
            if (type->code >= 0)
                names.emplace_back(type->name);
        std::erase_if(names, [&](const std::string& name) { return reached_.contains(name); });
        return names;
    }

private:
    static constexpr std::array kTilings{"@soh=", "@sow=", "@soc=", "@batch="};
    std::set<std::string> reached_;
};

double worstError(const Compilation& compilation, const NamedTensors& inputs) {
    const Program program{compilation.source(), compilation.snapshots().back()->graph};
    const NamedTensors actual =
        atTrueSizes(simulate(program.graph, inputs, {.arithmetic = Arithmetic::Nearest}), program.graph);
    double worst = 0;
    for (const auto& [name, expected] : makeReference()->run(program, {inputs}, {}).outputs)
        worst = std::max(test::relativeError(actual.at(name), expected), worst);
    return worst;
}

/// Whole numbers, which a U8 input holds exactly.
NamedTensors inputsFor(const RandomCase& randomCase) {
    NamedTensors inputs = randomCase.builder().randomInputs();
    if (!randomCase.options().inputPrecisions.empty())
        for (auto& [name, values] : inputs)
            values = test::randomTensor(values.shape(), 1, 0, 4).converted(Precision::U8).converted(Precision::FP32);
    return inputs;
}

Outcome judge(const RandomCase& randomCase, const IntelResult& intel, Coverage& coverage) {
    Compilation compilation(std::make_shared<Network>(readIr(intel.model)), randomCase.options());
    const auto last = compilation.runAll();
    if (last->failure && intel.blob.isEmpty())
        return {"both refuse", true, last->failure->text()};
    if (last->failure)
        return {"only we refuse", false, last->failure->text()};
    if (intel.blob.isEmpty()) {
        const double error = worstError(compilation, inputsFor(randomCase));
        return error <= kTolerance
                   ? Outcome{"only Intel refuses, and ours is right", true, intel.refusal}
                   : Outcome{"only Intel refuses", false, "error " + std::to_string(error) + "; " + intel.refusal};
    }
    const std::vector<std::byte> blob = writeBlob(last->graph);
    if (!std::ranges::equal(blob, std::as_bytes(std::span(intel.blob)))) {
        writeFile(intel.model.parent_path() / "ours.blob", blob);
        return {"different", false, intel.model.parent_path()};
    }
    coverage.add(last->graph);
    return {"equal", true, QCryptographicHash::hash(intel.blob, QCryptographicHash::Sha256).toHex().toStdString()};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Compiles random networks, and compares the blobs with those of Intel's compiler.");
    parser.addHelpOption();
    parser.addOptions(
        {{"intel", "Runs Intel's compiler, given: compile MODEL -o BLOB [-ip P] [-op P] [--set KEY=VALUE]...",
          "command"},
         {"cache", "Keeps the networks and Intel's answers.", "folder"},
         {"first", "The first seed.", "seed", "0"},
         {"count", "How many networks to try.", "count", "100"}});
    parser.process(application);
    const QStringList command = QProcess::splitCommand(parser.value("intel"));
    const auto first = parseInteger(parser.value("first").toStdString());
    const auto count = parseInteger(parser.value("count").toStdString());
    if (command.isEmpty() || !parser.isSet("cache") || !first || !count)
        parser.showHelp(2);

    Coverage coverage;
    std::map<std::string, int> verdicts;
    bool allAgree = true;
    for (auto seed = static_cast<unsigned>(*first); seed < *first + *count; ++seed) {
        Outcome outcome;
        try {
            const RandomCase randomCase(seed);
            outcome =
                judge(randomCase, askIntel(randomCase, seed, command, parser.value("cache").toStdString()), coverage);
        } catch (const std::exception& error) {
            outcome = {"failed", false, error.what()};
        }
        std::cout << seed << '\t' << outcome.verdict << '\t' << outcome.detail << std::endl;
        ++verdicts[outcome.verdict];
        allAgree = allAgree && outcome.agrees;
    }
    for (const auto& [verdict, times] : verdicts)
        std::cout << verdict << ": " << times << '\n';
    std::cout << "in no equal blob: " << joined(coverage.missed()) << '\n';
    return allAgree ? 0 : 1;
}
