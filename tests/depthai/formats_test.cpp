// Superblobs and NN Archives, written and opened.
#include "blob/writer.h"
#include "compiler/other_resources.h"
#include "core/files.h"
#include "core/npy.h"
#include "core/text.h"
#include "depthai/bsdiff.h"
#include "depthai/nn_archive.h"
#include "depthai/superblob.h"
#include "driver/arguments.h"
#include "driver/checking.h"
#include "driver/writing.h"
#include "stages/post_ops.h"
#include "support/cli.h"
#include "support/detectors.h"
#include "support/errors.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <bzlib.h>

#include <cstring>
#include <random>

using namespace stagescope;
using namespace stagescope::depthai;
using namespace stagescope::test;
namespace fs = std::filesystem;

namespace {

Bytes bytesFrom(std::string_view text) {
    return {bytesOf(text).begin(), bytesOf(text).end()};
}

Bytes noise(std::size_t size, std::mt19937& random) {
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<std::byte>(random()); });
    return bytes;
}

/// Large enough to be tiled in several ways.
void buildTiled(IrBuilder& net) {
    net.input("data", {1, 3, 96, 96}).convolution("first", 32, 3).relu("relu").convolution("second", 8, 3).output();
}

/// Protocol Buffers' encoding, for small numbers and short fields.
std::string field(int number, int value) {
    return {static_cast<char>(number << 3), static_cast<char>(value)};
}

std::string field(int number, const std::string& bytes) {
    return std::string{static_cast<char>(number << 3 | 2), static_cast<char>(bytes.size() | 0x80),
                       static_cast<char>(bytes.size() >> 7)} +
           bytes;
}

/// y = x + w, for a picture of 2x2. `values` has the fields that say where the one weight is.
Bytes onnxFile(const std::string& values) {
    std::string dims;
    for (const int size : {1, 3, 2, 2})
        dims += field(1, field(1, size));
    const std::string type = field(2, field(1, field(1, 1) + field(2, dims)));
    const std::string graph = field(1, field(1, "x") + field(1, "w") + field(2, "y") + field(4, "Add")) +
                              field(5, field(1, 1) + field(2, 1) + field(8, "w") + values) +
                              field(11, field(1, "x") + type) + field(12, field(1, "y") + type);
    return bytesFrom(field(1, 8) + field(7, graph) + field(8, field(2, 13)));
}

Bytes configFor(const std::string& path) {
    return bytesFrom(R"({"config_version": "1.0", "model": {"metadata": {"name": "m", "path": ")" + path + R"("},
        "inputs": [{"name": "x", "preprocessing": {"mean": [10, 20, 30], "scale": [2, 2, 2], "dai_type": "RGB888p",
                                                   "reverse_channels": null}}],
        "outputs": [], "heads": [{"parser": "Theirs", "metadata": {"own": 7}}]}})");
}

/// It spoils the blob for 3 SHAVEs, and refuses 1.
void spoil(PassContext& context) {
    require(context.resources.shaves != 1, "one is too few");
    for (const StageRef stage :
         context.resources.shaves == 3 ? context.graph.stagesOf(stages::Clamp) : std::vector<StageRef>()) {
        context.edit.because(msg("a test"), {stage});
        context.edit.setParams(stage, stages::ClampParams{0, 0.1F});
    }
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = temporary_.path().toStdString();

    static Options optionsOf(const fs::path& file, const std::string& line) {
        return overridden({{file}}, parseArguments(splitList(line, ' ')));
    }

    Outcome cli(const QString& line) const { return runCli(line, temporary_.path()); }

private slots:
    void aPatchGivesItsTargetBack() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const Bytes base = noise(random() % 3000, random);
            Bytes target;
            for (unsigned parts = random() % 6; parts > 0; --parts) {
                const std::size_t start = random() % (base.size() + 1);
                append(target, ByteView(base).subspan(start, random() % (base.size() - start + 1)));
                append(target, noise(random() % 3 * 6, random));
            }
            QVERIFY2(patched(base, Differ(base).patchTo(target)) == target, qPrintable(QString::number(round)));
        }
        const Bytes base = noise(1 << 18, random);
        Bytes moved = noise(100, random);
        append(moved, base);
        const Bytes patch = Differ(base).patchTo(moved);
        QVERIFY(patch.size() < base.size() / 100);
        VERIFY_FAILS(InputError, patched(base, ByteView(patch).first(patch.size() - 40)), "damaged");
    }

    /// DepthAI unpacks each stream whole, which tests the checksums; our reader stops where it has enough.
    void aLargePatchHasSoundStreams() {
        std::mt19937 random(2);
        for (const std::size_t size : {1'100'001, 3'456'789}) {
            const Bytes base = noise(size, random);
            Bytes patch = Differ(base).patchTo(base);
            QVERIFY(patched(base, patch) == base);
            std::array<std::uint64_t, 4> header{};
            std::memcpy(header.data(), patch.data(), sizeof header);
            std::string zeros(size, 'x');
            auto count = static_cast<unsigned>(size);
            char* stream = reinterpret_cast<char*>(patch.data()) + sizeof header + header[1];
            QCOMPARE(BZ2_bzBuffToBuffDecompress(zeros.data(), &count, stream, header[2], 0, 0), BZ_OK);
            QVERIFY(count > size * 0.99 && std::cmp_equal(std::ranges::count(zeros, 0), count));
        }
    }

    void packingAndUnpackingCanBeCancelledMidway() {
        std::mt19937 random(3);
        const Members members{{"model.blob", noise(1 << 19, random)}};
        int asked = 0;
        const Progress impatient{[&] { return ++asked % 3 == 0; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeTar(members, Compression::Xz, impatient));
        const Bytes file = writeTar(members, Compression::Xz);
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTar(file, impatient));
        QVERIFY(readTar(file) == members);
    }

    void aSuperblobHoldsTheSixteenBlobs_data() {
        QTest::addColumn<bool>("isSsd");
        QTest::newRow("tiled") << false;
        QTest::newRow("with scratch for each SHAVE") << true;
    }

    void aSuperblobHoldsTheSixteenBlobs() {
        QFETCH(bool, isSsd);
        IrBuilder net;
        isSsd ? buildSsd(net) : buildTiled(net);
        const fs::path model = net.write(folder_), file = folder_ / "all.superblob";
        const CompiledBlob all = compileToFile(openJob(optionsOf(model, "--for oak")), file);
        QVERIFY(std::ranges::equal(all.bytes, bytesOf(readFile(file))));
        for (int shaves = 1; shaves <= kMostShaves; ++shaves) {
            const std::string count = std::to_string(shaves);
            const Options alone = optionsOf(model, "-ip U8 --streams 1 --shaves " + count + " --cmx-slices " + count);
            const Bytes wanted = compileJob(openJob(alone), {.verifies = false}).bytes;
            QVERIFY2(!wanted.empty() && blobInSuperblob(all.bytes, shaves) == wanted, count.c_str());
            QCOMPARE(openModel(optionsOf(file, "--shaves " + count).model).blob->graph.info().resources.shaves, shaves);
        }
        const Snapshots shared = snapshotsFor({}, all.job.snapshots);
        QVERIFY(!shared.empty() && std::ranges::count(shared, "initial", &Snapshot::pass) == (isSsd ? 0 : 1));

        QCOMPARE(cli("compile all.superblob --shaves 5 --json -o five.blob")["blob"]["shaves"].toInt(), 5);
        QVERIFY(cli("check all.superblob -op FP32").err.contains("compiled already"));
        QVERIFY(cli("compile five.blob -o again.superblob").err.contains("cannot give a superblob"));
        QVERIFY(cli("compile model.xml --shaves 4 -o four.superblob").err.contains("leave out --shaves"));
        VERIFY_FAILS(InputError, blobInSuperblob(ByteView(all.bytes).first(all.bytes.size() - 1), 8), "cut short");
        VERIFY_FAILS(InputError, openModel(optionsOf(file, "--shaves 17").model), "all.superblob", "17");
    }

    void oneWrongBlobStopsTheSuperblob() {
        IrBuilder net;
        net.input("data", {1, 3, 8, 8}).then("Clamp", "clamp", {{"min", "0"}, {"max", "6"}}).output();
        static const Pass kSpoiler{.name = "spoil", .run = spoil, .after = "initial"};
        Options options = optionsOf(net.write(folder_), "");
        options.model.compile.addedPasses = {&kSpoiler};
        const fs::path file = folder_ / "wrong.superblob";
        const CompiledBlob checked = compileToFile(openJob(options), file);
        QVERIFY(checked.bytes.empty() && !exists(file));
        QCOMPARE(checked.findings.at(0).kind, "wrong-blob");
        QVERIFY(checked.findings[0].message.text().starts_with("for 3 SHAVEs"));

        const CompiledBlob unchecked = compileToFile(openJob(options), file, {.verifies = false});
        QCOMPARE(unchecked.findings.at(0).kind, "superblob-gap");
        QVERIFY(blobInSuperblob(unchecked.bytes, 1) == blobInSuperblob(unchecked.bytes, 2));
    }

    void anArchiveDescribesItsModel() {
        IrBuilder net;
        buildSsd(net);
        net.write(folder_);
        writeFile(folder_ / "names.txt", "cat\n\"dog\"\n");
        for (const char* name : {"ssd.rvc2.tar.xz", "ssd.tar.gz", "ssd.tar"}) {
            const Outcome outcome = cli(QString("compile model.xml --for oak --labels names.txt -o ") + name);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            const Members members = readTar(bytesOf(readFile(folder_ / name)));
            QVERIFY(members.size() == 2 && looksLikeSuperblob(members.at("ssd.superblob")));
            const Json model = Json::parse(textOf(members.at("config.json"))).at("model");
            QCOMPARE(model["inputs"].dump(),
                     R"([{"name":"images","dtype":"uint8","shape":[1,3,32,64],"layout":"NCHW","input_type":"image",)"
                     R"("preprocessing":{"dai_type":"BGR888p"}}])");
            QCOMPARE(model["heads"][0]["parser"].dump(), R"("SSD")");
            QCOMPARE(classNamesOf(model["heads"][0]), (std::vector<std::string>{"0", "cat", "\"dog\""}));
            QCOMPARE(cli(QString("compare ") + name).status, 0);
        }
        QCOMPARE(cli("compile ssd.tar --shaves 4 -o four.tar").status, 0);
        const NnArchive four = readNnArchive(bytesOf(readFile(folder_ / "four.tar")));
        QVERIFY(four.modelPath == "four.blob" && classNamesOf(four.heads.at(0)).at(1) == "cat");

        QCOMPARE(cli("compile model.xml --for oak -il NHWC --shaves 2 -o last.tar").status, 0);
        const Json input = Json::parse(
            textOf(readTar(bytesOf(readFile(folder_ / "last.tar"))).at("config.json")))["model"]["inputs"][0];
        QCOMPARE(input["shape"].dump() + input["layout"].dump() + input["preprocessing"].dump(),
                 R"([1,32,64,3]"NHWC"{"dai_type":"BGR888i"})");
        writeFile(folder_ / "names.txt", "a\nb\nc\nd\ne\n");
        QVERIFY(cli("compile model.xml --for oak --labels names.txt -o ssd.tar").err.contains("do not fit"));
    }

    void anArchivesOnnxGetsItsMeanAndScale() {
        writeFile(folder_ / "onnx.tar.gz", writeTar({{"./config.json", configFor("m.onnx")},
                                                     {"./m.onnx", onnxFile(field(9, std::string(4, '\0')))}},
                                                    Compression::Gzip));
        writeNpy(folder_ / "x.npy", Tensor::fromFloats({1, 3, 2, 2}, {50, 50, 50, 50, 60, 60, 60, 60, 90, 90, 90, 90}));
        const auto firstOfEachColour = [&](const QString& file) {
            const Outcome outcome = cli("run " + file + " --input x.npy -o y.npz");
            const std::vector<float> y =
                outcome.status == 0 ? readNpz(folder_ / "y.npz").at("y").floats() : std::vector<float>(12);
            return std::vector{y[0], y[4], y[8]};
        };
        QCOMPARE(firstOfEachColour("onnx.tar.gz"), (std::vector<float>{20, 20, 30}));
        QCOMPARE(firstOfEachColour("onnx.tar.gz --scale 1"), (std::vector<float>{40, 40, 60}));
        // For a camera it takes BGR, and the head is handed on.
        QCOMPARE(cli("compile onnx.tar.gz --for oak --shaves 6 -o oak.tar").status, 0);
        QCOMPARE(firstOfEachColour("oak.tar"), (std::vector<float>{40, 20, 10}));
        const NnArchive oak = readNnArchive(bytesOf(readFile(folder_ / "oak.tar")));
        QVERIFY(!oak.inputs.at(0).takesRgb && oak.inputs[0].mean.empty() && oak.heads.at(0)["metadata"]["own"] == 7);
        QCOMPARE(cli("compile onnx.tar.gz --shaves 6 -o rgb.tar").status, 0);
        QVERIFY(readNnArchive(bytesOf(readFile(folder_ / "rgb.tar"))).inputs.at(0).takesRgb);
    }

    void anArchiveReachesNoOtherFile() {
        const auto complaintAbout = [&](const Members& members) {
            writeFile(folder_ / "bad.tar", writeTar(members, Compression::None));
            const Outcome outcome = cli("check bad.tar");
            return outcome.status == 2 ? outcome.err : QString();
        };
        writeFile(folder_ / "beside.onnx", onnxFile(field(9, std::string(4, '\0'))));
        writeFile(folder_ / "weights", std::string(4, '\0'));
        QVERIFY(complaintAbout({{"config.json", configFor(folder_ / "beside.onnx")}}).contains("no such file"));
        const Bytes external = onnxFile(field(13, field(1, "location") + field(2, "weights")) + field(14, 1));
        QVERIFY(complaintAbout({{"config.json", configFor("../m.onnx")}, {"../m.onnx", external}})
                    .contains("external data"));
        QVERIFY(complaintAbout({{"inner/config.json", {}}, {"escaped", {}}}).contains("not an NN Archive"));
        QVERIFY(!exists(folder_ / "escaped"));
        QVERIFY(complaintAbout({{"config.json", configFor("m.dlc")}, {"m.dlc", {}}}).contains("RVC2"));
        QVERIFY(complaintAbout({{"config.json", bytesFrom(std::string(100000, '['))}}).contains("nested"));
        QVERIFY(complaintAbout({{"config.json", bytesFrom("{}")}}).contains("cannot be read"));
        Members many;
        for (int index = 0; index <= kMostMembers; ++index)
            many[std::to_string(index)];
        QVERIFY(complaintAbout(many).contains("limit of 256"));
    }

    void thePresetOnlyChangesDefaults() {
        IrBuilder net;
        net.input("picture", {1, 3, 8, 8}).relu("a").output();
        net.input("angles", {1, 3}).relu("b").output();
        const fs::path model = net.write(folder_);
        const auto describe = [&](const std::string& line) {
            Job job = openJob(optionsOf(model, line));
            runPasses(job);
            const Graph& graph = job.snapshots.back()->graph;
            const Resources& share = graph.info().resources;
            std::string text = msg("{0} {1} {2}", share.shaves, share.cmxSlices, share.streams).text();
            for (const DataRef input : graph.dataOf(DataUsage::Input))
                text += ' ' + std::string(toString(input->desc.type));
            return text;
        };
        QCOMPARE(describe("--for oak"), "6 6 1 FP16 U8");
        QCOMPARE(describe("--for oak --shaves 4 -ip FP16"), "4 4 1 FP16 FP16");
        QCOMPARE(describe("--for oak --cmx-slices 9"), "9 9 1 FP16 U8");
        QCOMPARE(describe("--for ncs2"), describe(""));

        QVERIFY(cli("check model.xml --for oak")
                    .out.simplified()
                    .contains("fits with the usual two inferences at once beside"));
        QVERIFY(cli("check model.xml --for oak --shaves 11").out.simplified().contains("it does not fit"));
        QVERIFY(cli("compile model.xml --for oak --shaves 14 -o large.blob")
                    .err.simplified()
                    .contains("does not fit beside"));
        QVERIFY(cli("check large.blob --for oak").out.simplified().contains("does not fit beside"));
        QVERIFY(!cli("check large.blob").out.contains("camera"));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
