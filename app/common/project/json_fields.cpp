#include "common/project/json_fields.h"

#include "common/messages.h"
#include "driver/option_values.h"

#include <array>
#include <charconv>
#include <cmath>

namespace stagescope {
namespace {

template <typename Value>
Value parsedAt(const QString& place, const QString& text, Value (*parse)(const std::string&)) {
    try {
        return parse(text.toStdString());
    } catch (const InputError& error) {
        throw InputError(msg("the field {0} is wrong: {1}", place.toStdString(), error.message()));
    }
}

} // namespace

JsonFields::JsonFields(Mode mode, QJsonObject object, std::filesystem::path folder)
    : mode_(mode), object_(std::move(object)), folder_(std::move(folder)) {}

void JsonFields::group(const QString& key, const std::function<void(JsonFields&)>& describe) {
    const QJsonValue json = object_.take(key);
    JsonFields inner(mode_, json.isUndefined() || json.isNull() ? QJsonObject() : objectOf(json, placeOf(key)),
                     folder_);
    inner.prefix_ = placeOf(key) + '.';
    describe(inner);
    if (!inner.object_.isEmpty())
        object_[key] = inner.object_;
}

bool JsonFields::isEmpty(const QJsonValue& json) {
    // To Qt 6.8, any value that is not an array equals a bare QJsonArray().
    return json == QJsonValue(QString()) || json == QJsonValue(QJsonArray()) || json == QJsonValue(QJsonObject());
}

QJsonObject JsonFields::objectOf(const QJsonValue& json, const QString& place) {
    require<InputError>(json.isObject(), "the field {0} must be an object", place.toStdString());
    return json.toObject();
}

QJsonArray JsonFields::arrayOf(const QJsonValue& json, const QString& place) {
    require<InputError>(json.isArray(), "the field {0} must be a list in square brackets", place.toStdString());
    return json.toArray();
}

std::int64_t JsonFields::wholeNumberOf(const QJsonValue& json, const QString& place, std::int64_t most) {
    const std::int64_t number = json.toInteger(-1);
    require<InputError>(number >= 0 && number <= most, "the field {0} must be a whole number from 0 to {1}",
                        place.toStdString(), most);
    return number;
}

void JsonFields::read(const QJsonValue& json, const QString& place, bool& value) {
    require<InputError>(json.isBool(), "the field {0} must be true or false", place.toStdString());
    value = json.toBool();
}

void JsonFields::read(const QJsonValue& json, const QString& place, double& value) {
    require<InputError>(json.isDouble(), "the field {0} must be a number", place.toStdString());
    value = json.toDouble();
}

void JsonFields::read(const QJsonValue& json, const QString& place, float& value) {
    double wide = 0;
    read(json, place, wide);
    value = static_cast<float>(wide);
    require<InputError>(std::isfinite(value), "the field {0} is too large for FP32", place.toStdString());
}

void JsonFields::read(const QJsonValue& json, const QString& place, QString& value) {
    require<InputError>(json.isString(), "the field {0} must be text in double quotes", place.toStdString());
    value = json.toString();
}

void JsonFields::read(const QJsonValue& json, const QString& place, std::string& value) {
    QString text;
    read(json, place, text);
    value = text.toStdString();
}

void JsonFields::read(const QJsonValue& json, const QString& place, Precision& value) {
    QString text;
    read(json, place, text);
    value = parsedAt(place, text, parsePortPrecision);
}

void JsonFields::read(const QJsonValue& json, const QString& place, DimsOrder& value) {
    QString text;
    read(json, place, text);
    value = parsedAt(place, text, parseLayout);
}

void JsonFields::read(const QJsonValue& json, const QString& place, std::filesystem::path& value) const {
    QString text;
    read(json, place, text);
    // The system would take the path to end there.
    require<InputError>(!text.contains(QChar::Null), "the field {0} is not a path: it holds a null character",
                        place.toStdString());
    value = text.isEmpty() ? std::filesystem::path() : (folder_ / toPath(text)).lexically_normal();
}

void JsonFields::read(const QJsonValue& json, const QString& place, std::set<std::string>& values) const {
    std::vector<std::string> list;
    read(json, place, list);
    values.insert(list.begin(), list.end());
}

QJsonValue JsonFields::written(float value) {
    // The shortest digits that give this float again: 123.7, not 123.69999694824219.
    std::array<char, 32> digits{};
    std::to_chars(digits.begin(), digits.end(), value);
    return QByteArray(digits.data()).toDouble();
}

QJsonValue JsonFields::written(const std::filesystem::path& value) const {
    if (value.empty())
        return QString();
    // Links among its folders are followed, as for `folder_`, so that ".." leads where it seems to.
    std::error_code error;
    const std::filesystem::path whole = absolute(value, error);
    const std::filesystem::path parent = weakly_canonical(whole.parent_path(), error);
    return fromPath((error ? whole : parent / whole.filename()).lexically_normal().lexically_proximate(folder_));
}

QJsonValue JsonFields::written(const std::set<std::string>& values) const {
    return written(std::vector<std::string>(values.begin(), values.end()));
}

} // namespace stagescope
