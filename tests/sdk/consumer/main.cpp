#include <stagescope.h>

#include <iostream>

int main(int argc, char** argv) try {
    using namespace stagescope;
    require<InputError>(argc == 4, "usage: simulate MODEL.xml INPUTS.npz OUT.blob");

    const Options options{.model = {.file = argv[1], .compile = {.shaves = 6}}};
    const CompiledBlob blob = compileJob(openJob(options));
    if (blob.bytes.empty())
        throw CompileError(blob.findings.front().message);
    writeFile(argv[3], blob.bytes);

    Job job = blob.job;
    job.options.inputs.sources = {argv[2]};
    for (const auto& [name, tensor] : runJob(job).outputs)
        std::cout << name << ' ' << toString(tensor.shape()) << " starts with " << tensor.floats().at(0) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
