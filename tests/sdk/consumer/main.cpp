#include <stagescope.h>

#include <iostream>

int main(int argc, char** argv) try {
    using namespace stagescope;
    require<InputError>(argc == 4, "usage: simulate MODEL.xml INPUTS.npz OUT.blob");

    const auto network = std::make_shared<const Network>(readIr(argv[1]));
    const auto compiled = Compilation(network, CompileOptions{.shaves = 6, .cmxSlices = 6}).runAll();
    if (compiled->failure)
        throw CompileError(*compiled->failure);
    writeFile(argv[3], writeBlob(compiled->graph));

    const RunResult result = makeSimulator()->run({network, compiled->graph}, {.inputs = readNpz(argv[2])}, {});
    for (const auto& [name, tensor] : result.outputs)
        std::cout << name << ' ' << toString(tensor.shape()) << " starts with " << tensor.floats().at(0) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
