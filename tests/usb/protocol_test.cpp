#include "blob/writer.h"
#include "exec/packets.h"
#include "exec/simulator.h"
#include "pipe.h"
#include "protocol/firmware.h"
#include "protocol/session.h"
#include "protocol/transcript.h"
#include "support/branching_network.h"
#include "support/errors.h"
#include "support/paths.h"
#include "virtual_firmware.h"

#include <QFile>
#include <QTest>

#include <random>

using namespace stagescope;
using namespace stagescope::test;
using namespace stagescope::usb;

Q_DECLARE_METATYPE(Dialect)

namespace {

constexpr Timeouts kPatient{.greeting = 60, .reply = 60, .work = 60};
constexpr Timeouts kHasty{.greeting = 0.1, .reply = 0.1, .work = 0.1};

/// May change a transfer of the device, or drop it by emptying it.
using Tamper = std::function<void(Bytes& transfer)>;
const auto kLeaveAlone = [](Bytes&) {};

Bytes fromHex(const QByteArray& hex) {
    const QByteArray bytes = QByteArray::fromHex(hex);
    return Packer().bytes(std::as_bytes(std::span(bytes))).done();
}

/// Changes the device's first event of this kind and size; a WRITE's payload is cut or padded to the new size.
Tamper onEvent(EventKind kind, bool response, std::optional<std::uint32_t> size,
               const std::function<void(Event&)>& change) {
    return [=, done = false, payload = std::optional<std::size_t>()](Bytes& transfer) mutable {
        if (payload)
            transfer.resize(*std::exchange(payload, std::nullopt));
        if (done || transfer.size() != kEventBytes)
            return;
        Event event = decodeEvent(transfer, Dialect::Release2021_4_2);
        if (event.kind != kind || event.response != response || event.size != size.value_or(event.size))
            return;
        change(event);
        transfer = encode(event, Dialect::Release2021_4_2);
        done = true;
        if (kind == EventKind::Write && !response)
            payload = std::min<std::size_t>(event.size, kTransferBytes);
    };
}

/// The virtual stick's firmware at the other end of two pipes.
class Rig final : private Channel {
public:
    explicit Rig(Dialect release = Dialect::Release2021_4_2, Tamper tamper = kLeaveAlone)
        : dialect_(release), tamper_(std::move(tamper)) {}
    ~Rig() override { interrupt(); }

    std::unique_ptr<Session> open(const Timeouts& timeouts = kPatient) {
        device_ = std::jthread([this] { runFirmware(*this, madeUpFirmware(dialect_), faults); });
        const auto record = [this](Side sender, const Event& event, ByteSpan payload) {
            if (const std::string line = sender == Side::Host ? describeCommand(event, payload) : ""; !line.empty())
                commands << QString::fromStdString(line);
        };
        return std::make_unique<Session>(host_, dialect_, timeouts, record, Progress());
    }

    /// A whole session as Intel's host holds it; gives the output packet.
    Bytes run(const Bytes& blob, const Bytes& input, const Timeouts& timeouts = kPatient,
              const Progress& progress = {}) {
        const auto session = open(timeouts);
        const LoadedBlob loaded = session->load(blob, 1, {});
        Bytes output = session->infer(loaded, input, progress);
        session->stageMilliseconds(loaded, {});
        session->unload(loaded, {});
        session->close();
        return output;
    }

    Faults faults;
    QStringList commands;

private:
    std::size_t read(std::span<std::byte> into) override { return toDevice_.read(into); }
    void interrupt() override { host_.interrupt(); }
    /// In two parts and an empty one, as a real stick may.
    void write(ByteSpan transfer) override {
        Bytes changed(transfer.begin(), transfer.end());
        tamper_(changed);
        const ByteSpan bytes(changed);
        for (const ByteSpan part : {bytes.first(bytes.size() / 3), ByteSpan(), bytes.subspan(bytes.size() / 3)})
            toHost_.write(part);
    }

    Dialect dialect_;
    Tamper tamper_;
    Pipe toDevice_, toHost_;
    PipeChannel host_{toHost_, toDevice_};
    std::jthread device_;
};

/// The commands without their arguments.
QStringList outline(const QStringList& commands) {
    QStringList names;
    for (const QString& command : commands)
        names << (command.startsWith("FIFO") || command.startsWith("graphBuffer") ? command.section(':', 0, 0)
                                                                                  : command.section(' ', 0, 1));
    return names;
}

/// The host's commands in a trace of Intel's, read with our own decoder.
QStringList commandsOfTrace(QFile& trace) {
    QStringList commands;
    std::map<std::uint32_t, std::string> streams;
    std::optional<Event> write;
    for (QByteArray line; !(line = trace.readLine()).isEmpty();) {
        const Bytes bytes = fromHex(line.simplified().split(' ').value(3).replace('?', '0'));
        if (line.startsWith("IN") && line.contains("CREATE_STREAM_RESP"))
            streams[decodeEvent(bytes, Dialect::Release2021_4).stream] = nameAt(bytes, 8);
        if (!line.startsWith("OUT") || line.contains("firmware image"))
            continue;
        Event event = write ? *write : decodeEvent(bytes, Dialect::Release2021_4);
        if (event.kind == EventKind::Write || event.kind == EventKind::Close)
            event.name = streams[event.stream];
        const bool payloadFollows = !write && event.kind == EventKind::Write && !event.response;
        write = payloadFollows ? std::optional(event) : std::nullopt;
        if (const std::string text = payloadFollows ? "" : describeCommand(event, bytes); !text.empty())
            commands << QString::fromStdString(text);
    }
    return commands;
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT
    const BranchingNetwork sample;
    const Bytes blob = writeBlob(sample.graph);
    const Bytes input = packInputs(sample.graph, sample.inputs);

    QString faultOf(const Tamper& tamper, const Timeouts& timeouts = kPatient) const {
        return complaint<DeviceError>([&] { Rig(Dialect::Release2021_4_2, tamper).run(blob, input, timeouts); });
    }

private slots:
    void eventsHaveTheNumbersOfTheirRelease() {
        const auto numbers = [](Dialect dialect) {
            std::vector<std::uint32_t> types;
            for (const EventKind kind : {EventKind::Write, EventKind::Release, EventKind::Create, EventKind::Close,
                                         EventKind::Ping, EventKind::Reset})
                for (const bool response : {false, true})
                    types.push_back(wordAt(encode({.kind = kind, .response = response}, dialect), 4));
            return types;
        };
        QVERIFY(numbers(Dialect::Release2021_4) ==
                (std::vector<std::uint32_t>{0, 8, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14}));
        QVERIFY(numbers(Dialect::Release2021_4_2) ==
                (std::vector<std::uint32_t>{0, 9, 2, 11, 4, 13, 5, 14, 6, 15, 7, 16}));
    }

    void theStickRoundsAsItIsTold() {
        Rig rig;
        rig.faults.arithmetic = Arithmetic::Nearest;
        const Bytes output = rig.run(blob, input);
        QVERIFY(output == simulatePacket(sample.graph, input, {.arithmetic = Arithmetic::Nearest}));
        QVERIFY(output != simulatePacket(sample.graph, input));
    }

    void aWholeSessionSendsIntelsCommands_data() {
        QTest::addColumn<Dialect>("dialect");
        QTest::newRow("2021.4") << Dialect::Release2021_4;
        QTest::newRow("2021.4.2") << Dialect::Release2021_4_2;
    }
    void aWholeSessionSendsIntelsCommands() {
        QFETCH(Dialect, dialect);
        Rig rig(dialect);
        QVERIFY(rig.run(blob, input) == simulatePacket(sample.graph, input));
        QCOMPARE(
            outline(rig.commands).join('|'),
            "PING|CREATE_STREAM deviceMonitor|deviceMonitor: GET_CAPABILITIES|CREATE_STREAM graphMonitor|"
            "deviceMonitor: SET_POWER|deviceMonitor: ASYNC_DMA|CREATE_STREAM graphBuffer0|graphMonitor: VERIFY|"
            "graphBuffer0|graphMonitor: ALLOCATE|graphBuffer0|graphMonitor: ALLOCATION_VERIFY|CREATE_STREAM FIFO0|"
            "graphMonitor: BUFFER_ALLOCATE|CREATE_STREAM FIFO1|graphMonitor: BUFFER_ALLOCATE|FIFO0|"
            "graphMonitor: TRIGGER|graphMonitor: GET_TIMING|FIFO0|graphMonitor: BUFFER_DEALLOCATE|CLOSE_STREAM FIFO0|"
            "graphMonitor: BUFFER_DEALLOCATE|CLOSE_STREAM FIFO1|graphMonitor: DEALLOCATE|CLOSE_STREAM graphBuffer0|"
            "CLOSE_STREAM deviceMonitor|CLOSE_STREAM graphMonitor|RESET");
    }

    void theOlderDialectIsThatOfIntelsTrace() {
        SKIP_WITHOUT_CORPUS();
        QFile trace(sharedDir() / "spec/intel-host-trace.txt");
        QVERIFY(trace.open(QFile::ReadOnly));
        QStringList intels = outline(commandsOfTrace(trace));
        for (const char* optional :
             {"graphMonitor: GET_DEBUG", "deviceMonitor: GET_THERMAL", "deviceMonitor: GET_USED_MEMORY"})
            QVERIFY(intels.removeOne(optional));
        Rig rig(Dialect::Release2021_4);
        rig.run(blob, input);
        QCOMPARE(outline(rig.commands), intels);
    }

    void streamsAndMemoryAreGivenBack() {
        Rig rig;
        const auto session = rig.open();
        for (int turn = 0; turn < 40; ++turn) {
            const LoadedBlob loaded = session->load(blob, 2, {});
            QVERIFY(session->memoryUsed({}) > blob.size());
            session->unload(loaded, {});
        }
        QCOMPARE(session->memoryUsed({}), 0U);
        QVERIFY(std::isnan(session->thermal({}).degrees));
    }

    void eitherReleaseNoticesTheOthersFirmware() {
        for (const Dialect dialect : {Dialect::Release2021_4, Dialect::Release2021_4_2}) {
            Rig rig(dialect);
            rig.faults.otherFirmware = true;
            QVERIFY(complaint<DeviceError>([&] { rig.open(); }).contains("firmware of another release"));
        }
        QVERIFY(faultOf([](Bytes& transfer) { transfer.clear(); }, kHasty).contains("firmware of another release"));
    }

    void aBlobThatWantsTooMuchIsRefusedWithTheFigures() {
        const auto refusal = [&](std::size_t offset, std::uint32_t value) {
            Bytes greedy = blob;
            std::memcpy(&greedy.at(offset), &value, sizeof value);
            return complaint<DeviceError>([&] { Rig().run(greedy, input); });
        };
        QVERIFY(refusal(100, 17).contains("wants 17 SHAVEs"));
        QVERIFY(refusal(92, 600U << 20).contains("600 MiB of memory"));
        QVERIFY(refusal(100, 16).isEmpty());
    }

    void aWaitEndsWhenItIsCancelledOrTimesOut() {
        Rig cancelled, abandoned;
        cancelled.faults.hang = abandoned.faults.hang = true;
        QVERIFY(!complaint<Cancelled>([&] {
                     cancelled.run(blob, input, kPatient, {.cancelled = [] { return true; }});
                 }).isEmpty());
        QCOMPARE(cancelled.commands.last(), "RESET");
        QVERIFY(complaint<TimedOut>([&] { abandoned.run(blob, input, {60, 60, 0.1}); }).contains("--usb-timeout"));
        QCOMPARE(abandoned.commands.last(), "RESET");
    }

    void malformedEventsAreErrors() {
        using enum EventKind;
        const auto capabilities = [](const std::function<void(Event&)>& change) {
            return onEvent(Write, false, Capabilities::kBytes, change);
        };
        const auto retypeFifth = [count = 0](Bytes& transfer) mutable {
            if (++count == 5)
                transfer.at(5) = std::byte{9};
        };
        QVERIFY(faultOf(retypeFifth).contains("unknown type"));
        QVERIFY(faultOf(capabilities([](Event& event) { event.size = ~0U; })).contains("4294967295 bytes"));
        QVERIFY(faultOf(capabilities([](Event& event) { event.size = kDeviceMonitorBytes + 1; })).contains("no room"));
        QVERIFY(faultOf(capabilities([](Event& event) { event.stream = 77; })).contains("unknown stream 77"));
        QVERIFY(faultOf(onEvent(Write, true, {}, [](Event& event) { event.id += 1000; })).contains("not asked"));
        QVERIFY(faultOf(onEvent(Write, true, 84, [](Event& event) { event.flags = kNack; })).contains("refused WRITE"));
        QVERIFY(faultOf(onEvent(Create, true, {}, [](Event& event) {
                    event.flags = kTooBig;
                })).contains("no memory for the stream"));
        QVERIFY(
            faultOf(onEvent(Release, false, {}, [](Event& event) { event.size = 1 << 20; })).contains("released more"));
    }

    void repliesOfTheWrongSizeAreErrors() {
        const auto resized = [&](std::size_t from, int by) {
            return faultOf(onEvent(EventKind::Write, false, from, [by](Event& event) { event.size += by; }));
        };
        const BlobSummary summary(blob);
        QVERIFY(resized(Capabilities::kBytes, -4).contains("36 bytes where 40"));
        QVERIFY(resized(kWordBytes, -4).contains("0 bytes where 4"));
        QVERIFY(resized(TensorDescriptor::kBytes, -16).contains("other inputs, outputs or stages"));
        QVERIFY(resized(summary.outputBytes, 2).contains("running the network"));
        QVERIFY(resized((summary.stages + 2) * kWordBytes, 4).contains("stages' times"));
    }

    void leftoversInResponsesAreIgnored() {
        QCOMPARE(faultOf(onEvent(EventKind::Write, true, {},
                                 [](Event& event) {
                                     event = {event.kind, true, event.id, std::string(kNameBytes, 'x'), kNoStream, ~0U};
                                 })),
                 QString());
    }

    void noChangedByteCrashesTheHost() {
        std::mt19937 random(2);
        int errors = 0;
        for (int turn = 0; turn < 40; ++turn) {
            const std::size_t place = std::array{0, 4, 72, 76, 79, 80}.at(random() % 6);
            const auto spoil = [place, countdown = random() % 70, bits = random() | 1U](Bytes& transfer) mutable {
                if (countdown-- == 0)
                    transfer.at(place % transfer.size()) ^= static_cast<std::byte>(bits);
            };
            errors += faultOf(spoil, kHasty).isEmpty() ? 0 : 1;
        }
        QVERIFY(errors >= 10);
    }
};

QTEST_APPLESS_MAIN(ProtocolTest)
#include "protocol_test.moc"
