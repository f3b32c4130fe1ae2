#include "core/error.h"
#include "core/files.h"
#include "core/npy.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stagescope;
using namespace std::string_literals;

class NpyTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path file(const std::string& name, std::string_view bytes) {
        const std::filesystem::path path = folder_.filePath(name.c_str()).toStdString();
        writeFile(path, bytes);
        return path;
    }

    Tensor array(const std::string& header, const std::string& values) {
        return readNpy(file("a.npy", "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + values));
    }

private slots:
    void aDumpOfCrossCheckToolIsRead() {
        // NumPy's pickle of array({"blob": arange(6, dtype="f4").reshape(1, 2, 1, 3), "pc": {}}).
        const std::string pickle =
            QByteArray::fromHex(
                "8003636e756d70792e5f636f72652e6d756c746961727261790a5f7265636f6e7374727563740a7100636e756d70790a6e64"
                "61727261790a71014b008571024301627103877104527105284b0129636e756d70790a64747970650a710658020000004f38"
                "71078988877108527109284b0358010000007c710a4e4e4e4affffffff4affffffff4b3f74710b62895d710c7d710d285804"
                "000000626c6f62710e680068014b0085710f6803877110527111284b01284b014b024b014b03747112680658020000006634"
                "71138988877114527115284b0358010000003c71164e4e4e4affffffff4affffffff4b007471176289431800000000000080"
                "3f0000004000004040000080400000a04071187471196258020000007063711a7d711b756174711c622e")
                .toStdString();
        const std::string header = "{'descr': '|O', 'fortran_order': False, 'shape': ()}";
        const Tensor blob = array(header, pickle);
        QCOMPARE(blob.shape(), (Shape{1, 2, 1, 3}));
        QCOMPARE(blob.floats(), (std::vector<float>{0, 1, 2, 3, 4, 5}));
        for (std::size_t size = 0; size < pickle.find("\x80\x3f"); ++size)
            VERIFY_FAILS(InputError, array(header, pickle.substr(0, size)), "pickled objects");
    }

    void everyPrecisionSurvivesAnArchive() {
        NamedTensors tensors{{"scalar", Tensor::fromFloats({}, {2.5F})}, {"empty/é", Tensor(Precision::FP32, {0, 3})}};
        using enum Precision;
        for (const Precision precision : {FP64, FP32, FP16, I8, I16, I32, I64, U8, U16, U32, U64, Bool})
            tensors[std::string(toString(precision))] = Tensor::fromIntegers({2, 2}, {0, 1, 7, 100}, precision);
        const std::filesystem::path path = file("all.npz", "an older file");
        writeNpz(path, tensors);
        const NamedTensors read = readNpz(path);
        QCOMPARE(read.size(), tensors.size());
        for (const auto& [name, tensor] : tensors) {
            QVERIFY(read.at(name).precision() == tensor.precision());
            QCOMPARE(read.at(name).shape(), tensor.shape());
            QCOMPARE(read.at(name).floats(), tensor.floats());
        }
        writeNpz(path, {});
        QVERIFY(readNpz(path).empty());
    }

    void writesAnAlignedHeader() {
        const std::filesystem::path path = file("b.npy", "");
        writeNpy(path, Tensor::fromIntegers({3}, {1, 2, 3}, Precision::U8));
        QCOMPARE(std::filesystem::file_size(path) % 64, 3);
        QCOMPARE(readNpy(path).integers(), Shape({1, 2, 3}));
    }

    void readsBigEndianColumnsFromPython2() {
        const Tensor tensor =
            array("{'descr': '>i2', 'fortran_order': True, 'shape': (2L, 3L), }", "\0\1\0\4\0\2\0\5\0\3\1\0"s);
        QCOMPARE(tensor.shape(), Shape({2, 3}));
        QCOMPARE(tensor.integers(), Shape({1, 2, 3, 4, 5, 256}));
    }

    void readsCompressedArchives() {
        // From numpy.savez_compressed(file, x=numpy.arange(3, dtype='u1')).
        const QByteArray bytes = QByteArray::fromBase64(
            "UEsDBC0AAAAIAAAAIQBI6mbs//////////8FABQAeC5ucHkBABAAgwAAAAAAAABHAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6l"
            "oF5Taqiuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GsY6mjoKtQoUAC4GRiYAUEsBAi0DLQAAAAgAAAAhAEjqZuxHAAAA"
            "gwAAAAUAAAAAAAAAAAAAAIABAAAAAHgubnB5UEsFBgAAAAABAAEAMwAAAH4AAAAAAA==");
        QCOMPARE(readNpz(file("c.npz", bytes.toStdString())).at("x").integers(), Shape({0, 1, 2}));
    }

    void namesTheFileAndTheCause() {
        const auto header = [](const std::string& type, const std::string& shape) {
            return "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + shape + "}";
        };
        VERIFY_FAILS(InputError, array(header("<f4", "(3,)"), "1234"), "a.npy", "too short");
        VERIFY_FAILS(InputError, array(header("<c8", "(1,)"), "12345678"), "not a plain number");
        VERIFY_FAILS(InputError, array(header("|O", "(1,)"), "1234"), "pickled objects");
        VERIFY_FAILS(InputError, array(header("<f4", "(99999999999, 9)"), ""), "limit");
        VERIFY_FAILS(InputError, array("{'descr': '<f4'}", ""), "no shape");
        VERIFY_FAILS(InputError, readNpy(file("text.npy", "1,2,3\n4,5,6\n7,8,9")), "text.npy", "not a NumPy array");
        VERIFY_FAILS(InputError, readNpz(file("text.npz", "1,2,3")), "text.npz", "not an .npz");
    }

    void noticesADamagedMember() {
        const std::filesystem::path path = file("d.npz", "");
        writeNpz(path, {{"x", Tensor(Precision::FP32, {1000})}});
        Tensor bytes = readFile(path);
        bytes.bytes()[2000] = std::byte{1};
        writeFile(path, {bytes.bytes(), bytes.size()});
        VERIFY_FAILS(InputError, readNpz(path), "x.npy", "damaged");
    }
};

QTEST_APPLESS_MAIN(NpyTest)
#include "npy_test.moc"
