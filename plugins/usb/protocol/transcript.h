#pragma once

#include "protocol/link.h"

#include <cstdio>
#include <filesystem>

namespace stagescope::usb {

/// What a request of the host asks for, without the ids and unset fields that vary from run to run: two hosts that do
/// the same have the same lines. Empty for what depends on timing: responses, releases and watchdog pings.
std::string describeCommand(const Event& event, ByteSpan payload);
/// The size and a hash.
std::string describeBytes(ByteSpan packet);

/// A text file that is complete up to its last line, whatever happens next. Any thread may add to it.
class Transcript {
public:
    /// With an empty path it drops everything. Throws InputError if the file cannot be written.
    explicit Transcript(const std::filesystem::path& path);

    /// Whether the text is empty, or begins as a line of note() does.
    static bool couldStartWith(std::string_view text);

    void add(const std::string& line) const;
    /// Adds a line that starts with the time.
    void note(std::string_view text) const;
    /// Notes every event. Of weights and tensors it gives only the size. The transcript must outlive it.
    Observer allEvents() const;
    /// Adds the lines of describeCommand().
    Observer hostCommands() const;

private:
    std::shared_ptr<std::FILE> file_;
    Clock::time_point start_ = Clock::now();
};

} // namespace stagescope::usb
