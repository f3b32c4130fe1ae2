#include "blob/wiring.h"

#include "blob/foreign_stages.h"
#include "blob/shape_edges.h"
#include "core/error.h"
#include "graph/unbatched.h"
#include "stages/kernel.h"

#include <algorithm>

namespace stagescope::blob {
namespace {

/// Far more than are alive at once in a real network. It bounds the time for a hostile blob.
constexpr std::size_t kMaxIntact = 4096;

/// Shares the section's bytes unless the constant has gaps.
Content contentOf(const Buffer& buffer, const Tensor& section) {
    const auto owner = std::make_shared<Tensor>(section);
    const std::shared_ptr<std::byte> first(owner, owner->bytes() + buffer.placement.offset);
    const DataDesc& desc = buffer.desc;
    if (StrideRules::compact().metBy(desc, buffer.strides))
        return Tensor(desc.type, {desc.elementCount()}, first);
    return Content::deferred([buffer, first] {
        Tensor dense(buffer.desc.type, {buffer.desc.elementCount()});
        copyElements({first.get(), buffer.desc, buffer.strides}, StridedView::of(dense, buffer.desc));
        return dense;
    });
}

} // namespace

Wiring::Wiring(Rewriter& edit, const Records& records) : edit_(edit) {
    addPorts(records.inputs, DataUsage::Input, records.header.inputBytes);
    addPorts(records.outputs, DataUsage::Output, records.header.outputBytes);
    for (const auto& [buffer, data] : inputs_)
        known_[keyOf(buffer)] = data;
}

Wiring::Key Wiring::keyOf(const Buffer& buffer) {
    const auto& [desc, strides, placement, port, dynamicDims] = buffer;
    Key key{static_cast<int>(placement.location),
            port,
            placement.offset,
            placement.stridesOffset,
            placement.dimsOffset,
            static_cast<int>(desc.type),
            static_cast<int>(desc.order.code())};
    for (const Dim dim : desc.order.dims())
        key.insert(key.end(), {desc.dim(dim), strides[dim]});
    if (dynamicDims)
        key.insert(key.end(), {static_cast<int>(dynamicDims->location), dynamicDims->port, dynamicDims->offset});
    return key;
}

void Wiring::addPorts(const std::vector<PortRecord>& records, DataUsage usage, std::int64_t packetBytes) {
    const std::int64_t batch = edit_.info().batch;
    std::set<std::int64_t> borders{packetBytes + 1};
    for (const PortRecord& port : records)
        borders.insert(port.buffer.placement.packetOffset + 1);
    for (const auto& [name, buffer] : records) {
        const DataRef data = edit_.addData(name, buffer.desc, usage);
        lay(data, buffer);
        // That an output has no batch shows only in the room that it has in the packet.
        const std::int64_t start = buffer.placement.packetOffset;
        if (batch > 1 && start + batch * data.byteSize() >= *borders.upper_bound(start + 1))
            edit_.marks(data).set(kUnbatchedMark, 1);
        (usage == DataUsage::Input ? inputs_ : outputs_).push_back({buffer, data});
    }
}

const Wiring::Placed& Wiring::portOf(const Buffer& buffer) const {
    return (buffer.placement.location == Location::Input ? inputs_ : outputs_).at(buffer.port);
}

void Wiring::lay(DataRef data, const Buffer& buffer) {
    edit_.setStrideRules(data, StrideRules::fixed(buffer.strides));
    edit_.setMemory(data, buffer.placement.location == Location::CMX ? MemoryKind::CMX : MemoryKind::DDR);
    edit_.place(data, buffer.placement);
    if (buffer.dynamicDims)
        dimsPlaces_[data.id()] = *buffer.dynamicDims;
    if (buffer.port >= 0 && !data.is(DataUsage::Input) && !data.is(DataUsage::Output))
        edit_.setView(
            data,
            View{.parent = portOf(buffer).data.id(), .kind = View::Kind::Bytes, .fillsParent = buffer.isWritable()});
}

DataRef Wiring::addData(const Buffer& buffer, const std::string& name) {
    if (buffer.port >= 0 && portOf(buffer).buffer == buffer && !portOf(buffer).data.producer() && !wasWritten(buffer))
        return known_[keyOf(buffer)] = portOf(buffer).data;
    const bool isFake = buffer.placement.location == Location::None;
    const DataRef data =
        edit_.addData(isFake ? "<fake>" : name, buffer.desc, isFake ? DataUsage::Fake : DataUsage::Intermediate);
    lay(data, buffer);
    if (!isFake)
        remember(buffer, data);
    return data;
}

void Wiring::remember(const Buffer& buffer, DataRef data) {
    known_[keyOf(buffer)] = data;
    replaced_.erase(keyOf(buffer));
    // From format 6.0 on, each tensor has its dims and its strides at offsets of their own.
    if (buffer.placement.dimsOffset == buffer.placement.stridesOffset)
        nameless_.push_back(buffer);
    if (nameless_.size() > kMaxIntact)
        nameless_.pop_front();
}

DataRef Wiring::addConstant(const Buffer& buffer, const std::string& name) {
    const DataRef data = edit_.addConstant(name, buffer.desc, contentOf(buffer, edit_.info().constantsSection));
    lay(data, buffer);
    return known_[keyOf(buffer)] = data;
}

DataRef Wiring::read(const Buffer& buffer, const std::string& name) {
    if (const auto found = known_.find(keyOf(buffer)); found != known_.end() && !replaced_.contains(found->first))
        return found->second;
    if (buffer.placement.location == Location::Blob)
        return addConstant(buffer, name);
    const DataRef data = addData(buffer, name);
    if (!data.is(DataUsage::Fake))
        share(sourcesOf(buffer), data);
    return data;
}

DataRef Wiring::write(const Buffer& buffer, const std::string& name) {
    const auto isKept = [&](const Buffer& earlier) { return !earlier.overlaps(buffer); };
    const auto lost = std::stable_partition(nameless_.begin(), nameless_.end(), isKept);
    std::transform(lost, nameless_.end(), std::inserter(replaced_, replaced_.end()), keyOf);
    nameless_.erase(lost, nameless_.end());
    const DataRef data = addData(buffer, name);
    if (data.is(DataUsage::Fake))
        return data;
    std::erase_if(intact_, [&](const Placed& earlier) { return earlier.buffer.overlaps(buffer); });
    intact_.push_back({buffer, data});
    if (intact_.size() > kMaxIntact)
        intact_.pop_front();
    return data;
}

std::vector<DataRef> Wiring::sourcesOf(const Buffer& buffer) const {
    if (buffer.placement.location == Location::Input)
        return {portOf(buffer).data};
    std::vector<DataRef> sources;
    for (const Placed& earlier : intact_)
        if (earlier.buffer.overlaps(buffer))
            sources.push_back(earlier.data);
    // A tensor that was widened has a part that nobody wrote, where some old tensor with other strides may still lie.
    const auto isRegion = [&](DataRef source) { return source.strides() == buffer.strides; };
    const auto isFresh = [](DataRef source) { return source.useCount() == 0; };
    if (std::ranges::any_of(sources, [&](DataRef source) { return isFresh(source) && isRegion(source); }))
        std::erase_if(sources, [&](DataRef source) { return !isFresh(source) && !isRegion(source); });
    return sources;
}

void Wiring::share(const std::vector<DataRef>& sources, DataRef data) {
    edit_.because(sources.empty() ? msg("{0} lies in memory that no earlier stage writes", data->name)
                                  : msg("{0} lies in the same bytes as what this reads", data->name));
    edit_.info().pinnedOrder.push_back(edit_.addStage(SharedBuffer, data->name, sources, {data}).id());
}

void Wiring::finish() {
    for (const auto& [buffer, data] : outputs_)
        if (!data.producer())
            share(sourcesOf(buffer), data);
    if (dimsPlaces_.empty())
        return;
    connectShapes(edit_, dimsPlaces_);
    findLargestSizes(edit_);
}

} // namespace stagescope::blob
