#pragma once

#include "driver/arguments.h"

namespace stagescope::test {

/// The option with a value that is not its default, found by what its help shows. Throws if no such value is known.
inline GivenOptions exampleOf(const OptionRow& row) {
    const std::string lastChoice = row.value.substr(row.value.rfind('|') + 1);
    const std::string path = "/nowhere/work/file.npy";
    const bool isPath = row.value.find("FILE") != std::string::npos || row.value.find("FOLDER") != std::string::npos ||
                        std::holds_alternative<std::filesystem::path*>(row.place);
    for (const std::string& value :
         Arguments{isPath ? path : "2", lastChoice, "NHWC", "data:U8", "data:NHWC", "MYRIAD_HW_DILATION=YES", "0.25",
                   "conv:" + std::string(allKnobs().front()->name) + "=2"})
        try {
            if (GivenOptions given{{row.names.front(), {row.value.empty() ? "" : value}}};
                overridden({}, given) != Options())
                return given;
        } catch (const InputError&) {
            // The next may fit.
        }
    throw InputError(Message::literal("no example is known for " + row.flag()));
}

} // namespace stagescope::test
