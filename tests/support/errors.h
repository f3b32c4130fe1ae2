#pragma once

#include "core/error.h"

#include <QString>

namespace stagescope::test {

/// The text of the `Failure` that `work` throws; empty if it throws nothing.
template <typename Failure = Error, typename Work>
QString complaint(Work work) {
    try {
        work();
    } catch (const Failure& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace stagescope::test

/// Checks that the expression throws that type, with a message that has each of the texts that follow.
#define VERIFY_FAILS(Failure, expression, ...)                                                                         \
    do {                                                                                                               \
        const QString thrown = stagescope::test::complaint<Failure>([&] { expression; });                              \
        for (const char* part : {__VA_ARGS__})                                                                         \
            QVERIFY2(thrown.contains(part), qPrintable(QString("\"%1\" is not in \"%2\"").arg(part, thrown)));         \
    } while (false)
