// libFuzzer's entry points. `stagescope-fuzz --parser=NAME [--seeds=FOLDER] ...` fuzzes one parser, after writing its
// seeds to the folder if that does not exist. libFuzzer ignores flags with two dashes, and hands them to its children.
#include "core/error.h"
#include "core/files.h"
#include "fuzz/parser.h"

#include <algorithm>
#include <iostream>

using namespace stagescope;
using namespace stagescope::fuzz;

namespace {

const Parser* chosen = nullptr;

std::string_view flagValue(std::span<char*> arguments, std::string_view flag) {
    for (const std::string_view argument : arguments)
        if (argument.starts_with(flag))
            return argument.substr(flag.size());
    return {};
}

void writeSeeds(const std::filesystem::path& folder) {
    const std::vector<std::string> seeds = chosen->seeds();
    std::filesystem::create_directories(folder);
    for (std::size_t index = 0; index < seeds.size(); ++index)
        writeFile(folder / ("seed-" + std::to_string(index)), seeds[index]);
}

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::span arguments(*words, *count);
    const auto found = std::ranges::find(kParsers, flagValue(arguments, "--parser="), &Parser::name);
    if (found == kParsers.end()) {
        std::cerr << "Name one of these parsers:";
        for (const Parser* parser : kParsers)
            std::cerr << ' ' << parser->name;
        std::cerr << '\n';
        std::exit(2);
    }
    chosen = *found;
    if (const std::string_view folder = flagValue(arguments, "--seeds=");
        !folder.empty() && !std::filesystem::exists(folder))
        writeSeeds(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        chosen->run({data, size});
    } catch (const Error&) {
        // A refusal is the right answer to most inputs.
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    Dice dice(seed);
    if (dice.chance(10))
        return LLVMFuzzerMutate(data, size, room);
    std::string input(data, size);
    chosen->mutate(input, dice);
    return input.copy(data, room);
}
}
