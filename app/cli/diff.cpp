#include "analysis/ranges.h"
#include "cli/compiled.h"
#include "cli/console.h"
#include "common/blob_match.h"
#include "common/inputs.h"
#include "common/language.h"
#include "common/messages.h"
#include "common/terminal.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QProcess>

namespace stagescope::cli {
namespace {

constexpr int kMostStagesPrinted = 10;

struct Side {
    Options options;
    Model model;
    Timeline snapshots;
};

/// The whole command line again, followed by the words of --other, which therefore win.
Options secondOptions(const QCommandLineParser& first, const QString& file) {
    QCommandLineParser parser;
    addOptions(parser);
    addLanguageOption(parser);
    parser.addOptions({QCommandLineOption("json"), {"other", {}, "OPTIONS"}, {"m", {}, "FILE"}});
    QStringList words = QCoreApplication::arguments();
    for (const QString& more : first.values("other"))
        words += QProcess::splitCommand(more);
    const bool parsed = parser.parse(words);
    require<InputError>(parsed, "in --other: {0}", parser.errorText().toStdString());
    require<InputError>(parser.positionalArguments() == first.positionalArguments(),
                        "--other takes options only; OTHER goes after FILE");
    return readOptions(parser, file);
}

std::optional<Model> openIfCompiled(const std::filesystem::path& file) {
    try {
        Model model = openModel({.file = file});
        return model.network ? std::nullopt : std::optional(std::move(model));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// OPTIONS are for a side that is still to be compiled. The other side takes no notice of them.
Side open(Options options) {
    options.model.ir.clear();
    options.model.read.weightsOptional = !options.model.compile.rescale;
    try {
        Side side{options, openModel(options.model)};
        reportAssumptions(side.model);
        return side;
    } catch (const InputError&) {
        if (std::optional<Model> compiled = openIfCompiled(options.model.file))
            return {options, std::move(*compiled)};
        throw;
    }
}

void measureIfAsked(Side& side) {
    if (auto& ranges = side.options.model.compile.rescale; ranges && ranges->empty() && side.model.network)
        ranges = measureRanges(side.model.network, makeSamples(side.model, side.options.inputs), consoleProgress());
}

/// Says with which options the network comes nearest to the blob.
Message compileLike(Side& blob, Side& network) {
    ModelOptions both = network.options.model;
    both.ir = std::exchange(both.file, blob.options.model.file);
    BlobMatch match = matchBlob(both, consoleProgress());
    blob.snapshots = std::move(match.blob);
    network.snapshots = std::move(match.compiled);
    return match.outcome;
}

/// The stages that differ after one pass.
struct Parting {
    const Graph& left;
    const Graph& right;
    const GraphDifference& difference;
};

QJsonObject toJson(const StagePair& pair, const Parting& parting) {
    const StageRef left = parting.left.stage(pair.left), right = parting.right.stage(pair.right);
    const StageRef either = left && (!right || right.layer().empty() || !left.layer().empty()) ? left : right;
    QJsonArray differences;
    for (const Difference& each : pair.differences)
        differences.append(QJsonObject{{"kind", text(each.kind)}, {"message", toQString(each.text)}});
    return {{"name", left ? QJsonValue(text(left->name)) : QJsonValue()},
            {"other_name", right ? QJsonValue(text(right->name)) : QJsonValue()},
            {"type", text(either.typeName())},
            {"layer", jsonOrNull(text(either.layer()))},
            {"differences", differences}};
}

QJsonObject toJson(const Divergence& divergence, const std::optional<Parting>& parting) {
    QJsonArray stages, summary;
    for (const StagePair& pair : divergence.atParting.stages)
        if (parting && !pair.differences.empty())
            stages.append(toJson(pair, *parting));
    for (const Message& sentence : divergence.summary)
        summary.append(toQString(sentence));
    const StagePair* first = divergence.atParting.first();
    return {{"verdict", parting ? "differs" : "match"},
            {"likeness", text(toString(divergence.atEnd.likeness))},
            {"weight_error", jsonOrNull(divergence.atEnd.weightError)},
            {"first_pass",
             divergence.parting ? QJsonValue(text(divergence.passes[*divergence.parting].name)) : QJsonValue()},
            {"first_stage", parting && first != nullptr ? QJsonValue(toJson(*first, *parting)) : QJsonValue()},
            {"stages", stages},
            {"summary", summary}};
}

QStringList toLines(const Parting& parting) {
    QStringList lines;
    int count = 0;
    for (const StagePair& pair : parting.difference.stages) {
        if (pair.differences.empty() || ++count > kMostStagesPrinted)
            continue;
        lines << linesOf(describe(pair, parting.left, parting.right));
        for (const Difference& more : std::span(pair.differences).subspan(1))
            lines << linesOf(more.text, "    %1");
    }
    if (count > kMostStagesPrinted)
        lines << Cli::tr("More stages that differ there: %1; --json lists them.").arg(count - kMostStagesPrinted);
    if (count > 0)
        lines << QString();
    return lines;
}

} // namespace

Status diffCommand(const Invocation& invocation) {
    const auto& [parser, options] = invocation;
    const QStringList files = parser.positionalArguments().mid(1) + parser.values("m") + parser.values("ir");
    require<InputError>(files.size() == 2 || (files.size() == 1 && parser.isSet("other")),
                        "diff needs two sides: FILE and OTHER, or FILE and --other with the options that differ");
    Side left = open(options), right = open(secondOptions(parser, files.back()));
    measureIfAsked(left);
    measureIfAsked(right);
    Message outcome;
    if (left.model.blob && right.model.network) {
        outcome = compileLike(left, right);
    } else if (right.model.blob && left.model.network) {
        outcome = compileLike(right, left);
    } else {
        for (Side* side : {&left, &right})
            side->snapshots = compileModel(side->model, side->options.model.compile);
    }

    Divergence divergence = divergenceOf(left.snapshots, right.snapshots, consoleProgress());
    if (!outcome.empty())
        divergence.summary.insert(divergence.summary.begin(), outcome);
    std::optional<Parting> parting;
    if (divergence.parting) {
        const PassPair& pass = divergence.passes[*divergence.parting];
        parting.emplace(
            Parting{left.snapshots[pass.left]->graph, right.snapshots[pass.right]->graph, divergence.atParting});
    }
    if (parser.isSet("json")) {
        printJson(toJson(divergence, parting));
    } else {
        if (parting)
            printLines(toLines(*parting));
        for (const Message& sentence : divergence.summary)
            printLines(linesOf(sentence));
    }
    return parting ? Status::Failed : Status::Fine;
}

} // namespace stagescope::cli
