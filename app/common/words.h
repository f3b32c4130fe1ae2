#pragma once

#include <QCoreApplication>

#include <string>

namespace stagescope {

enum class DeviceState;
enum class Blame;
enum class Health;
enum class Severity;

/// The engine's keywords in the user's language. JSON takes the keywords themselves, from toString().
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(DeviceState state);
    static QString of(Blame fault);
    static QString of(Health health);
    static QString of(Severity severity);
    /// Where a figure comes from, as RunResult::source names it.
    static QString source(const std::string& source);
};

} // namespace stagescope
