#pragma once

#include "graph/changes.h"
#include "stages/stage_type.h"

#include <QCoreApplication>

namespace stagescope {
struct Prediction;
}

namespace stagescope::gui {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString capitalized(QString text);
/// The engine's sentence in the user's language, with a capital.
QString sentence(const Message& message);
/// A tool tip that shows `text` as it is, whatever mark-up it holds.
QString plainTip(const QString& text);

/// How the window writes figures and the engine's terms.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    static QString shape(const Shape& shape);
    /// "1×56×56×64": the sizes as they lie in memory, the outermost first. With strides, a size that has room for more
    /// is followed by that room: "1×64×63×63(64)".
    static QString dims(const DataDesc& desc, const DimValues& strides = {});
    /// "1×56×56×64 NHWC", and the type unless it is FP16.
    static QString tensor(const DataDesc& desc);
    static QString bytes(qint64 count);
    static QString number(double value);
    /// A relative error as a percentage.
    static QString error(double relative);
    static QString milliseconds(double value);
    /// "93 FPS (80 to 108)"
    static QString fps(const Prediction& prediction);
    /// "1.31×"
    static QString factor(double ratio);
    static QString engine(StageCategory category);
    /// Short enough for a node.
    static QString engineBadge(StageCategory category);
    static QString need(ShaveNeed need);
    static QString location(Location location);
    static QString change(ChangeKind kind);
};

} // namespace stagescope::gui
