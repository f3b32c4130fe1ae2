#include "blob/parameter_bytes.h"

#include "blob/older_releases.h"

#include <bit>

namespace stagescope {
namespace {

class ParameterWriter final : public Fields {
public:
    explicit ParameterWriter(StageRef stage) : stage_(stage) {}

    StageRef stage() const override { return stage_; }
    void word(std::string_view /*name*/, int& value) override { append(value); }
    void byte(std::string_view /*name*/, int& value) override { append(static_cast<std::uint8_t>(value)); }
    void real(std::string_view /*name*/, float& value) override { append(value); }

    std::vector<std::byte> bytes;

private:
    template <typename Value>
    void append(Value value) {
        const auto stored = std::bit_cast<std::array<std::byte, sizeof value>>(value);
        bytes.insert(bytes.end(), stored.begin(), stored.end());
    }

    StageRef stage_;
};

} // namespace

std::vector<std::byte> parameterBytes(StageRef stage) {
    ParameterWriter fields(stage);
    stage->params.visit(fields);
    if (stage->marks.has(blob::kParameterBytesMark))
        blob::dropAdditions(stage->kind->name, fields.bytes, stage->marks.integer(blob::kParameterBytesMark));
    return std::move(fields.bytes);
}

} // namespace stagescope
