// How quickly the window answers and how much memory it takes. Arguments name the parts to run: corpus models,
// "chain", "blocks", "branches", "outputs", "concat", "jobs", "opens" and "intel". Each graph gets a process of its
// own, so that the peak memory is its own.
#include "measurements.h"

#include "bench/scaling/networks.h"
#include "common/allocator.h"
#include "support/figures.h"
#include "support/ir_builder.h"
#include "support/paths.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>

using namespace stagescope;
using test::figuresOf;
namespace fs = std::filesystem;

namespace {

constexpr int kGeneratedStages = 10'000;
constexpr int kBranches = 2000;
constexpr int kConcatParts = 3000;
constexpr int kOpens = 50;
const std::string kRacedModel = "person-detection-retail-0013";
const std::string kTiledModel = "single-image-super-resolution-1032";

struct Target {
    std::string what;
    double figure = 0;
    double most = 0;
};

/// A chain of convolutions, or of residual blocks of two convolutions and a sum.
fs::path generate(int stages, bool inBlocks, const fs::path& folder) {
    test::IrBuilder net;
    auto value = net.input("data", {1, 8, 8, 8});
    for (int index = 0; index < stages; index += inBlocks ? 3 : 1) {
        const std::string number = std::to_string(index);
        const auto first = value.convolution("conv" + number, 8, 1);
        value = inBlocks ? first.convolution("mix" + number, 8, 1).add("sum" + number, value) : first;
    }
    value.output();
    fs::create_directories(folder);
    return net.write(folder);
}

/// Convolutions of one input: summed up ("branches"), each an output ("outputs"), or joined ("concat").
fs::path generateWide(const std::string& kind, const fs::path& folder) {
    test::IrBuilder net;
    const auto input = net.input("data", {1, 8, 8, 8});
    std::vector<test::IrBuilder::Value> parts;
    for (int index = 0; index < (kind == "concat" ? kConcatParts : kBranches); ++index)
        parts.push_back(input.convolution("conv" + std::to_string(index), 8, 1));
    if (kind == "concat") {
        parts.front().concat("joined", {parts.begin() + 1, parts.end()}).output();
    } else if (kind == "branches") {
        auto sum = parts.front();
        for (std::size_t index = 1; index < parts.size(); ++index)
            sum = sum.add("sum" + std::to_string(index), parts[index]);
        sum.output();
    } else {
        for (const auto& part : parts)
            part.output();
    }
    fs::create_directories(folder);
    return net.write(folder);
}

double secondsOf(const fs::path& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    figuresOf(program.c_str(), arguments);
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

class Benchmark {
public:
    explicit Benchmark(QStringList wanted) : wanted_(std::move(wanted)) {}

    /// Says whether every target was met.
    bool run() {
        std::printf("The window, in ms: to the first picture and to that of the last pass; a step and a frame at the "
                    "95th percentile;\na step with the key held down, and the same with nothing folded; the slowest "
                    "jump to a far "
                    "pass;\nopening the largest layer; the longest stall of the UI thread, and the same less its "
                    "waits for a core.\nPeak memory in MiB, before comparing.\n\n%-44s %6s %6s %6s %6s %6s %6s %6s %6s "
                    "%6s %6s %6s %6s\n",
                    "graph", "stages", "first", "last", "step", "held", "flat", "jump", "frame", "layer", "stall",
                    "own", "memory");
        if (hasCorpus_)
            for (const fs::path& folder : std::set<fs::path>(fs::directory_iterator(models_), {}))
                if (isWanted(folder.filename()))
                    corpus_.push_back(use(folder.filename(), folder / "model.xml"));
        for (const std::string name : {"chain", "blocks"})
            if (isWanted(name))
                generated_.push_back(use(name, generate(kGeneratedStages, name == "blocks", scratch_ / name)));
        for (const std::string name : {"branches", "outputs", "concat"})
            if (isWanted(name))
                wide_.push_back(use(name, generateWide(name, scratch_ / name)));
        std::puts(hasCorpus_ ? ""
                             : "\nThe corpus and Intel's tools were skipped: ../shared is not beside this checkout.");
        addWorstCases();
        if (isWanted("jobs"))
            timeJobs();
        if (isWanted("opens"))
            openAgainAndAgain();
        if (isWanted("intel") && hasCorpus_)
            raceIntel();
        return printTargets();
    }

private:
    bool isWanted(const std::string& name) const { return wanted_.isEmpty() || wanted_.contains(name.c_str()); }

    QJsonObject use(const std::string& name, const fs::path& model) {
        QJsonObject figures = figuresOf(QApplication::applicationFilePath(), {"--use", model.c_str()});
        std::printf("%-44s", name.c_str());
        for (const std::string_view key :
             {"stages", "first", "last", "step", "held", "flat", "jump", "frame", "layer", "stall", "own", "memory"})
            std::printf(" %6.*f", key == "step" || key == "held" || key == "frame" ? 1 : 0,
                        figures[key.data()].toDouble());
        std::puts("");
        std::fflush(stdout);
        if (name == kRacedModel)
            targets_.push_back(
                {"First picture of " + name + ", ms (Netron's time)", figures["first"].toDouble(), 2400});
        if (figures["stages"].toInt() >= kGeneratedStages)
            targets_.push_back({"Whether the first picture of " + name + " waited for all passes",
                                figures["passesLeft"].toInt() > 0 ? 0.0 : 1.0, 0});
        if (name == kTiledModel)
            targets_.push_back({"Opening the largest layer of " + name + ", ms", figures["layer"].toDouble(), 1000});
        return figures;
    }

    void addWorstCases() {
        const auto add = [&](const std::string& what, const std::vector<QJsonObject>& runs, const char* key,
                             double most) {
            double worst = 0;
            for (const QJsonObject& figures : runs)
                worst = std::max(worst, figures[key].toDouble());
            if (!runs.empty())
                targets_.push_back({what, worst, most});
        };
        for (const auto& [where, runs] :
             {std::pair("the corpus", corpus_), {"10,000 stages", generated_}, {"wide networks", wide_}}) {
            add(std::string("Worst step on ") + where + ", ms", runs, "step", 50);
            add(std::string("Worst step with the key held down on ") + where + ", ms", runs, "held", 50);
            add(std::string("Worst frame on ") + where + ", ms", runs, "frame", 16);
            add(std::string("Longest stall on ") + where + ", ms", runs, "stall", 100);
            add(std::string("Longest wait for cancelled work to stop on ") + where + ", ms", runs, "cancel", 1000);
        }
        add("Most memory on the corpus, MiB", corpus_, "memory", 500);
    }

    void timeJobs() {
        const std::map<std::string, std::function<void(test::IrBuilder&)>> networks{
            {"classifier", test::buildClassifier},
            {"transformer", [](test::IrBuilder& net) { test::buildTransformer(net, 197, 384, 12); }},
            {"upscaler-4k", test::buildUpscaler}};
        std::printf("Jobs, in ms, with the longest silence between two reports of progress.\n\n%-44s %7s %7s %7s %7s\n",
                    "job", "time", "silence", "stall", "own");
        double silence = 0, stall = 0;
        for (const auto& [name, build] : networks) {
            test::IrBuilder net;
            build(net);
            const QJsonArray jobs =
                figuresOf(QApplication::applicationFilePath(), {"--jobs", net.write(scratch_ / name).c_str()})
                    .value("jobs")
                    .toArray();
            for (const QJsonValue job : jobs) {
                std::printf("%-14s %-29s %7.0f %7.0f %7.0f %7.0f\n", name.c_str(), qPrintable(job["name"].toString()),
                            job["time"].toDouble(), job["silence"].toDouble(), job["stall"].toDouble(),
                            job["own"].toDouble());
                silence = std::max(silence, job["silence"].toDouble());
                stall = std::max(stall, job["stall"].toDouble());
            }
        }
        targets_.push_back({"Longest that a job goes without showing progress, ms", silence, 1000});
        targets_.push_back({"Longest stall during a job, ms", stall, 100});
    }

    void openAgainAndAgain() {
        const fs::path model =
            hasCorpus_ ? models_ / kRacedModel / "model.xml" : generate(500, true, scratch_ / "opens");
        const QJsonObject held = figuresOf(QApplication::applicationFilePath(), {"--opens", model.c_str()});
        const double early = held["early"].toDouble();
        const double late = held["late"].toDouble();
        std::printf("Over %d opens it held at most %.1f MiB in the first ten, and %.1f MiB in the last ten.\n", kOpens,
                    early, late);
        // The allocator's own scatter; keeping a single compilation would show as far more.
        targets_.push_back({"Memory in the last ten of 50 opens against the first ten", late / early, 1.05});
    }

    void raceIntel() {
        const QString dot = QStandardPaths::findExecutable("dot");
        if (dot.isEmpty())
            return static_cast<void>(std::puts("The race with Intel's dumps was skipped: dot is not installed."));
        const fs::path model = models_ / kRacedModel / "model.xml";
        const fs::path dumps = scratch_ / "dumps";
        const double ours = secondsOf(test::binaryDir() / "bin/stagescope",
                                      {model.c_str(), "--screenshot", (scratch_ / "ours.png").c_str()});
        const double dumping =
            figuresOf((test::sharedDir() / "tools/intel").c_str(), {"compile", model.c_str(), "--dumps", dumps.c_str(),
                                                                    "-o", (scratch_ / "intel.blob").c_str()})["seconds"]
                .toDouble();
        const fs::path last = *std::set<fs::path>(fs::directory_iterator(dumps), {}).rbegin();
        const double drawing =
            secondsOf(dot.toStdString(), {"-Tsvg", last.c_str(), "-o", (scratch_ / "intel.svg").c_str()});
        std::printf("From the file to a picture of %s's last pass: %.2f s, the start of the program included.\n"
                    "Intel's compiler took %.2f s with its dumps, and dot %.2f s on the last one.\n",
                    kRacedModel.c_str(), ours, dumping, drawing);
        targets_.push_back({"File to picture, as a share of Intel's dumps and dot", ours / (dumping + drawing), 0.03});
    }

    bool printTargets() const {
        std::printf("\n%-72s %8s %8s\n", "target", "figure", "at most");
        for (const Target& target : targets_)
            std::printf("%-72s %8.4g %8.4g  %s\n", target.what.c_str(), target.figure, target.most,
                        target.figure <= target.most ? "met" : "MISSED");
        return std::all_of(targets_.begin(), targets_.end(), [](const Target& t) { return t.figure <= t.most; });
    }

    QStringList wanted_;
    QTemporaryDir folder_;
    const fs::path scratch_ = folder_.path().toStdString();
    const fs::path models_ = test::sharedDir() / "corpus/models";
    const bool hasCorpus_ = fs::exists(models_);
    std::vector<QJsonObject> corpus_;
    std::vector<QJsonObject> generated_;
    std::vector<QJsonObject> wide_;
    std::vector<Target> targets_;
};

} // namespace

int main(int argc, char** argv) try {
    keepFreedBlocks(); // as the program does
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (!arguments.value(0).startsWith("--"))
        return Benchmark(arguments).run() ? 0 : 1;
    const fs::path model = arguments.value(1).toStdString();
    const QJsonObject figures = arguments[0] == "--opens"  ? test::measureOpens(model, kOpens)
                                : arguments[0] == "--jobs" ? test::measureJobs(model)
                                                           : test::measureUse(model);
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
