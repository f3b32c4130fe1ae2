#include "common/words.h"

#include <QStringList>

#include <map>

namespace stagescope {

QString Words::of(DeviceState state) {
    return QStringList{tr("ready"),         tr("connected"),   tr("in-use"), tr("left-booted"),
                       tr("no-permission"), tr("unreachable"), tr("camera")}
        .at(static_cast<int>(state));
}

QString Words::of(Blame fault) {
    return QStringList{tr("overflow"), tr("underflow"), tr("drift"), tr("compiler"), tr("device")}.at(
        static_cast<int>(fault));
}

QString Words::of(Health health) {
    return QStringList{tr("unknown"), tr("good"), tr("inherited"), tr("bad")}.at(static_cast<int>(health));
}

QString Words::of(Severity severity) {
    return QStringList{tr("error"), tr("warning"), tr("note")}.at(static_cast<int>(severity));
}

QString Words::source(const std::string& source) {
    const std::map<std::string, QString> names{{"reference", tr("reference")}, {"simulator", tr("simulator")},
                                               {"stick", tr("stick")},         {"virtual stick", tr("virtual stick")},
                                               {"expected", tr("expected")},   {"observed", tr("observed")},
                                               {"camera", tr("camera")}};
    const auto known = names.find(source);
    return known != names.end() ? known->second : QString::fromStdString(source);
}

} // namespace stagescope
