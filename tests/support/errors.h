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
