#include "gui/session/verdict.h"

#include "analysis/remedy_text.h"
#include "analysis/summary.h"
#include "analysis/timing/prediction.h"
#include "common/messages.h"
#include "gui/session/sample.h"
#include "gui/session/wording.h"
#include "gui/session/workspace.h"
#include "network/network.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace stagescope::gui {
namespace {

using Tone = VerdictSummary::Tone;

QString ended(const QString& text) {
    return text.isEmpty() || !(text.back().isLetterOrNumber() || QStringLiteral(")%").contains(text.back()))
               ? text
               : text + '.';
}

class VerdictWriter {
    Q_DECLARE_TR_FUNCTIONS(VerdictWriter)

public:
    explicit VerdictWriter(const Workspace& workspace)
        : session_(workspace.session), comparer_(workspace.comparer), diagnosis_(workspace.diagnosis),
          predictor_(workspace.predictor) {}

    VerdictSummary write() {
        if (!session_.isOpen())
            return {.headline = tr("No model is open"),
                    .explanation = tr("Drop a model here: an IR, an ONNX file, a blob or a project."),
                    .command = "file.open"};
        if (!session_.finished())
            return session_.seeking() || comparer_.running()
                       ? VerdictSummary{.headline = tr("Compiling…")}
                       : VerdictSummary{.headline = tr("No verdict yet"),
                                        .explanation = tr("Not all passes have run."),
                                        .command = "passes.last"};
        if (const Finding* error = firstOf(Severity::Error); error != nullptr || session_.snapshots().back()->failure)
            writeRefusal(error);
        else if (const auto& comparison = comparer_.result())
            writeComparison(*comparison);
        else
            writeUncompared();
        addEarlier();
        if (session_.options().file == samplePath())
            summary_.source += (summary_.source.isEmpty() ? "" : " · ") + tr("This is a sample. Drop your model here.");
        return summary_;
    }

private:
    const Finding* firstOf(Severity severity) const {
        const auto& findings = diagnosis_.findings();
        return findings && std::ranges::count(*findings, severity, &Finding::severity) > 0
                   ? &*std::ranges::find(*findings, severity, &Finding::severity)
                   : nullptr;
    }

    void say(const QString& text) { summary_.explanation = (summary_.explanation + ' ' + ended(text)).trimmed(); }

    void offer(const Remedies& remedies) {
        summary_.fixes = remedies.fixes;
        if (!remedies.fixes.empty())
            say(tr("Tried with the remedy: %1").arg(toQString(remedies.fixes.front().result)));
        else
            say(diagnosis_.trying() ? tr("Trying remedies…") : sentence(noneHelps(remedies)));
    }

    /// Where nothing cures what FP16 does, the cause may be an input that the network was not made for.
    void offerFor(const FirstBad& bad) {
        const auto& findings = diagnosis_.findings();
        if (findings && bad.cause != Blame::Compiler && bad.cause != Blame::Device)
            for (const Finding& finding : *findings)
                if (finding.kind == "input-range" && finding.severity == Severity::Warning &&
                    diagnosis_.remedies().fixes.empty()) {
                    say(sentence(finding.message));
                    return offer(finding.remedies);
                }
        offer(diagnosis_.remedies());
    }

    void point(const Finding& finding) {
        summary_.place = qs(finding.layer);
        summary_.item = SourceLayer{finding.layer};
        if (session_.passIndex(finding.pass) >= 0)
            summary_.pass = finding.pass;
        say(sentence(finding.message));
        offer(finding.remedies);
    }

    void writeRefusal(const Finding* error) {
        const Snapshot& last = *session_.snapshots().back();
        summary_.tone = Tone::Bad;
        summary_.headline = "✖ " + (last.failure ? tr("It does not compile") : tr("It cannot run on the device"));
        if (error == nullptr) {
            summary_.pass = last.pass;
            return say(sentence(*last.failure));
        }
        if (!error->layer.empty())
            summary_.headline += ": %1";
        point(*error);
    }

    void writeUncompared() {
        if (comparer_.running()) {
            summary_.headline = comparer_.usesStick() ? tr("Comparing on the stick…") : tr("Comparing…");
            return;
        }
        if (const auto& network = session_.model().network; network && !network->hasWeights) {
            summary_.headline = tr("It compiles");
            return say(tr("Without its weights it can be neither compared nor saved as a blob."));
        }
        summary_.command = comparer_.usesStick() ? "compare.stick" : "compare.simulator";
        if (!comparer_.problem().isEmpty()) {
            summary_.tone = comparer_.usesStick() && !comparer_.wasCancelled() ? Tone::Bad : Tone::Doubtful;
            summary_.headline = "▲ " + tr("No verdict");
            return say(comparer_.problem());
        }
        const Finding* warning = firstOf(Severity::Warning);
        if (warning == nullptr || warning->layer.empty()) {
            summary_.headline = session_.model().network ? tr("It compiles") : tr("It was compiled elsewhere");
            return say(tr("Its results have not been checked. Compare it, or drop a picture here to compare on that."));
        }
        summary_.tone = Tone::Doubtful;
        summary_.headline = "▲ " + tr("A warning on %1");
        summary_.source = tr("Not compared yet");
        point(*warning);
    }

    void writeComparison(const Comparison& comparison) {
        const QString device = comparer_.deviceName();
        const QString sources = device.isEmpty() ? tr("Simulator")
                                : comparer_.recalledOn().isEmpty()
                                    ? tr("Simulator and %1").arg(device)
                                    : tr("Simulator, and %1 on %2").arg(device, comparer_.recalledOn());
        summary_.source = sources + ", " + describeInputs(comparer_.comparedJob().options);
        if (!session_.model().network && comparer_.comparedJob().options.comparison.files.expected.empty())
            summary_.source += " · " + tr("Held only against the blob itself in FP32");

        const bool dependsOnRange = std::ranges::any_of(
            comparison.ranges, [&](const RangeResult& range) { return range.verdict != comparison.verdict; });
        const bool sawNothing = !comparison.outputs.empty() && std::isnan(comparison.error());
        if (const auto& bad = comparison.firstBad) {
            summary_.tone = Tone::Bad;
            summary_.headline = "✖ " + tr("Differs: %1 in %2").arg(Comparer::toString(bad->cause), "%1");
            summary_.place = qs(bad->layer.empty() ? bad->name : bad->layer);
            summary_.item = bad->stage;
            summary_.itemPass = session_.passCount() - 1;
            summary_.pass = bad->pass;
            say(sentence(bad->explanation));
            say(dependsOnRange ? sentence(madeUpNotice(comparison)) : QString());
            offerFor(*bad);
        } else if (comparison.verdict == Verdict::Differs) {
            summary_.tone = Tone::Bad;
            summary_.headline = "✖ " + sentence(headlineOf(comparison));
        } else if ((dependsOnRange || sawNothing) && !comparer_.stickDisagreed()) {
            summary_.tone = Tone::Doubtful;
            summary_.headline = "▲ " + sentence(headlineOf(comparison));
            say(sentence(madeUpNotice(comparison)));
        } else {
            writeMatch(comparison);
        }
        if (!comparer_.isStale())
            return;
        summary_ = {.tone = Tone::Doubtful,
                    .headline = "▲ " + tr("This verdict is stale"),
                    .source = summary_.source,
                    .explanation =
                        tr("The input or the settings of the comparison have changed. Before that: %1")
                            .arg(summary_.place.isEmpty() ? summary_.headline : summary_.headline.arg(summary_.place)),
                    .command = comparer_.usesStick() ? "compare.stick" : "compare.simulator"};
    }

    void writeMatch(const Comparison& comparison) {
        summary_.tone = Tone::Good;
        summary_.headline = "✓ " + tr("Match");
        if (comparer_.stickDisagreed() && comparison.deviceSource.empty()) {
            summary_.tone = Tone::Doubtful;
            summary_.headline = "▲ " + tr("Only the simulator matches");
            summary_.command = "compare.stick";
            return say(tr("The stick differed or failed last time, and has had no part in this comparison."));
        }
        if (const Finding* warning = firstOf(Severity::Warning)) {
            summary_.tone = Tone::Doubtful;
            summary_.headline = "▲ " + tr("Match, with a warning");
            say(sentence(warning->message));
            return offer(warning->remedies);
        }
        if (!diagnosis_.earlier() || !diagnosis_.earlier()->comparison)
            say(tr("The outputs are at most %1 off.").arg(Wording::error(comparison.error())));
    }

    void addEarlier() {
        const auto& earlier = diagnosis_.earlier();
        if (!earlier || comparer_.isStale())
            return;
        if (earlier->comparison && comparer_.result())
            say(tr("The outputs' error was %1 before, and is %2 now.")
                    .arg(Wording::error(earlier->comparison->error()), Wording::error(comparer_.result()->error())));
        if (const auto& now = predictor_.prediction();
            now && earlier->fps && rounded(*earlier->fps) != rounded(now->fps))
            say(tr("The predicted FPS was %1.").arg(rounded(*earlier->fps)));
    }

    const Session& session_;
    const Comparer& comparer_;
    const Diagnosis& diagnosis_;
    const Predictor& predictor_;
    VerdictSummary summary_;
};

} // namespace

VerdictSummary summarizeVerdict(const Workspace& workspace) {
    return VerdictWriter(workspace).write();
}

QString describeInputs(const Options& options) {
    QStringList names;
    for (const std::string& source : options.inputs.sources)
        names << QDir(fromPath(source)).dirName();
    // Its range follows the input's type and the network, and so is for the comparison to say.
    if (names.isEmpty())
        names << VerdictWriter::tr("made-up input");
    const CompareFiles& files = options.comparison.files;
    for (const std::filesystem::path& file : {files.expected, files.observed, files.labels, files.truth})
        if (!file.empty())
            names << fromPath(file.filename());
    return names.join(", ");
}

} // namespace stagescope::gui
