#pragma once

#include "core/error.h"

namespace stagescope {

/// Throws `Failure` with counted(singular, plural, count, arguments...) unless `condition` holds.
template <typename Failure = CompileError, typename... Arguments>
void requireCounted(bool condition, const char* singular, const char* plural, std::integral auto count,
                    const Arguments&... arguments) {
    if (!condition) [[unlikely]]
        throw Failure(counted(singular, plural, count, arguments...));
}

} // namespace stagescope
