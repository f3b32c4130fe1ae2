#include "driver/json.h"

#include "analysis/remedy_text.h"
#include "core/text.h"

#include <cmath>

namespace stagescope {

Json orNull(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

Json orNull(const Message& message) {
    return orNull(message.text());
}

Json orNull(double number) {
    return std::isfinite(number) ? Json(number) : Json();
}

std::string toText(const Json& json) {
    return json.dump(4, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json toJson(const Message& advice, const Remedies& remedies) {
    std::vector<std::string> sentences;
    for (const Message& sentence : sentencesOf(remedies, advice))
        sentences.push_back(sentence.text());
    Json fixes = Json::array();
    for (const Fix& fix : remedies.fixes)
        fixes.push_back({{"words", fix.words},
                         {"action", fix.action.text()},
                         {"result", fix.result.text()},
                         {"before", orNull(fix.before.value_or(NAN))},
                         {"after", orNull(fix.after.value_or(NAN))}});
    return {{"remedy", joined(sentences, " ")},
            {"fix", fixes.empty() ? Json() : fixes[0]["words"]},
            {"fixes", fixes},
            {"tried", remedies.tried}};
}

Json toJson(const Finding& finding) {
    std::vector<std::string> wholeCut, layers = finding.otherLayers;
    for (const Fix& fix : finding.remedies.fixes)
        for (const Edit& edit : fix.edits)
            if (const auto* cut = std::get_if<edits::CutAt>(&edit))
                wholeCut = cut->outputs;
    if (!finding.layer.empty())
        layers.insert(layers.begin(), finding.layer);
    Json json{{"severity", toString(finding.severity)},
              {"kind", finding.kind},
              {"layer", orNull(finding.layer)},
              {"count", finding.count()},
              {"layers", layers},
              {"message", finding.message.text()},
              {"pass", finding.pass},
              {"stages", finding.stages},
              {"predicted_ms", finding.milliseconds > 0 && !finding.isMeasured ? Json(finding.milliseconds) : Json()},
              {"cuts", finding.cuts},
              {"whole_cut", wholeCut}};
    json.update(toJson(finding.remedy, finding.remedies));
    return json;
}

Json toJson(const std::vector<Finding>& findings) {
    Json list = Json::array();
    for (const Finding& finding : findings)
        list.push_back(toJson(finding));
    return list;
}

} // namespace stagescope
