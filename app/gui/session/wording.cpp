#include "gui/session/wording.h"

#include "analysis/timing/prediction.h"
#include "common/messages.h"

#include <QLocale>

#include <cmath>

namespace stagescope::gui {

namespace {

bool startsWithName(const Message& message) {
    const char* id = message.id();
    if (id == nullptr || id[0] != '{')
        return id == nullptr;
    const auto first = static_cast<std::size_t>(id[1] - '0');
    return first >= message.arguments().size() || startsWithName(message.arguments()[first]);
}

} // namespace

QString capitalized(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString sentence(const Message& message) {
    const QString text = toQString(message);
    // A name or a path keeps its case.
    return startsWithName(message) ? text : capitalized(text);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString Wording::shape(const Shape& shape) {
    return qs(toString(shape)).replace('x', u'×');
}

QString Wording::dims(const DataDesc& desc, const DimValues& strides) {
    QStringList sizes;
    bool repeats = false;
    for (int position = desc.rank() - 1; position >= 0; --position) {
        const Dim dim = desc.order.at(position);
        sizes << QString::number(desc.dim(dim, 1));
        // Room after the only item of all that lies further out is no padding.
        if (const int step = strides.get(dim, 0); repeats && step > 0) {
            const int outer = strides.get(desc.order.at(position + 1), 0);
            if (outer != qint64{step} * desc.dim(dim, 1))
                sizes.back() += '(' + QString::number(static_cast<double>(outer) / step, 'g', 8) + ')';
        }
        repeats |= desc.dim(dim, 1) > 1;
    }
    return sizes.join(u'×');
}

QString Wording::tensor(const DataDesc& desc) {
    const QString text = dims(desc) + ' ' + qs(toString(desc.order));
    return desc.type == Precision::FP16 ? text : text + ' ' + qs(deviceTypeName(desc.type));
}

QString Wording::bytes(qint64 count) {
    return QLocale().formattedDataSize(count, 1);
}

QString Wording::number(double value) {
    if (std::isinf(value))
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("−∞");
    if (std::abs(value) >= 1e4 && std::abs(value) < 1e7)
        return QString::number(value, 'f', 0);
    return std::isnan(value) ? QStringLiteral("NaN") : QString::number(value, 'g', 4);
}

QString Wording::error(double relative) {
    if (!std::isfinite(relative))
        return number(relative);
    const double percent = relative * 100;
    return QString::number(percent, percent < 1e5 ? 'f' : 'g', percent < 0.1 ? 3 : percent < 10 ? 2 : 0) + '%';
}

QString Wording::milliseconds(double value) {
    return tr("%1 ms").arg(value, 0, 'f', value < 1 ? 3 : value < 100 ? 1 : 0);
}

QString Wording::fps(const Prediction& prediction) {
    const auto figure = [](double fps) { return QString::number(rounded(fps), 'g', 6); };
    return tr("%1 FPS (%2 to %3)").arg(figure(prediction.fps), figure(prediction.fpsLow), figure(prediction.fpsHigh));
}

QString Wording::factor(double ratio) {
    return std::isfinite(ratio) ? QString::number(ratio, 'f', 2) + u'×' : QString();
}

QString Wording::engine(StageCategory category) {
    switch (category) {
    case StageCategory::Hardware:
        return tr("Hardware");
    case StageCategory::Shave:
        return tr("SHAVE");
    case StageCategory::Dma:
        return tr("DMA");
    case StageCategory::Special:
        return tr("No cost");
    case StageCategory::Source:
        break;
    }
    return tr("Source layer");
}

QString Wording::engineBadge(StageCategory category) {
    if (category == StageCategory::Hardware)
        return tr("HW");
    if (category == StageCategory::Special)
        return tr("free");
    return category == StageCategory::Source ? tr("IR") : engine(category);
}

QString Wording::need(ShaveNeed need) {
    switch (need) {
    case ShaveNeed::NotNeeded:
        return tr("needs none");
    case ShaveNeed::OnlyOne:
        return tr("needs one");
    case ShaveNeed::TwoOrOne:
        return tr("wants two, needs one");
    case ShaveNeed::CanBeLimited:
        return tr("takes what is free");
    case ShaveNeed::NeedMax:
        break;
    }
    return tr("needs all");
}

QString Wording::location(Location location) {
    switch (location) {
    case Location::None:
        return tr("not allocated yet");
    case Location::BSS:
        return tr("DDR (BSS)");
    default:
        return qs(toString(location));
    }
}

QString Wording::change(ChangeKind kind) {
    return kind == ChangeKind::Added ? tr("added") : kind == ChangeKind::Removed ? tr("removed") : tr("changed");
}

} // namespace stagescope::gui
