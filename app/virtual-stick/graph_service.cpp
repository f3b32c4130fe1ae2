#include "graph_service.h"
#include "exec/packets.h"
#include "stages/normalization.h"

#include <cstdio>

namespace stagescope::usb {
namespace {

constexpr std::size_t kGraphStreamBytes = 1024;
constexpr std::size_t kDebugTextBytes = 120;
constexpr std::size_t kFewOutputs = 8;

Bytes describePacket(std::uint32_t bytes) {
    return TensorDescriptor{.n = 1, .c = 1, .w = bytes / 2, .h = 1, .bytes = bytes}.encode();
}

} // namespace

void complain(const Message& message) {
    std::fprintf(stderr, "stagescope-virtual-stick: %s\n", message.text().c_str());
}

void GraphService::serve() {
    const GraphCommand command = GraphCommand::decode(link_.read(kGraphMonitor, wait_));
    const Status status = carryOut(command);
    link_.write(kGraphMonitor, faults_.longReplies ? packWords(status, kStopWord) : packWords(status), wait_);
    // The status only says that the inference was accepted.
    if (command.type == GraphCommand::Trigger && status == Status::Success)
        run(command);
}

Status GraphService::carryOut(const GraphCommand& command) {
    const auto graph = graphs_.find(command.id);
    const bool known = graph != graphs_.end();
    switch (command.type) {
    case GraphCommand::Verify:
        return BlobSummary(link_.read(command.stream, wait_)).isOfOurFormat ? Status::Success
                                                                            : Status::UnsupportedElement;
    case GraphCommand::Allocate:
        return allocate(command);
    case GraphCommand::AllocationVerify:
        return known ? graph->second.allocation : Status::InvalidHandle;
    case GraphCommand::BufferAllocate:
        return addFifo(command);
    case GraphCommand::BufferDeallocate:
        return removeFifo(command.id);
    case GraphCommand::Trigger:
        return known && graph->second.allocation == Status::Success && fifos_.contains(command.inputFifo) &&
                       fifos_.contains(command.outputFifo)
                   ? Status::Success
                   : Status::InvalidHandle;
    case GraphCommand::GetTiming:
    case GraphCommand::GetDebug:
        return report(command, known ? graph->second : Loaded{.allocation = Status::InvalidHandle});
    case GraphCommand::Deallocate:
        if (!known || faults_.failedUnload.exchange(false))
            break;
        link_.close(graph->second.stream, wait_);
        used_ -= graph->second.memory;
        graphs_.erase(graph);
        return Status::Success;
    }
    return Status::InvalidHandle;
}

Status GraphService::allocate(const GraphCommand& command) {
    Bytes blob = link_.read(command.stream, wait_);
    const BlobSummary summary(blob);
    const std::size_t blobBytes = blob.size();
    link_.open(command.stream, kGraphStreamBytes, wait_);
    for (Bytes packet :
         {describePacket(summary.inputBytes), describePacket(summary.outputBytes), packWords(summary.stages)})
        link_.write(command.stream, std::move(packet), wait_);
    if (graphs_.contains(command.id) || graphs_.size() == kVirtualCapabilities.graphs)
        return Status::OutOfResources;

    Loaded loaded{.stream = command.stream};
    try {
        loaded.graph = loadRunnable(std::move(blob));
        require(release_ == Dialect::Release2021_4_2 || loaded.graph.stagesOf(stages::MVN).empty(),
                "this firmware would misread an MVN of four words");
    } catch (const Error& error) {
        complain(error.message());
        return Status::UnsupportedElement;
    }
    if (faults_.fewOutputs && networkPorts(loaded.graph, DataUsage::Output).size() > kFewOutputs)
        return Status::UnsupportedElement;
    loaded.milliseconds.resize(summary.stages + 2);
    loaded.allocation = reserve(loaded, summary, blobBytes, command.executors);
    graphs_[command.id] = std::move(loaded);
    return Status::Success;
}

Status GraphService::reserve(Loaded& loaded, const BlobSummary& blob, std::size_t blobBytes, std::uint32_t executors) {
    if (executors > kVirtualCapabilities.executors || !blob.fitsChip(executors))
        return Status::ShaveSliceMismatch;
    const std::size_t memory = blobBytes + std::size_t{blob.scratchBytes} * executors;
    if (faults_.outOfMemory.exchange(false) || used_ + memory > kVirtualCapabilities.memory)
        return Status::OutOfMemory;
    loaded.memory = memory;
    used_ += memory;
    return Status::Success;
}

Status GraphService::addFifo(const GraphCommand& command) {
    if (fifos_.contains(command.id) || fifos_.size() == kVirtualCapabilities.fifos)
        return Status::OutOfResources;
    const std::size_t memory = std::size_t{command.descriptor.bytes} * command.elements;
    if (memory > kVirtualCapabilities.memory - used_)
        return Status::OutOfMemory;
    if (!command.hostWrites)
        link_.open(command.stream, memory, wait_);
    fifos_[command.id] = {command.stream, command.hostWrites, memory};
    used_ += memory;
    return Status::Success;
}

Status GraphService::removeFifo(std::uint32_t id) {
    const auto entry = fifos_.extract(id);
    if (entry.empty())
        return Status::InvalidHandle;
    const Fifo& fifo = entry.mapped();
    if (fifo.hostWrites)
        while (link_.read(fifo.stream, wait_) != packWords(kStopWord)) {
            // Inputs that were never triggered are dropped.
        }
    else
        link_.close(fifo.stream, wait_);
    used_ -= fifo.memory;
    return Status::Success;
}

Status GraphService::report(const GraphCommand& command, const Loaded& loaded) {
    Bytes reply = command.type == GraphCommand::GetDebug
                      ? Bytes(kDebugTextBytes)
                      : Packer().bytes(std::as_bytes(std::span(loaded.milliseconds))).done();
    link_.write(kGraphMonitor, std::move(reply), wait_);
    return loaded.allocation;
}

void GraphService::run(const GraphCommand& trigger) {
    Loaded& loaded = graphs_.at(trigger.id);
    const Bytes input = link_.read(fifos_.at(trigger.inputFifo).stream, wait_);
    if (faults_.unplug.exchange(false))
        throw Unplugged();
    if (faults_.hang.exchange(false) || (++inferences_ == 2 && faults_.hangLater.exchange(false)))
        return;
    Inference inference = infer(loaded.graph, input, faults_, wait_.progress);
    loaded.milliseconds = std::move(inference.milliseconds);
    if (faults_.shortOutput)
        inference.output.resize(inference.output.size() - std::min(inference.output.size(), kWordBytes));
    link_.write(fifos_.at(trigger.outputFifo).stream, std::move(inference.output), wait_);
}

} // namespace stagescope::usb
