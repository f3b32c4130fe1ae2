#include "driver/json.h"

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

Json toJson(const Finding& finding) {
    std::vector<std::string> wholeCut;
    for (const Edit& edit : finding.remedies.candidates)
        if (const auto* cut = std::get_if<edits::CutAt>(&edit); cut != nullptr && wholeCut.empty())
            wholeCut = cut->outputs;
    return {{"severity", toString(finding.severity)},
            {"kind", finding.kind},
            {"layer", orNull(finding.layer)},
            {"message", finding.message.text()},
            {"remedy", finding.remedy.text()},
            {"pass", finding.pass},
            {"stages", finding.stages},
            {"cuts", finding.cuts},
            {"whole_cut", wholeCut}};
}

Json toJson(const std::vector<Finding>& findings) {
    Json list = Json::array();
    for (const Finding& finding : findings)
        list.push_back(toJson(finding));
    return list;
}

} // namespace stagescope
