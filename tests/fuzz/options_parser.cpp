#include "core/text.h"
#include "driver/arguments.h"
#include "fuzz/mutations.h"

namespace stagescope::fuzz {
namespace {

/// A word on each line. What follows a blank line is a config file.
void run(std::string_view input) {
    const std::size_t blank = std::min(input.find("\n\n"), input.size());
    GivenOptions given = parseArguments(splitList(input.substr(0, blank), '\n'));
    given["config"] = {scratchFile("options.conf", input.substr(blank))};
    const Options options = overridden({}, given);
    options.model.compile.resources();
    try {
        overridden({}, parseArguments(toArguments(options)));
    } catch (const Error& error) {
        throw std::logic_error(std::string("options cannot be read after they were written: ") + error.what());
    }
}

std::vector<std::string> seeds() {
    return {"--shape\ndata=1,3,8,8\n--mean_values\na[1.5,2,3],b(4)\n--scale=255\n-iop\na:0:FP16,b:U8\n--shaves\n6",
            "--input_shape\n[1 3 8 8]\n--input-mean\nmean.npy\n--tolerance\n3%\n--accumulate\nFP16\n--as-intel",
            "--optimize\n--choose\nblock:0/conv:mode=2\n--choose=a=b:rows=3",
            "-il\nNHWC\n--set\nMYRIAD_TENSOR_STRIDES=a[8,2],b[4]\n\n# keys\r\nVPU_NUMBER_OF_SHAVES 4\r\n"
            "MYRIAD_HW_BLACK_LIST = \"a, b\"\n"};
}

void mutate(std::string& input, Dice& dice) {
    mutateText(input, {"[", "]", "(", ",", "=", ":", "x", "\n", "\n\n\xff\xfe", " ", "\"", "nan", "e9", "%"}, dice);
}

} // namespace

const Parser kOptions{"options", run, seeds, mutate};

} // namespace stagescope::fuzz
