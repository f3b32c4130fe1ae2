#include "gui/session/names.h"

#include "gui/session/wording.h"

#include <QRegularExpression>

namespace stagescope::gui {
namespace {

constexpr qsizetype kLongestKeptPath = 18;

const QRegularExpression& tileSuffix() {
    static const QRegularExpression kSuffix(R"(^\w+=0*(\d+)/0*(\d+)$)");
    return kSuffix;
}

} // namespace

bool namesTile(std::string_view name) {
    for (std::size_t equals = name.find('=', name.find('@')); equals != std::string_view::npos;
         equals = name.find('=', equals + 1))
        if (const std::size_t end = name.find_first_not_of("0123456789", equals + 1);
            end != std::string_view::npos && end > equals + 1 && name[end] == '/')
            return true;
    return false;
}

QString relativeName(std::string_view name) {
    const std::size_t start = name.find('@');
    if (start == std::string_view::npos || start + 1 == name.size())
        return qs(name);
    QStringList tiles;
    QStringList words;
    for (const QString& suffix : qs(name.substr(start + 1)).split('@'))
        if (const auto tile = tileSuffix().match(suffix); tile.hasMatch())
            tiles << tile.captured(1) + '/' + tile.captured(2);
        else
            words << suffix;
    if (!tiles.isEmpty())
        words.prepend(Wording::tr("tile %1").arg(tiles.join(", ")));
    return words.join(' ');
}

QString briefly(const Message& reason) {
    QStringList words = sentence(reason).split(' ');
    for (QString& word : words) {
        const std::string name = word.toStdString();
        const qsizetype path = word.section('@', 0, 0).size();
        if (namesTile(name))
            word = word.endsWith(',') ? relativeName(word.chopped(1).toStdString()) + ',' : relativeName(name);
        else if (word.size() > kLongestKeptPath && word.left(path).contains('/'))
            word = "…" + word.left(path).section('/', -2);
    }
    return words.join(' ');
}

} // namespace stagescope::gui
