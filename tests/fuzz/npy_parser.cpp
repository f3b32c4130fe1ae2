#include "core/npy.h"
#include "fuzz/mutations.h"

#include <QByteArray>

namespace stagescope::fuzz {
namespace {

using namespace std::string_literals;

/// Of format 1.0: the magic word, the version, and two bytes for the length of the header.
constexpr std::size_t kLengthOffset = 8, kHeaderOffset = 10;

bool isArchive(std::string_view input) {
    return input.starts_with("PK");
}

void run(std::string_view input) {
    const NamedTensors tensors = isArchive(input) ? readNpz(scratchFile("fuzzed.npz", input))
                                                  : NamedTensors{{"", readNpy(scratchFile("fuzzed.npy", input))}};
    for (const auto& [name, tensor] : tensors) {
        tensor.converted(Precision::FP16);
        tensor.integers();
    }
}

std::string arrayFile(std::string_view header, std::string_view values) {
    std::string file = "\x93NUMPY\1\0\0\0"s.append(header).append(values);
    putNumber(file, kLengthOffset, std::ssize(header), 2);
    return file;
}

std::vector<std::string> seeds() {
    // The part of a dump of cross_check_tool that counts: two big-endian floats under the key "blob".
    const std::string pickle = "\x80\3}X\4\0\0\0blobcnumpy\nndarray\n(K\1(K\1M\2\0t\x8c\2f4\x89\x88\x87R(K\3\x8c\1>N"
                               "J\xff\xff\xff\xfftb\x88"s +
                               "C\x08\x3f\x80\0\0\x40\0\0\0"s;
    std::vector<std::string> files{
        arrayFile("{'descr': '|O', 'fortran_order': False, 'shape': ()}", pickle),
        arrayFile("{'descr': '>i2', 'fortran_order': True, 'shape': (2L, 3L), }", std::string(12, '\1')),
        // From numpy.savez_compressed(file, x=numpy.arange(3, dtype='u1')).
        QByteArray::fromBase64(
            "UEsDBC0AAAAIAAAAIQBI6mbs//////////8FABQAeC5ucHkBABAAgwAAAAAAAABHAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6l"
            "oF5Taqiuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GsY6mjoKtQoUAC4GRiYAUEsBAi0DLQAAAAgAAAAhAEjqZuxHAAAA"
            "gwAAAAUAAAAAAAAAAAAAAIABAAAAAHgubnB5UEsFBgAAAAABAAEAMwAAAH4AAAAAAA==")
            .toStdString()};
    const std::filesystem::path path = scratchFile("seed");
    using enum Precision;
    for (const Precision precision : {FP64, FP32, FP16, I8, I32, I64, U8, U64, Bool}) {
        writeNpy(path, Tensor::fromIntegers({2, 1, 3}, {0, 1, 2, 3, 50, 100}, precision));
        files.push_back(contentsOf(path));
    }
    writeNpz(path, {{"scalar", Tensor::fromFloats({}, {2.5F})}, {"empty", Tensor(FP16, {0, 3})}});
    files.push_back(contentsOf(path));
    return files;
}

/// Changes an array's header and keeps its stated length right.
void mutate(std::string& input, Dice& dice) {
    if (isArchive(input) || input.size() < kHeaderOffset || dice.chance(40))
        return mutateBytes(input, dice);
    std::string header = input.substr(kHeaderOffset, numberAt(input, kLengthOffset, 2));
    const std::string values = input.substr(kHeaderOffset + header.size());
    if (dice.chance(60))
        mutateDigits(header, dice);
    else
        header.insert(dice.between(0, std::ssize(header)),
                      dice.word({"'fortran_order': True,", "'descr': '>f2',", "'descr': '|O',", "'shape': (0,", "1,"}));
    input = arrayFile(header, values);
}

} // namespace

const Parser kNpy{"npy", run, seeds, mutate};

} // namespace stagescope::fuzz
