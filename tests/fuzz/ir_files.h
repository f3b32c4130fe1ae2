#pragma once

#include "fuzz/parser.h"

namespace stagescope::fuzz {

/// The three files of one compilation, which a fuzzer's input holds one after another.
struct IrFiles {
    static IrFiles split(std::string_view input);
    std::string joined() const;

    std::string xml;
    std::string config;
    std::string weights;
};

void mutateIr(std::string& input, Dice& dice);

} // namespace stagescope::fuzz
