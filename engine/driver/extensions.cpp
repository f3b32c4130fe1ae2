#include "driver/extensions.h"

#include "core/text.h"

#include <algorithm>

namespace stagescope {

const Importer* Extensions::importerOf(const std::filesystem::path& path) const {
    std::error_code ignored;
    for (const Importer& importer : importers)
        if (is_directory(path, ignored) ? importer.folders : hasSuffix(path, importer.suffixes))
            return &importer;
    return nullptr;
}

Message Extensions::withProblems(Message text) const {
    for (const Message& problem : problems)
        text = msg("{0} {1}", text, problem);
    return text;
}

void Extensions::addPassesTo(CompileOptions& options) const {
    for (const Pass* pass : passes)
        if (std::ranges::count(options.addedPasses, pass) == 0)
            options.addedPasses.push_back(pass);
}

Extensions& extensions() {
    static Extensions installed;
    return installed;
}

bool hasSuffix(const std::filesystem::path& file, const std::vector<std::string>& suffixes) {
    const std::string name = lowercase(file.filename().string());
    return std::ranges::any_of(suffixes,
                               [&](const std::string& suffix) { return name.ends_with('.' + lowercase(suffix)); });
}

} // namespace stagescope
