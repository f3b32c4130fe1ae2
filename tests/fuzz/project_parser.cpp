#include "common/project/project_file.h"
#include "fuzz/mutations.h"
#include "fuzz/vocabulary.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stagescope::fuzz {
namespace {

/// The files that a project names are never opened here.
void run(std::string_view input) {
    const std::filesystem::path folder = "/projects/fuzzed";
    const QByteArray saved =
        serializeProject(parseProject(QByteArray(input.data(), std::ssize(input)), folder), folder);
    try {
        parseProject(saved, folder);
    } catch (const Error& error) {
        throw std::logic_error(std::string("a project cannot be opened after it was saved: ") + error.what());
    }
}

std::vector<std::string> seeds() {
    std::vector<std::string> projects;
    for (const auto& entry : std::filesystem::directory_iterator(test::sourceDir() / "tests/common/projects"))
        projects.push_back(contentsOf(entry.path()));
    std::ranges::sort(projects);
    return projects;
}

QString wordNear(const QString& topic, Dice& dice) {
    static const Vocabulary words({"app/common", "engine/compiler"});
    return QString::fromStdString(words.wordNear(topic.toStdString(), dice));
}

QJsonValue anyValue(Dice& dice) {
    return dice.pick<QJsonValue>({QJsonValue(), true, 0, -1, 1e300, "", "../..", "/", "a=b,c", QString(1, QChar(0)),
                                  QJsonArray(), QJsonArray{0}, QJsonObject(), QJsonObject{{"", ""}}});
}

/// Goes down to some value, and changes that.
QJsonValue mutated(const QJsonValue& value, Dice& dice) {
    if (dice.chance(5))
        return anyValue(dice);
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = object.keys()[static_cast<qsizetype>(placeIn(object, dice))];
        if (dice.chance(10))
            object.remove(key);
        else
            object[dice.chance(15) ? wordNear(key, dice) : key] = mutated(object.value(key), dice);
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const auto place = static_cast<qsizetype>(placeIn(array, dice));
        array.insert(place, mutated(dice.chance(70) ? array.takeAt(place) : array.at(place), dice));
        return array;
    }
    if (value.isDouble())
        return dice.chance(30) ? QJsonValue(nastyReal(dice))
                               : QJsonValue(qint64{nastyInteger(value.toInteger(), dice)});
    if (!value.isString())
        return anyValue(dice);
    std::string text = value.toString().toStdString();
    mutateDigits(text, dice);
    return dice.chance(50) ? QString::fromStdString(text) : wordNear(value.toString(), dice);
}

void mutate(std::string& input, Dice& dice) {
    const QJsonObject project = QJsonDocument::fromJson(QByteArray::fromStdString(input)).object();
    if (project.isEmpty())
        return mutateBytes(input, dice);
    input = QJsonDocument(mutated(project, dice).toObject()).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

const Parser kProject{"project", run, seeds, mutate};

} // namespace stagescope::fuzz
