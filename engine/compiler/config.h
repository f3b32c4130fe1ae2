#pragma once

#include "compiler/options.h"

// Intel's configuration keys, such as MYRIAD_NUMBER_OF_SHAVES.
namespace stagescope {

struct Setting {
    std::string key;
    std::string value;
    bool operator==(const Setting&) const = default;
};

/// A list of layers grows with each setting, and an empty value clears it.
/// Keys that only steer Intel's runtime or its logs are accepted, and change nothing. Throws InputError for a wrong
/// value, or for an unknown key, naming the nearest valid one.
void applySetting(CompileOptions& options, const Setting& setting);

/// "KEY=VALUE" or "KEY VALUE". The value may be quoted. Throws InputError if there is no value.
Setting parseSetting(std::string_view text);

/// The text of a config file: a setting on each line, with blank lines and # comments. Errors name the line.
void applyConfig(CompileOptions& options, std::string_view text);

/// The settings that turn default options into these, leaving out the ports' precisions and orders, which have no key.
std::vector<Setting> settingsOf(const CompileOptions& options);

/// The settings that take each switch and list which `from` has changed, and `to` has not, back to its default.
std::vector<Setting> settingsThatUndo(const CompileOptions& from, const CompileOptions& to);

/// The keys that change the blob.
std::vector<std::string> configKeys();

} // namespace stagescope
