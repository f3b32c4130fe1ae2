#include "blob/foreign_stages.h"

#include "stages/kernel.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>

namespace stagescope::blob {
namespace {

/// For views that have buffers of their own: lays the inputs out as the device would, and reads the output there.
void passThroughMemory(const KernelCall& call) {
    const DataRef output = call.stage.output();
    const StridedView& result = call.output();
    // The views may have wider elements than the data, so this counts in elements.
    const auto inElements = [&](std::int64_t bytes) { return bytes / output->desc.elementSize(); };
    std::vector<DataRef> tensors = call.stage.inputs();
    std::erase_if(tensors, [&](DataRef data) { return data->desc.type != output->desc.type; });
    tensors.push_back(output);
    std::int64_t first = output->placement.offset, end = first;
    for (const DataRef data : tensors) {
        std::int64_t last = data->placement.offset;
        for (const Dim dim : data.order().dims())
            last += std::int64_t{data.dim(dim) - 1} * data.strides()[dim];
        first = std::min<std::int64_t>(first, data->placement.offset);
        end = std::max(end, last);
    }
    const int width = result.desc.elementSize();
    Tensor memory(result.desc.type, {inElements(end - first) + 1});
    const auto placed = [&](DataRef data) {
        StridedView view{memory.bytes() + inElements(data->placement.offset - first) * width,
                         data->desc.withType(result.desc.type)};
        for (const Dim dim : data.order().dims())
            view.strides.set(dim, static_cast<int>(inElements(data.strides()[dim]) * width));
        return view;
    };
    copyElements(result, placed(output));
    for (int port = 0; port < call.stage.inputCount(); ++port)
        if (const DataRef input = call.stage.input(port); input->desc.type == output->desc.type)
            copyElements(call.input(port), placed(input));
    copyElements(placed(output), result);
}

std::vector<DataRef> rememberedBuffers(StageRef stage) {
    const std::array sides{stage.inputs(), stage.outputs(), stage.scratch()};
    std::vector<DataRef> buffers;
    for (const BufferSlot& slot : stage.params<OpaqueParams>().buffers)
        buffers.push_back(sides.at(slot.side).at(slot.port));
    return buffers;
}

} // namespace

constinit const StageType SharedBuffer = [] {
    StageType type{{"SharedBuffer", -1, StageCategory::Special}};
    type.shaves = ShaveNeed::NotNeeded;
    type.scaling = Scaling::Passes;
    type.kernel = passThroughMemory;
    return type;
}();

void OpaqueParams::describe(Fields& fields) {
    std::size_t offset = 0;
    for (int word = 0; offset + sizeof word <= bytes.size(); offset += sizeof word) {
        std::memcpy(&word, &bytes[offset], sizeof word);
        fields.word("word[" + std::to_string(offset / sizeof word) + "]", word);
    }
    for (; offset < bytes.size(); ++offset) {
        int byte = std::to_integer<int>(bytes[offset]);
        fields.byte("byte[" + std::to_string(offset) + "]", byte);
    }
}

const StageType& opaqueType(int code, StageCategory category) {
    // Graphs point to their types, so these last as long as the program.
    static std::mutex mutex;
    static std::map<std::pair<int, StageCategory>, StageType> types;
    const std::lock_guard lock(mutex);
    StageType type{{"Opaque", code, category}};
    type.chosenBuffers = rememberedBuffers;
    return types.try_emplace({code, category}, type).first->second;
}

std::string_view undefinedTypeName(int code) {
    static const std::map<int, std::string_view> kKnown{
        {27, "Crop"}, {68, "Custom"}, {69, "MTCNN"}, {74, "ArgMax"}, {107, "NonMaxSuppression"}, {115, "Custom"}};
    const auto found = kKnown.find(code);
    return found != kKnown.end() ? found->second : std::string_view();
}

} // namespace stagescope::blob
