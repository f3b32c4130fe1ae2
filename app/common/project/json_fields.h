#pragma once

#include "core/error.h"
#include "graph/dims.h"

#include <QJsonArray>
#include <QJsonObject>

#include <filesystem>
#include <map>
#include <set>

namespace stagescope {

/// Moves values between variables and the fields of a JSON object, so that one description serves both directions.
/// Reading takes each field out of the object, and so leaves the unknown ones; writing adds to those.
class JsonFields {
public:
    enum class Mode { Read, Write };

    /// Paths in the object are relative to `folder`.
    JsonFields(Mode mode, QJsonObject object, std::filesystem::path folder);

    bool reads() const { return mode_ == Mode::Read; }
    const QJsonObject& object() const { return object_; }

    /// A field that is missing or null leaves the variable as it is, and what is empty is not written.
    /// Throws InputError, naming the field, if it has the wrong type.
    template <typename Value>
    void field(const QString& key, Value& value) {
        if (reads()) {
            if (const QJsonValue json = object_.take(key); !json.isUndefined() && !json.isNull())
                read(json, placeOf(key), value);
        } else if (const QJsonValue json = written(value); !isEmpty(json)) {
            object_[key] = json;
        }
    }

    /// An object inside this one.
    void group(const QString& key, const std::function<void(JsonFields&)>& describe);

private:
    static bool isEmpty(const QJsonValue& json);
    static QJsonObject objectOf(const QJsonValue& json, const QString& place);
    static QJsonArray arrayOf(const QJsonValue& json, const QString& place);
    static std::int64_t wholeNumberOf(const QJsonValue& json, const QString& place, std::int64_t most);
    QString placeOf(const QString& key) const { return prefix_ + key; }

    static void read(const QJsonValue& json, const QString& place, bool& value);
    static void read(const QJsonValue& json, const QString& place, double& value);
    static void read(const QJsonValue& json, const QString& place, float& value);
    static void read(const QJsonValue& json, const QString& place, QString& value);
    static void read(const QJsonValue& json, const QString& place, std::string& value);
    static void read(const QJsonValue& json, const QString& place, Precision& value);
    static void read(const QJsonValue& json, const QString& place, DimsOrder& value);
    void read(const QJsonValue& json, const QString& place, std::filesystem::path& value) const;

    template <std::integral Number>
    static void read(const QJsonValue& json, const QString& place, Number& value) {
        value = static_cast<Number>(wholeNumberOf(json, place, std::numeric_limits<int>::max()));
    }
    template <typename Value>
    void read(const QJsonValue& json, const QString& place, std::vector<Value>& values) const {
        for (const auto element : arrayOf(json, place))
            read(element, place + "[]", values.emplace_back());
    }
    void read(const QJsonValue& json, const QString& place, std::set<std::string>& values) const;
    template <typename Value>
    void read(const QJsonValue& json, const QString& place, std::map<std::string, Value>& values) const {
        const QJsonObject entries = objectOf(json, place);
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            read(entry.value(), place + '.' + entry.key(), values[entry.key().toStdString()]);
    }

    static QJsonValue written(bool value) { return value; }
    static QJsonValue written(double value) { return value; }
    static QJsonValue written(float value);
    static QJsonValue written(std::integral auto value) { return static_cast<qint64>(value); }
    static QJsonValue written(const QString& value) { return value; }
    static QJsonValue written(const std::string& value) { return QString::fromStdString(value); }
    static QJsonValue written(Precision value) { return written(std::string(toString(value))); }
    static QJsonValue written(const DimsOrder& value) { return written(std::string(toString(value))); }
    QJsonValue written(const std::filesystem::path& value) const;

    template <typename Value>
    QJsonValue written(const std::vector<Value>& values) const {
        QJsonArray array;
        for (const Value& value : values)
            array.append(written(value));
        return array;
    }
    QJsonValue written(const std::set<std::string>& values) const;
    template <typename Value>
    QJsonValue written(const std::map<std::string, Value>& values) const {
        QJsonObject entries;
        for (const auto& [name, value] : values)
            entries[QString::fromStdString(name)] = written(value);
        return entries;
    }

    Mode mode_;
    QJsonObject object_;
    std::filesystem::path folder_;
    QString prefix_;
};

} // namespace stagescope
