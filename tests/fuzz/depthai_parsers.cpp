#include "blob/writer.h"
#include "compiler/compilation.h"
#include "depthai/bsdiff.h"
#include "depthai/nn_archive.h"
#include "depthai/superblob.h"
#include "driver/camera/camera_model.h"
#include "driver/model.h"
#include "fuzz/mutations.h"
#include "support/errors.h"
#include "support/ir_builder.h"

namespace stagescope::fuzz {
namespace {

using depthai::Bytes;

Graph graphFor(int shaves) {
    test::IrBuilder net;
    net.input("data", {1, 3, 8, 8}).convolution("conv", 8, 3).softmax("prob").output();
    return Compilation(std::make_shared<Network>(net.network()), {.shaves = shaves}).runAll()->graph;
}

Bytes superblob() {
    const Bytes base = writeBlob(graphFor(depthai::kBaseShaves));
    depthai::Patches patches;
    for (const int shaves : {1, 4, 16})
        patches.at(shaves - 1) = depthai::Differ(base).patchTo(writeBlob(graphFor(shaves)));
    return depthai::writeSuperblob(base, patches);
}

void runSuperblob(std::string_view input) {
    for (int shaves = 1; shaves <= depthai::kMostShaves; ++shaves)
        depthai::blobInSuperblob(depthai::bytesOf(input), shaves);
}

void mutateSuperblob(std::string& input, Dice& dice) {
    // The words of a patch's header are all that bzip2's checksums do not guard.
    const std::size_t patch = input.find("BSDIFF40", dice.between(0, std::ssize(input)));
    if (patch != std::string::npos && dice.chance(40))
        mutateNumber(input, patch + 8 * dice.between(1, 3), 8, dice);
    else
        mutateBytes(input, dice);
}

void runArchive(std::string_view input) {
    const Model model = openModel({scratchFile("fuzzed.tar", input)});
    for (depthai::Json head : model.camera->heads) {
        depthai::nameClasses(head, depthai::classNamesOf(head));
        depthai::v2ConfigOf(head, 64, 64);
    }
}

std::vector<std::string> archiveSeeds() {
    using enum depthai::Compression;
    depthai::Json head = depthai::detectionHead("YOLO", 2, {"prob"});
    head["metadata"]["anchors"] = {{{10, 13}, {16, 30}}};
    std::vector<std::string> seeds;
    for (const depthai::Compression compression : {None, Gzip, Xz})
        seeds.push_back(
            textOf(depthai::writeNnArchive({"m.superblob", superblob(), {{"data", {1, 2, 3}, {255}}}, {head}},
                                           graphFor(depthai::kBaseShaves), compression)));
    return seeds;
}

void mutateConfig(std::string& config, Dice& dice) {
    const std::size_t colon = config.find(": ", dice.between(0, std::ssize(config)));
    if (colon == std::string::npos || dice.chance(40))
        return mutateDigits(config, dice);
    // The old value goes to a key that nothing reads.
    config.insert(colon + 2, dice.word({"null", "[]", "{}", "[[1]]", "-1", "1e30", "true", "\"../m.onnx\""}) +
                                 std::string(", \"old\": "));
}

void mutateArchive(std::string& input, Dice& dice) {
    depthai::Members members;
    test::complaint([&] { members = depthai::readTar(depthai::bytesOf(input)); });
    if (!members.contains("config.json") || dice.chance(30))
        return mutateBytes(input, dice);
    std::string config = textOf(members.at("config.json"));
    mutateConfig(config, dice);
    members.at("config.json").assign(depthai::bytesOf(config).begin(), depthai::bytesOf(config).end());
    input = textOf(depthai::writeTar(members, depthai::Compression::None));
}

} // namespace

const Parser kSuperblob{"superblob", runSuperblob, [] { return std::vector{textOf(superblob())}; }, mutateSuperblob};
const Parser kArchive{"archive", runArchive, archiveSeeds, mutateArchive, 500};

} // namespace stagescope::fuzz
