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

namespace stagescope::gui {
namespace {

using Tone = Standing::Tone;

QString ended(const QString& text) {
    return text.isEmpty() || !(text.back().isLetterOrNumber() || QStringLiteral(")%").contains(text.back()))
               ? text
               : text + '.';
}

class Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    explicit Judge(const Workspace& workspace)
        : session_(workspace.session), comparer_(workspace.comparer), diagnosis_(workspace.diagnosis),
          forecast_(workspace.forecast) {}

    Standing judge() {
        if (!session_.isOpen())
            return {.headline = tr("No model is open"),
                    .explanation = tr("Drop a model here: an IR, an ONNX file, a blob or a project."),
                    .command = "file.open"};
        if (!session_.finished())
            return session_.seeking() || comparer_.running() ? Standing{.headline = tr("Compiling…")}
                                                             : Standing{.headline = tr("No verdict yet"),
                                                                        .explanation = tr("Not all passes have run."),
                                                                        .command = "passes.last"};
        if (const Finding* error = firstOf(Severity::Error); error != nullptr || session_.snapshots().back()->failure)
            judgeRefusal(error);
        else if (const auto& comparison = comparer_.result())
            judgeComparison(*comparison);
        else
            judgeUncompared();
        addEarlier();
        if (session_.options().file == samplePath())
            standing_.source +=
                (standing_.source.isEmpty() ? "" : " · ") + tr("This is a sample. Drop your model here.");
        return standing_;
    }

private:
    const Finding* firstOf(Severity severity) const {
        const auto& findings = diagnosis_.findings();
        return findings && std::ranges::count(*findings, severity, &Finding::severity) > 0
                   ? &*std::ranges::find(*findings, severity, &Finding::severity)
                   : nullptr;
    }

    void say(const QString& text) { standing_.explanation = (standing_.explanation + ' ' + ended(text)).trimmed(); }

    void offer(const Remedies& remedies) {
        standing_.fixes = remedies.fixes;
        if (!remedies.fixes.empty())
            say(tr("Tried with the remedy: %1").arg(toQString(remedies.fixes.front().result)));
        else
            say(diagnosis_.trying() ? tr("Trying remedies…") : sentence(noneHelps(remedies)));
    }

    void point(const Finding& finding) {
        standing_.place = qs(finding.layer);
        standing_.item = SourceLayer{finding.layer};
        if (session_.passIndex(finding.pass) >= 0)
            standing_.pass = finding.pass;
        say(sentence(finding.message));
        offer(finding.remedies);
    }

    void judgeRefusal(const Finding* error) {
        const Snapshot& last = *session_.snapshots().back();
        standing_.tone = Tone::Bad;
        standing_.headline = "✖ " + (last.failure ? tr("It does not compile") : tr("It cannot run on the device"));
        if (error == nullptr) {
            standing_.pass = last.pass;
            return say(sentence(*last.failure));
        }
        if (!error->layer.empty())
            standing_.headline += ": %1";
        point(*error);
    }

    void judgeUncompared() {
        if (comparer_.running()) {
            standing_.headline = comparer_.usesStick() ? tr("Comparing on the stick…") : tr("Comparing…");
            return;
        }
        if (const auto& network = session_.model().network; network && !network->hasWeights) {
            standing_.headline = tr("It compiles");
            return say(tr("Without its weights it can be neither compared nor saved as a blob."));
        }
        standing_.command = comparer_.usesStick() ? "compare.stick" : "compare.simulator";
        if (!comparer_.problem().isEmpty()) {
            standing_.tone = comparer_.usesStick() && !comparer_.wasCancelled() ? Tone::Bad : Tone::Doubtful;
            standing_.headline = "▲ " + tr("No verdict");
            return say(comparer_.problem());
        }
        const Finding* warning = firstOf(Severity::Warning);
        if (warning == nullptr || warning->layer.empty()) {
            standing_.headline = session_.model().network ? tr("It compiles") : tr("It was compiled elsewhere");
            return say(tr("Its results have not been checked. Compare it, or drop a picture here to compare on that."));
        }
        standing_.tone = Tone::Doubtful;
        standing_.headline = "▲ " + tr("A warning on %1");
        standing_.source = tr("Not compared yet");
        point(*warning);
    }

    void judgeComparison(const Comparison& comparison) {
        const QString device = comparer_.deviceName();
        const QString sources = device.isEmpty() ? tr("Simulator")
                                : comparer_.recalledOn().isEmpty()
                                    ? tr("Simulator and %1").arg(device)
                                    : tr("Simulator, and %1 on %2").arg(device, comparer_.recalledOn());
        standing_.source = sources + ", " + describeInputs(comparer_.comparedJob().options);

        const bool dependsOnRange = std::ranges::any_of(
            comparison.ranges, [&](const RangeResult& range) { return range.verdict != comparison.verdict; });
        if (const auto& bad = comparison.firstBad) {
            standing_.tone = Tone::Bad;
            standing_.headline = "✖ " + tr("Differs: %1 in %2").arg(Comparer::toString(bad->cause), "%1");
            standing_.place = qs(bad->layer.empty() ? bad->name : bad->layer);
            standing_.item = bad->stage;
            standing_.itemPass = session_.passCount() - 1;
            standing_.pass = bad->pass;
            say(sentence(bad->explanation));
            say(dependsOnRange ? sentence(madeUpNotice(comparison)) : QString());
            offer(diagnosis_.remedies());
        } else if (comparison.verdict == Verdict::Differs) {
            standing_.tone = Tone::Bad;
            standing_.headline = "✖ " + sentence(headlineOf(comparison));
        } else if (dependsOnRange && !comparer_.stickDisagreed()) {
            standing_.tone = Tone::Doubtful;
            standing_.headline = "▲ " + sentence(headlineOf(comparison));
            say(sentence(madeUpNotice(comparison)));
        } else {
            judgeMatch(comparison);
        }
        if (!comparer_.isStale())
            return;
        standing_ = {.tone = Tone::Doubtful,
                     .headline = "▲ " + tr("This verdict is stale"),
                     .source = standing_.source,
                     .explanation = tr("The input or the settings of the comparison have changed. Before that: %1")
                                        .arg(standing_.place.isEmpty() ? standing_.headline
                                                                       : standing_.headline.arg(standing_.place)),
                     .command = comparer_.usesStick() ? "compare.stick" : "compare.simulator"};
    }

    void judgeMatch(const Comparison& comparison) {
        standing_.tone = Tone::Good;
        standing_.headline = "✓ " + tr("Match");
        if (comparer_.stickDisagreed() && comparison.deviceSource.empty()) {
            standing_.tone = Tone::Doubtful;
            standing_.headline = "▲ " + tr("Only the simulator matches");
            standing_.command = "compare.stick";
            return say(tr("The stick differed or failed last time, and has had no part in this comparison."));
        }
        if (const Finding* warning = firstOf(Severity::Warning)) {
            standing_.tone = Tone::Doubtful;
            standing_.headline = "▲ " + tr("Match, with a warning");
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
        if (const auto& now = forecast_.prediction();
            now && earlier->fps && rounded(*earlier->fps) != rounded(now->fps))
            say(tr("The predicted FPS was %1.").arg(rounded(*earlier->fps)));
    }

    const Session& session_;
    const Comparer& comparer_;
    const Diagnosis& diagnosis_;
    const Forecast& forecast_;
    Standing standing_;
};

} // namespace

Standing standingOf(const Workspace& workspace) {
    return Judge(workspace).judge();
}

QString describeInputs(const Options& options) {
    QStringList names;
    for (const std::string& source : options.inputs.sources)
        names << QDir(fromPath(source)).dirName();
    // Its range follows the input's type and the network, and so is for the comparison to say.
    if (names.isEmpty())
        names << Judge::tr("made-up input");
    const CompareFiles& files = options.comparison.files;
    for (const std::filesystem::path& file : {files.expected, files.observed, files.labels, files.truth})
        if (!file.empty())
            names << fromPath(file.filename());
    return names.join(", ");
}

} // namespace stagescope::gui
