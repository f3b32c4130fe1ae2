#include "blob/writer.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "core/files.h"
#include "core/npy.h"
#include "driver/inputs.h"
#include "support/errors.h"
#include "support/ir_builder.h"

#include <QBuffer>
#include <QImage>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace stagescope;
using namespace stagescope::test;
using namespace std::string_literals;
using Floats = std::vector<float>;
namespace fs = std::filesystem;

namespace {

const std::string kLfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a2146\nsize 12345\n";
const std::string kErrorPage = "\n\n<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=utf-8><title>404</title>";

std::string contentOf(const fs::path& path) {
    const Tensor bytes = readFile(path);
    return {reinterpret_cast<const char*>(bytes.bytes()), bytes.size()};
}

std::string encoded(const QString& text, QStringEncoder::Encoding encoding, bool withMark = true) {
    using Flag = QStringEncoder::Flag;
    return QByteArray(QStringEncoder(encoding, withMark ? Flag::WriteBom : Flag::Default).encode(text)).toStdString();
}

std::string repeated(const char* text, int times) {
    return QByteArray(text).repeated(times).toStdString();
}

std::string imageFile(const QImage& image, const char* format) {
    QBuffer file;
    image.save(&file, format, 100);
    return file.data().toStdString();
}

} // namespace

class UserFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir temporary_;
    const fs::path folder_ = toPath(temporary_.path());
    QString xml_;
    std::string weights_;
    NamedTensors inputs_;

    fs::path file(const std::string& name, std::string_view bytes) {
        fs::create_directories((folder_ / name).parent_path());
        writeFile(folder_ / name, bytes);
        return folder_ / name;
    }

    Model open(const std::string& xml, const std::string& weights) {
        file("given.bin", weights);
        return openModel({file("given.xml", xml)});
    }
    Model open(const QString& xml) { return open(xml.toStdString(), weights_); }
    QString edited(const QString& from, const QString& to) const { return QString(xml_).replace(from, to); }

    static std::vector<std::byte> blobOf(const Model& model) {
        return writeBlob(compilationOf(model, {}).runAll()->graph);
    }

    NamedTensors resultsOf(const Model& model) const {
        return makeSimulator()->run({model.network, compilationOf(model, {}).runAll()->graph}, {inputs_}, {}).outputs;
    }

    Floats pixels(const std::string& picture, const Shape& shape) {
        return makeInputs({.inputs = {{"data", shape}}}, {.sources = {file("picture.png", picture)}})
            .at("data")
            .floats();
    }

private slots:
    void initTestCase() {
        extendDriver();
        IrBuilder net;
        const auto data = net.input("data", {1, 3, 8, 8});
        const auto left = data.convolution("left", 4, 3).then("Clamp", "clamp", {{"min", "-0.25"}, {"max", "0.5"}});
        left.add("sum", data.convolution("right", 4, 1)).reshape("flat", {1, -1}).softmax("out").output();
        xml_ = QString::fromStdString(contentOf(net.write(folder_)));
        weights_ = contentOf(folder_ / "model.bin");
        inputs_ = net.randomInputs();
    }

    void anXmlSavedAnyWayGivesTheSameBlob() {
        const QString swapped = QString(xml_).replace(
            QRegularExpression("<(\\w+) ([\\w-]+=\"[^\"]*\") ([^>]*?) ?(/?)>"), "<\\1 \\3\n\t\\2\\4>");
        QVERIFY(swapped != xml_);
        const std::pair<const char*, std::string> forms[] = {
            {"UTF-8 with a mark", encoded(xml_, QStringEncoder::Utf8)},
            {"UTF-16LE", encoded(xml_, QStringEncoder::Utf16LE)},
            {"UTF-16BE", encoded(xml_, QStringEncoder::Utf16BE)},
            {"UTF-16 without a mark", encoded(xml_, QStringEncoder::Utf16LE, false)},
            {"UTF-32", encoded(xml_, QStringEncoder::Utf32LE)},
            {"CRLF", edited("\n", "\r\n").toStdString()},
            {"blank lines first", "\r\n  \n" + xml_.toStdString()},
            {"comments", edited(">", "><!-- <layer id=\"9\"/> -->").toStdString()},
            {"single quotes", edited("\"", "'").toStdString()},
            {"other attribute order", swapped.toStdString()},
            {"sizes on their own lines", edited("<dim>", "<dim>\n ").replace("</dim>", "\n</dim>").toStdString()},
        };
        const std::vector<std::byte> clean = blobOf(open(xml_));
        for (const auto& [name, bytes] : forms)
            QVERIFY2(blobOf(open(bytes, weights_)) == clean, name);
    }

    void anyFileNameGivesTheSameBlob() {
        const std::vector<std::byte> clean = blobOf(open(xml_));
        for (const auto& [model, weights] :
             {std::pair("a/NET.XML", "a/NET.BIN"), std::pair("b/Net.xml", "b/net.Bin"),
              std::pair("мои модели/网络 v1.2 (1).xml", "мои модели/网络 v1.2 (1).bin")}) {
            file(weights, weights_);
            QVERIFY2(blobOf(openModel({file(model, xml_.toStdString())})) == clean, model);
        }
    }

    void anyLayerNamesGiveTheSameResults() {
        const Floats clean = resultsOf(open(xml_)).at("out").floats();
        const QString foreign = edited("\"left\"", "\"卷积 1\"").replace("\"out\"", "\"выход نتيجة\"");
        QCOMPARE(resultsOf(open(foreign)).at("выход نتيجة").floats(), clean);
        QCOMPARE(resultsOf(open(encoded(foreign, QStringEncoder::Utf16LE), weights_)).at("выход نتيجة").floats(),
                 clean);

        const Model twins = open(edited("\"left\"", "\"out\"")
                                     .replace("\"right\"", "\"out\"")
                                     .replace("\"clamp\"", "\"out/2\"")
                                     .replace("\"sum\"", "\"data\"")
                                     .replace("\"const0\"", "\"flat\""));
        QCOMPARE(resultsOf(twins).at("out").floats(), clean);
        std::vector<std::string> names;
        for (const char* type : {"Parameter", "Convolution", "Clamp", "Add", "Reshape"})
            for (const LayerId id : twins.network->layersOfType(type))
                names.push_back(twins.network->layer(id).name);
        QCOMPARE(names, (std::vector<std::string>{"data", "out/3", "out/4", "out/2", "data/2", "flat"}));
        QVERIFY(twins.network->remarks.empty());
    }

    void outputsOfOneNameStayApart() {
        IrBuilder net;
        const auto data = net.input("data", {1, 3, 8, 8});
        data.relu("y").output();
        data.then("Exp", "y").output();
        const Model model = openModel({net.write(folder_)});
        const NamedTensors results = resultsOf(model);
        QVERIFY(results.at("y").floats()[0] < 1 && results.at("y/2").floats()[0] >= 1);
        QVERIFY(model.network->remarks.at(0).text().ends_with("now called y/2"));
    }

    void picturesOfAnyKindGiveTheirColours() {
        QImage image(1, 1, QImage::Format_ARGB32);
        image.fill(QColor(102, 102, 102));
        for (const auto format : {QImage::Format_Grayscale8, QImage::Format_Indexed8}) {
            QCOMPARE(pixels(imageFile(image.convertToFormat(format), "PNG"), {1, 3, 2, 2}), Floats(12, 102));
            QCOMPARE(pixels(imageFile(image.convertToFormat(format), "PNG"), {1, 1, 2, 2}), Floats(4, 102));
        }
        // As OpenCV does, the alpha is dropped and the colours stay.
        image.fill(QColor(200, 100, 50, 3));
        for (const auto format : {QImage::Format_ARGB32, QImage::Format_RGBA64})
            QCOMPARE(pixels(imageFile(image.convertToFormat(format), "PNG"), {1, 3, 2, 2}),
                     (Floats{50, 50, 50, 50, 100, 100, 100, 100, 200, 200, 200, 200}));
    }

    void colourBecomesGreyAsInOpenCv() {
        QImage image(1, 1, QImage::Format_RGB32);
        for (const auto& [colour, grey] : {std::pair(qRgb(255, 0, 0), 76.0F), std::pair(qRgb(0, 255, 0), 150.0F),
                                           std::pair(qRgb(0, 0, 255), 29.0F), std::pair(qRgb(200, 100, 50), 124.0F)}) {
            image.fill(colour);
            QCOMPARE(pixels(imageFile(image, "PNG"), {1, 1, 2, 2}), Floats(4, grey));
        }
    }

    void webpAndTiffAreRead() {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(qRgb(200, 100, 50));
        for (const char* format : {"WEBP", "TIFF"})
            QCOMPARE(pixels(imageFile(image, format), {1, 3, 2, 2}),
                     (Floats{50, 50, 50, 50, 100, 100, 100, 100, 200, 200, 200, 200}));
    }

    void sixteenBitsKeepTheirFineSteps() {
        QImage grey(2, 2, QImage::Format_Grayscale16), colour(2, 2, QImage::Format_RGBX64);
        for (int row = 0; row < 2; ++row)
            std::fill_n(reinterpret_cast<quint16*>(grey.scanLine(row)), 2, 100);
        colour.fill(QColor::fromRgba64(65535, 1000, 100));
        for (const char* format : {"PNG", "TIFF"}) {
            QCOMPARE(pixels(imageFile(grey, format), {1, 1, 2, 2}), Floats(4, 100.0F / 257));
            QCOMPARE(pixels(imageFile(grey, format), {1, 3, 2, 2}), Floats(12, 100.0F / 257));
            QCOMPARE(pixels(imageFile(colour, format), {1, 2, 2, 3}).at(1), 1000.0F / 257);
        }
    }

    void aPhotoIsTurnedAsItsExifSays() {
        QImage image(16, 16, QImage::Format_Grayscale8);
        for (int row = 0; row < 16; ++row)
            std::fill_n(std::fill_n(image.scanLine(row), 8, 255), 8, 0);
        std::string photo = imageFile(image, "JPEG");
        QCOMPARE(pixels(photo, {1, 1, 2, 2}), (Floats{255, 0, 255, 0}));
        // Orientation 6: a quarter turn to the right.
        photo.insert(2, "\xff\xe1\0\x22"s + "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s);
        QCOMPARE(pixels(photo, {1, 1, 2, 2}), (Floats{255, 255, 0, 0}));
    }

    void aWrongFileIsToldWhateverItsSuffix_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("remedy");
        const auto row = [](const char* name, const std::string& bytes, const char* kind, const char* remedy) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << kind << remedy;
        };
        row("pointer", kLfsPointer, "Git LFS pointer", "git lfs pull");
        row("page", kErrorPage, "web page (HTML)", "download it again");
        row("raw 404", "404: Not Found", "error message", "download it again");
        row("TFLite", "\x1c\0\0\0TFL3\0\0\x12\0\x1c\0"s, "TensorFlow Lite", "convert it");
        row("PyTorch", "PK\3\4"s + std::string(26, '\0') + "archive/data.pklFB", "PyTorch", "torch.onnx.export");
        row("old PyTorch", "\x80\2\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.", "PyTorch", "torch.onnx.export");
        row("frozen graph", "\x0a\x2c\x0a\5input\x12\x0bPlaceholder*", "TensorFlow", "tf2onnx");
        row("Keras", "\x89HDF\r\n\x1a\n\0\0"s, "Keras", "tf2onnx");
        row("graph", std::string(32, '\0') + "\0\x10\0\0\2\0\0\0"s + "GoogleNet", "first-generation",
            "convert the model");
        row("weights", weights_, ".bin of an IR", "open the .xml");
    }

    void aWrongFileIsToldWhateverItsSuffix() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, kind);
        QFETCH(QString, remedy);
        for (const char* name : {"graph", "m.xml", "m.bin", "m.blob", "m.onnx", "m.dot"}) {
            const QString said = complaint<InputError>([&] { openModel({file(name, bytes.toStdString())}); });
            QVERIFY2(said.contains(name) && said.contains(kind) && said.contains(remedy), qPrintable(said));
        }
    }

    void wrongWeightsAreTold() {
        const std::string xml = xml_.toStdString();
        VERIFY_FAILS(InputError, open(xml, kLfsPointer), "given.bin is only a Git LFS pointer");
        VERIFY_FAILS(InputError, open(xml, kErrorPage + std::string(9000, ' ')), "given.bin is a web page");
        VERIFY_FAILS(InputError, open(xml, xml), "given.bin is a model of its own", "--weights");
        VERIFY_FAILS(InputError, open(xml, weights_.substr(9)), "given.bin", "another network", "--weights");
        VERIFY_FAILS(InputError, open(xml, std::string(9000, '\1')), "layer flat", "9000 bytes", "another network");
        VERIFY_FAILS(InputError, open(xml, "\xff\x7f" + weights_.substr(2) + weights_), "not numbers", "or precision");

        QVERIFY(open(xml, weights_ + std::string(8, '\0')).network->remarks.empty());
        const std::string remark = open(xml, weights_ + weights_).network->remarks.at(0).text();
        QVERIFY(remark.find("describes only " + std::to_string(weights_.size())) != std::string::npos);
    }

    void failedDownloadsOfInputsAreTold() {
        for (const char* name : {"x.npy", "x.npz", "x.jpg"})
            VERIFY_FAILS(InputError, makeInputs(open(xml_), {.sources = {file(name, kLfsPointer)}}), name,
                         "git lfs pull");
    }

    void aModelPastALimitIsRefused() {
        const auto network = [](const std::string& layers) {
            return "<net version='10'><layers>" + layers + "</layers></net>";
        };
        VERIFY_FAILS(InputError, open(network(repeated("<layer />", 250'001)), {}), "layers than the limit of 250000");
        VERIFY_FAILS(InputError, open(network(repeated("<a/>", 8'000'000)), {}), "tags and attributes");
        VERIFY_FAILS(InputError, open(network(repeated("<a>", 99) + repeated("</a>", 99)), {}), "limit of 64");
        VERIFY_FAILS(InputError, open(edited("<input>", "<input>" + QString("<port id='7'/>").repeated(16'384))),
                     "more ports");
        VERIFY_FAILS(InputError, open(edited("1,3,8,8", "1,3,20000,20000")), "layer data", "2 GiB");
        VERIFY_FAILS(InputError, open(edited("1,3,8,8", "4294967296,4294967296,1,1")), "layer data", "2 GiB");
        VERIFY_FAILS(InputError, open(edited("offset=\"0\"", "offset=\"9223372036854775807\"")), "truncated");

        open(xml_);
        fs::resize_file(folder_ / "given.bin", (std::uintmax_t{2} << 30) + 1);
        VERIFY_FAILS(InputError, openModel({folder_ / "given.xml"}), "given.bin", "2 GiB");
        fs::resize_file(folder_ / "given.xml", (128 << 20) + 1);
        VERIFY_FAILS(InputError, openModel({folder_ / "given.xml"}), "given.xml", "128 MiB");
    }

    void constantsThatWouldBlowUpAreNotComputed() {
        IrBuilder net;
        const auto spread = net.random({1}).then("Broadcast", "spread", {}, {net.integers({20'000, 20'000})}, 3);
        net.input("data", {1}).add("sum", spread.then("ReduceSum", "total", {}, {net.integers({0, 1})})).output();
        VERIFY_FAILS(InputError, openModel({net.write(folder_)}), "layer spread", "400000000 values", "limit");
    }

    void aHugePictureIsNotDecoded() {
        VERIFY_FAILS(InputError, pixels("P5 30000 30000 255\n" + std::string(99, 'x'), {1, 3, 2, 2}), "30000x30000",
                     "128 megapixels");
    }

    void anArchiveIsNotUnpackedPastWhatItShouldHold() {
        writeNpz(folder_ / "a.npz", {{"a", Tensor(Precision::U8, {99'000})}, {"b", Tensor(Precision::U8, {99'000})}});
        std::string archive = contentOf(folder_ / "a.npz");
        std::string damaged = archive;
        damaged[90'000] = '!';
        VERIFY_FAILS(InputError, makeInputs({.inputs = {{"a", {99'000}}}}, {.sources = {file("a.npz", damaged)}}),
                     "damaged");
        VERIFY_FAILS(InputError, makeInputs({.inputs = {{"a", {3}}}}, {.sources = {folder_ / "a.npz"}}),
                     "the shape 99000");

        // Each entry of the directory gives the member's unpacked size at this offset.
        constexpr std::size_t kSizeOffset = 24;
        qToLittleEndian<quint32>(1'500'000'000, &archive[archive.find("PK\1\2") + kSizeOffset]);
        VERIFY_FAILS(InputError, readNpz(file("a.npz", archive)), "a.npy", "not those of an array of shape 99000");
        qToLittleEndian<quint32>(1'500'000'000, &archive[archive.rfind("PK\1\2") + kSizeOffset]);
        VERIFY_FAILS(InputError, readNpz(file("a.npz", archive)), "2 GiB once it is unpacked");
    }

    void namesLeadNoUnpackerOutOfItsFolder() {
        const NamedTensors tensors{{"../../up", Tensor::fromFloats({}, {1})},
                                   {"a\\..\\..\\up..", Tensor::fromFloats({}, {2})}};
        writeNpz(folder_ / "a.npz", tensors);
        const QByteArray archive = QByteArray::fromStdString(contentOf(folder_ / "a.npz"));
        QVERIFY(archive.contains("%2E%2E/%2E%2E/up.npy") && archive.contains("a\\%2E%2E\\%2E%2E\\up...npy"));
        for (const auto& [name, values] : tensors)
            QCOMPARE(readNpz(folder_ / "a.npz").at(name).floats(), values.floats());
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "user_files_test.moc"
