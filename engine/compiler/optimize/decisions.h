#pragma once

#include "core/message.h"

#include <map>
#include <optional>
#include <span>

namespace stagescope {

/// Something that an optimisation chooses for each layer, as a whole number.
struct Knob {
    /// As in `--choose LAYER:NAME=VALUE`.
    std::string_view name;
    /// What its value means. It is a message id.
    const char* description = "";
};

/// The table in knobs.cpp.
std::span<const Knob* const> allKnobs();

/// The values of knobs, by the layer of the file and then by the knob's name.
using Choices = std::map<std::string, std::map<std::string, int>>;

/// What an optimisation did with a layer.
struct Decision {
    std::string layer;
    /// Empty if there was nothing to choose.
    std::string knob;
    int value = 0;
    /// What the pass predicts that it saves in each inference, by itself.
    double savedMicroseconds = 0;

    bool operator==(const Decision&) const = default;
};

/// Tells a pass what the user has chosen, and remembers what the pass then did.
class DecisionLog {
public:
    explicit DecisionLog(const Choices& given) : given_(given) {}

    /// A pass obeys it instead of searching, or calls refuse().
    std::optional<int> given(const std::string& layer, const Knob& knob) const;
    /// Throws CompileError for a given value that the layer cannot have.
    [[noreturn]] void refuse(const std::string& layer, const Knob& knob, const Message& reason) const;

    /// Giving the recorded values back must give the same blob. A layer has one value for each knob.
    void record(const std::string& layer, const Knob& knob, int value, double savedMicroseconds);
    void record(const std::string& layer, double savedMicroseconds);
    const std::vector<Decision>& records() const { return records_; }

private:
    const Choices& given_;
    std::vector<Decision> records_;
};

/// Whether a change that does not remove work outright wins by more than the error of a layer's predicted time.
bool worthIt(double microsecondsBefore, double microsecondsAfter);

} // namespace stagescope
