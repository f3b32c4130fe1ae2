#include "analysis/remedy_text.h"

#include "analysis/timing/prediction.h"
#include "core/shell.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

struct Action {
    static constexpr std::size_t kMostNames = 3;

    Message operator()(const edits::LeaveOutAsIntel&) const { return msg("Correct Intel's faults"); }
    Message operator()(const edits::Rescale&) const { return msg("Rescale the tensors"); }
    Message operator()(const edits::Optimize&) const { return msg("Optimise for speed"); }
    Message operator()(const edits::DropQuantization&) const { return msg("Leave out the rounding to integers"); }
    Message operator()(const edits::KeepOffHardware& edit) const {
        return msg("Run {0} on the SHAVEs", someOf(edit.layers, kMostNames));
    }
    Message operator()(const edits::CutAt& edit) const {
        return msg("Cut the network after {0}", someOf(edit.outputs, kMostNames));
    }
    Message operator()(const edits::SetKey& edit) const { return msg("Set {0} to {1}", edit.key, edit.value); }
    Message operator()(const edits::SkipPass& edit) const { return msg("Skip the pass {0}", edit.pass); }
    Message operator()(const edits::ScaleInput& edit) const {
        return edit.mean == 0 ? msg("Divide {0} by {1}", edit.input, edit.scale)
                              : msg("Subtract {1} from {0} and divide it by {2}", edit.input, edit.mean, edit.scale);
    }
    Message operator()(const edits::UseResources& edit) const {
        if (edit.shaves)
            return counted("Use {0} SHAVE", "Use {0} SHAVEs", *edit.shaves);
        if (edit.cmxSlices)
            return counted("Use {0} CMX slice", "Use {0} CMX slices", *edit.cmxSlices);
        if (edit.streams)
            return counted("Give the whole chip to {0} stream", "Share the chip among {0} streams", *edit.streams);
        return msg("Use the default SHAVEs, CMX slices and streams");
    }
};

Message sentenceOf(const Fix& fix) {
    std::vector<std::string> words = fix.words;
    std::ranges::transform(words, words.begin(), quotedForShell);
    if (words.empty())
        return msg("Fix: leave out --as-intel. When tried, {0}.", fix.result);
    if (std::holds_alternative<edits::LeaveOutAsIntel>(fix.edits.front()))
        return msg("Fix: leave out --as-intel and add {0}. When tried, {1}.", joined(words, " "), fix.result);
    return msg("Fix: add {0}. When tried, {1}.", joined(words, " "), fix.result);
}

} // namespace

std::string someOf(std::vector<std::string> names, std::size_t most) {
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return joined(names);
}

Message actionOf(const std::vector<Edit>& edits) {
    Message action;
    for (const Edit& edit : edits)
        action = action.empty() ? std::visit(Action(), edit) : msg("{0} + {1}", action, std::visit(Action(), edit));
    return action;
}

Message noneHelps(const Remedies& remedies) {
    if (remedies.tried == 0 || !remedies.fixes.empty())
        return {};
    return counted("{0} change of the options was tried, and does not help.",
                   "{0} changes of the options were tried, and none helps.", remedies.tried);
}

std::vector<Message> sentencesOf(const Remedies& remedies, const Message& advice) {
    std::vector<Message> sentences;
    std::ranges::transform(remedies.fixes, std::back_inserter(sentences), sentenceOf);
    for (const Message& sentence : {noneHelps(remedies), advice})
        if (!sentence.empty())
            sentences.push_back(sentence);
    return sentences;
}

Message othersOf(const Finding& finding) {
    constexpr std::size_t kMostLayers = 5;
    const std::size_t count = finding.otherLayers.size();
    const std::string names = someOf(finding.otherLayers, kMostLayers);
    if (count == 0)
        return {};
    if (finding.milliseconds == 0)
        return counted("The same holds for {0} more layer: {1}.", "The same holds for {0} more layers: {1}.", count,
                       names);
    const Message time = finding.isMeasured ? msg("a measured {0} ms", rounded(finding.milliseconds))
                                            : msg("a predicted {0} ms", rounded(finding.milliseconds));
    return counted("The same holds for {0} more layer, which makes {2} in all: {1}.",
                   "The same holds for {0} more layers, which makes {2} in all: {1}.", count, names, time);
}

std::vector<Message> sentencesOf(const Finding& finding) {
    std::vector<Message> sentences = sentencesOf(finding.remedies, finding.remedy);
    if (finding.count() > 1)
        sentences.insert(sentences.begin(), othersOf(finding));
    return sentences;
}

} // namespace stagescope
