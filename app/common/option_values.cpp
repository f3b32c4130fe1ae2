#include "common/option_values.h"

#include "core/error.h"
#include "core/text.h"

#include <QCommandLineParser>
#include <QRegularExpression>

#include <cmath>

namespace stagescope {
namespace {

std::vector<std::string> listItems(QString text) {
    return splitList(text.remove(QRegularExpression(R"(^\s*[[(]|[\])]\s*$)")).toStdString());
}

template <typename Value>
Value oneOf(const QString& text, std::initializer_list<Value> valid) {
    std::vector<std::string> names;
    for (const Value value : valid)
        if (equalsIgnoringCase(names.emplace_back(toString(value)), text.trimmed().toStdString()))
            return value;
    throw InputError(msg("\"{0}\" is not one of {1}", text.toStdString(), joined(names)));
}

} // namespace

std::pair<std::string, QString> splitName(const QString& text, QChar separator) {
    const qsizetype at = text.lastIndexOf(separator);
    return {text.left(std::max<qsizetype>(at, 0)).trimmed().toStdString(), text.mid(at + 1)};
}

Shape parseShape(const QString& text) {
    Shape shape;
    for (const std::string& item : listItems(text.toLower().replace('x', ',')))
        shape.push_back(parseInteger(item).value_or(0));
    require<InputError>(!shape.empty() && *std::ranges::min_element(shape) > 0,
                        "\"{0}\" is not a shape such as 1,3,224,224", text.toStdString());
    return shape;
}

std::vector<float> parseNumbers(const QString& text) {
    std::vector<float> numbers;
    for (const std::string& item : listItems(text))
        numbers.push_back(static_cast<float>(parseReal(item).value_or(NAN)));
    require<InputError>(!numbers.empty() && std::ranges::all_of(numbers, [](float x) { return std::isfinite(x); }),
                        "\"{0}\" is not a list of numbers such as 123.7,116.3,103.5", text.toStdString());
    return numbers;
}

Precision parsePortPrecision(const QString& text) {
    return oneOf(text, {Precision::U8, Precision::FP16, Precision::FP32, Precision::I32});
}

DimsOrder parseLayout(const QString& text) {
    return oneOf(text, {DimsOrder::NCHW, DimsOrder::NHWC, DimsOrder::NCDHW, DimsOrder::NDHWC, DimsOrder::CHW,
                        DimsOrder::HWC, DimsOrder::NC, DimsOrder::C});
}

int wholeNumberOf(const QCommandLineParser& parser, const QString& option, int least) {
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    require<InputError>(isNumber && number >= least, "--{0} takes a whole number of at least {1}, not \"{2}\"",
                        option.toStdString(), std::max(least, 0), parser.value(option).toStdString());
    return number;
}

} // namespace stagescope
