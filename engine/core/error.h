#pragma once

#include "core/message.h"

#include <stdexcept>

namespace stagescope {

/// The base of everything that the engine throws. what() is the English text.
class Error : public std::runtime_error {
public:
    explicit Error(Message message);
    const Message& message() const { return message_; }

private:
    Message message_;
};

/// Wrong usage, or a file that cannot be read or written (exit status 2).
class InputError : public Error {
public:
    using Error::Error;
};

/// The network cannot be compiled or run (exit status 1).
class CompileError : public Error {
public:
    using Error::Error;
};

/// The stick failed, or could not be reached (exit status 3).
class DeviceError : public Error {
public:
    using Error::Error;
};

/// The user stopped the work.
class Cancelled : public Error {
public:
    Cancelled();
};

namespace detail {
template <typename Failure, typename... Arguments>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const char* id, const Arguments&... arguments) {
    throw Failure(msg(id, arguments...));
}
} // namespace detail

/// Throws `Failure` with msg(id, arguments...) unless `condition` holds.
template <typename Failure = CompileError, typename... Arguments>
[[gnu::always_inline]] inline void require(bool condition, const char* id, const Arguments&... arguments) {
    if (!condition) [[unlikely]]
        detail::fail<Failure, Arguments...>(id, arguments...);
}

} // namespace stagescope
