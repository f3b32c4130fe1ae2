#include "core/attributes.h"
#include "core/files.h"
#include "core/input_guard.h"
#include "core/lean.h"
#include "core/small_list.h"
#include "core/tensor.h"
#include "core/text.h"
#include "support/errors.h"

#include <QTemporaryDir>
#include <QTest>

#include <bit>
#include <cmath>
#include <random>
#include <thread>

using namespace stagescope;
using test::complaint;
namespace fs = std::filesystem;

class BasicsTest : public QObject {
    Q_OBJECT
private slots:
    void messagesTranslateTheirIdsButNotTheirArguments() {
        const Message message = msg("layer {0}: {1}", "{0} cancelled", msg("cancelled"));
        QCOMPARE(message.text(), "layer {0} cancelled: cancelled");
        const auto german = [](const char* id, std::int64_t) -> std::optional<std::string> {
            return std::string_view(id) == "cancelled" ? "abgebrochen" : "{1} in {0}";
        };
        QCOMPARE(message.text(german), "abgebrochen in {0} cancelled");
    }

    void messagesGiveBackTheirArguments() {
        for (const std::size_t length : {0U, 63U, 64U, 8191U, 8192U, 100000U}) {
            const std::string text(length, '\0');
            const Message inner = counted("{0} tile of {1}", "{0} tiles of {1}", 1, text);
            const Message outer = counted("{0} cut: {1}, {2}", "{0} cuts: {1}, {2}", 2, inner, 0.5);
            QCOMPARE(outer.text(), "2 cuts: 1 tile of " + text + ", 0.5");
            QVERIFY(outer.arguments() == (std::vector{Message::literal("2"), inner, Message::literal("0.5")}));
            QCOMPARE(Message("<{0}>", {inner}).text(), "<1 tile of " + text + ">");
            QVERIFY(Message::literal(text).arguments().empty());
        }
    }

    void attributesBehaveAsAMap() {
        std::mt19937 random(1);
        Attributes attributes;
        std::map<std::string, std::string> expected;
        const auto word = [&] {
            std::string text(random() % 3, 'a');
            std::ranges::generate(text, [&] { return "ab"[random() % 2]; });
            return text;
        };
        for (int round = 0; round < 1000; ++round) {
            const Attributes earlier = attributes;
            const auto before = expected;
            const std::string key = word(), value = word();
            if (random() % 2 == 0) {
                attributes.set(key, value);
                expected[key] = value;
            } else {
                attributes.erase(key);
                expected.erase(key);
            }
            QVERIFY(attributes.all() == std::vector<Attributes::Entry>(expected.begin(), expected.end()));
            QCOMPARE(attributes.text(key, "none"), expected.contains(key) ? value : "none");
            QCOMPARE(attributes == earlier, expected == before);
        }
        const Attributes nested{{"a", "1"}, {"b.x", "2"}, {"b.y", "3"}, {"bz", "4"}};
        QVERIFY(nested.within("b.") == (Attributes{{"x", "2"}, {"y", "3"}}));
    }

    void smallListsGrowAndCopyAsVectorsDo() {
        SmallList<int, 2> list;
        std::vector<int> expected;
        for (int item = 0; item < 40; ++item) {
            const SmallList<int, 2> copy = list;
            list.push_back(item);
            QVERIFY(copy == expected);
            expected.push_back(item);
            const auto isUnwanted = [&](int other) { return item % 13 == 0 && other != item; };
            list.eraseIf(isUnwanted);
            std::erase_if(expected, isUnwanted);
            list = SmallList<int, 2>(list);
            QVERIFY(list == expected);
        }
    }

    void smallBlocksStayApartWhicheverThreadFreesThem() {
        using Block = std::array<int, 9>;
        std::vector<Shared<Block>> blocks(1000);
        for (int round = 0; round < 6; ++round) {
            const auto renew = [&](std::size_t first) {
                for (std::size_t index = first; index < blocks.size(); index += 2)
                    blocks[index] = {};
                for (std::size_t index = first; index < blocks.size(); index += 2)
                    blocks[index].edit().fill(static_cast<int>(index) + round);
            };
            std::thread other(renew, round % 2);
            renew(1 - round % 2);
            other.join();
            for (std::size_t index = 0; index < blocks.size(); ++index)
                QCOMPARE(std::ranges::count(*blocks[index], static_cast<int>(index) + round), 9);
        }
    }

    void leanFieldsShareTheirValueUntilOneIsEdited() {
        const Lean first(std::vector{1, 2});
        Lean second = first;
        QCOMPARE(&second.get(), &first.get());
        second.edit().clear();
        QVERIFY(first == (std::vector{1, 2}));
        QVERIFY(second == Lean<std::vector<int>>());
    }

    void attributesReadNumbersAsPeopleWriteThem() {
        const Attributes attributes{{"pads", " 1, 2 ,+3"}, {"eps", "1e-05"}, {"flag", "True"}, {"bad", "1,5"}};
        QCOMPARE(attributes.integers("pads"), (Shape{1, 2, 3}));
        QCOMPARE(attributes.real("eps"), 1e-5F);
        QVERIFY(attributes.flag("flag"));
        QCOMPARE(attributes.integer("absent", 7), 7);
        QVERIFY(complaint<InputError>([&] { attributes.real("bad"); }).contains("bad should be a number"));
        QVERIFY(complaint<InputError>([&] { attributes.integer("absent"); }).contains("absent is missing"));
    }

    void attributesKeepEveryBitOfAFloat() {
        Attributes attributes;
        const float value = std::nextafter(0.1F, 1.0F);
        attributes.set("value", value);
        QVERIFY(attributes.real("value") == value);
    }

    void conversionToIntegersTruncatesAndSaturates() {
        const Tensor values = Tensor::fromFloats({4}, {-3.9F, 2.9F, 300, NAN});
        QCOMPARE(values.converted(Precision::U8).integers(), (Shape{0, 2, 255, 0}));
        QCOMPARE(values.converted(Precision::I32).integers(), (Shape{-3, 2, 300, 0}));
        QCOMPARE(Tensor::fromIntegers({1}, {INT64_MAX}).converted(Precision::I32).integers(), Shape{INT32_MAX});
        QCOMPARE(Tensor::fromFloats({1}, {1.5F}).converted(Precision::Q78).values<std::int16_t>()[0], 384);
        for (const std::uint32_t nan : {0x7f800001U, 0x7fffffffU, 0xffffffffU})
            QVERIFY(std::isnan(
                Tensor::fromFloats({1}, {std::bit_cast<float>(nan)}).converted(Precision::BF16).floats()[0]));
    }

    void impossibleShapesAreRefused() {
        for (const Shape& shape : {Shape{-1}, Shape{INT64_MAX, 4}, Shape{1 << 15, 1 << 15}})
            QVERIFY(complaint<InputError>([&] { Tensor(Precision::FP32, shape); }).contains("limit"));
    }

    void aFailedWriteLeavesNothingBehind() {
        const QTemporaryDir temporary;
        const fs::path folder = temporary.path().toStdString();
        writeFile(folder / "file", "first");
        writeFile(folder / "file", "second");
        QCOMPARE(readFile(folder / "file").size(), 6U);
        fs::create_directory(folder / "taken");
        QVERIFY(complaint<InputError>([&] { writeFile(folder / "taken", "text"); }).contains("taken"));
        QCOMPARE(std::distance(fs::directory_iterator(folder), {}), 2);
        QVERIFY(complaint<InputError>([&] { readFile(folder / "absent"); }).contains("No such file"));
    }

    void aGuardWatchesWorkersButNotOtherCommands() {
        const QTemporaryDir temporary;
        const fs::path file = temporary.filePath("file").toStdString();
        writeFile(file, "first");
        const InputGuard guard;
        std::thread([&] {
            const InputGuard another;
            readFile(file);
        }).join();
        writeFile(file, "second");
        std::thread([&] { readFile(file); }).join();
        VERIFY_FAILS(InputError, writeFile(file, "third"), "would replace");
    }
};

QTEST_APPLESS_MAIN(BasicsTest)
#include "basics_test.moc"
