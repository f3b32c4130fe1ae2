#include "compiler/compilation.h"
#include "compiler/config.h"
#include "fuzz/ir_files.h"
#include "fuzz/networks.h"
#include "network/ir_reader.h"
#include "network/ir_writer.h"
#include "support/errors.h"

namespace stagescope::fuzz {
namespace {

constexpr std::string_view kBorder = "\n--- next file ---\n";

void run(std::string_view input) {
    const IrFiles files = IrFiles::split(input);
    CompileOptions options;
    applyConfig(options, files.config);
    const std::filesystem::path weights = scratchFile("model.bin", files.weights);
    if (files.weights.empty())
        std::filesystem::remove(weights);
    exercise(readIr(scratchFile("model.xml", files.xml), {.weightsOptional = true}), options);
}

std::string inputFor(const Network& network, const CompileOptions& options) {
    const std::filesystem::path path = scratchFile("seed.xml");
    writeIr(network, path);
    IrFiles files{contentsOf(path), {}, contentsOf(std::filesystem::path(path).replace_extension(".bin"))};
    for (const auto& [key, value] : settingsOf(options))
        files.config += key + " " + value + "\n";
    return files.joined();
}

/// The network in the layer types of IR 7.
Network legacyForm(const Sample& sample) {
    Compilation compilation(std::make_shared<Network>(sample.network), sample.options);
    return *compilation.runTo(compilation.passIndex("initial") - 1)->network;
}

std::vector<std::string> seeds() {
    std::vector<std::string> inputs;
    for (const Sample& sample : sampleNetworks()) {
        inputs.push_back(inputFor(sample.network, sample.options));
        // Not every network can be written as an old IR.
        test::complaint([&] { inputs.push_back(inputFor(legacyForm(sample), sample.options)); });
    }
    return inputs;
}

} // namespace

IrFiles IrFiles::split(std::string_view input) {
    const auto take = [&] {
        const std::string part(input.substr(0, input.find(kBorder)));
        input.remove_prefix(std::min(input.size(), part.size() + kBorder.size()));
        return part;
    };
    return {take(), take(), std::string(input)};
}

std::string IrFiles::joined() const {
    return std::string(xml).append(kBorder).append(config).append(kBorder).append(weights);
}

const Parser kIr{"ir", run, seeds, mutateIr, 500};

} // namespace stagescope::fuzz
