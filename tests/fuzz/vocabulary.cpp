#include "fuzz/vocabulary.h"

#include "fuzz/mutations.h"
#include "support/paths.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace stagescope::fuzz {

Vocabulary::Vocabulary(const std::vector<std::string>& folders) {
    std::set<std::filesystem::path> sources;
    for (const std::string& folder : folders)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourceDir() / folder))
            if (entry.path().extension() == ".cpp")
                sources.insert(entry.path());
    const QRegularExpression quoted(R"re("([A-Za-z][\w.-]*)")re");
    for (const std::filesystem::path& source : sources) {
        std::set<std::string> words;
        for (const QRegularExpressionMatch& match : quoted.globalMatch(QString::fromStdString(contentsOf(source))))
            words.insert(match.captured(1).toStdString());
        if (!words.empty())
            wordsBySource_.emplace_back(words.begin(), words.end());
    }
}

std::string Vocabulary::wordNear(const std::string& topic, Dice& dice) const {
    std::vector<std::size_t> near;
    for (std::size_t source = 0; source < wordsBySource_.size(); ++source)
        if (std::ranges::binary_search(wordsBySource_[source], topic))
            near.push_back(source);
    return dice.pick(wordsBySource_[near.empty() ? placeIn(wordsBySource_, dice) : dice.pick(near)]);
}

std::string Vocabulary::typeNear(const std::string& topic, Dice& dice) const {
    for (std::string word = wordNear(topic, dice);; word = wordNear(dice.chance(80) ? topic : "", dice))
        if (word[0] <= 'Z')
            return word;
}

} // namespace stagescope::fuzz
