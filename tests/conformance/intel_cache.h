#pragma once

#include "conformance/random_case.h"

#include <QByteArray>
#include <QStringList>

namespace stagescope::conformance {

struct IntelResult {
    /// The case as it was written for Intel's compiler. Its folder also has arguments.txt, and the blob or the refusal.
    std::filesystem::path model;
    /// Empty if it refused the network.
    QByteArray blob;
    std::string refusal;
};

/// What Intel's compiler makes of a case. It takes seconds, so each answer is kept in a folder under `cache`.
/// `command` gets "compile MODEL -o BLOB" and the case's arguments. Throws InputError if it cannot be started.
IntelResult askIntel(const RandomCase& randomCase, unsigned seed, const QStringList& command,
                     const std::filesystem::path& cache);

} // namespace stagescope::conformance
