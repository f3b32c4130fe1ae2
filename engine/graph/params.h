#pragma once

#include "graph/dims.h"

#include <memory>
#include <span>
#include <string_view>
#include <typeinfo>

namespace stagescope {

class StageRef;

/// What a stage's parameters describe themselves to. One describe() function, which names the fields in the blob's
/// order, serves the blob writer, the blob reader (which assigns to the fields), the inspector and the dumps.
class Fields {
public:
    virtual ~Fields() = default;

    /// The stage, for fields that follow from its ports. A reader knows the ports before it reads parameters.
    virtual StageRef stage() const = 0;
    virtual bool reading() const { return false; }

    /// 32 bits in the blob.
    virtual void word(std::string_view name, int& value) = 0;
    /// 8 bits in the blob.
    virtual void byte(std::string_view name, int& value) = 0;
    virtual void real(std::string_view name, float& value) = 0;
    /// A word that is shown as names[value].
    virtual void choice(std::string_view name, int& value, std::span<const std::string_view> names);
    /// A word that is 0 or 1.
    virtual void flag(std::string_view name, bool& value);
    /// A word that says how many items follow. A reader refuses more than the rest of the stage could hold.
    virtual void count(std::string_view name, int& value) { word(name, value); }
    /// Shown to the user, but not in the blob.
    virtual void note(std::string_view /*name*/, std::string_view /*text*/) {}
    /// Names the fields that follow "name[index].field", until endGroup().
    virtual void beginGroup(std::string_view /*name*/, int /*index*/) {}
    virtual void endGroup() {}

    template <typename Enum>
    void enumeration(std::string_view name, Enum& value, std::span<const std::string_view> names) {
        int number = static_cast<int>(value);
        choice(name, number, names);
        value = static_cast<Enum>(number);
    }
    /// A word that follows from the ports or from other fields, so that a reader need not keep it.
    void derived(std::string_view name, int value) { word(name, value); }
    /// A dimension, which the blob holds as its position in `order`.
    void position(std::string_view name, Dim& dim, DimsOrder order);
};

/// The parameters of a stage: any struct with `void describe(Fields&)`. Immutable, and shared by copies.
class Params {
public:
    Params() = default;
    template <typename P>
    requires requires(P& params, Fields& fields) { params.describe(fields); }
    Params(P params) : box_(std::make_shared<Typed<P>>(std::move(params))) {}

    template <typename P>
    bool is() const {
        const auto* box = box_.get();
        return box != nullptr && typeid(*box) == typeid(Typed<P>);
    }
    /// Throws if the parameters are of another type.
    template <typename P>
    const P& as() const {
        if (!is<P>())
            wrongType();
        return static_cast<const Typed<P>&>(*box_).value;
    }

    /// Shows the fields to `fields`, and returns the parameters as it left them.
    Params visit(Fields& fields) const { return box_ != nullptr ? box_->visit(fields) : Params(); }

    /// Whether both are the same object, not whether the fields are equal.
    bool operator==(const Params&) const = default;

private:
    struct Box {
        virtual ~Box() = default;
        virtual Params visit(Fields& fields) const = 0;
    };
    template <typename P>
    struct Typed final : Box {
        explicit Typed(P params) : value(std::move(params)) {}
        Params visit(Fields& fields) const override {
            P copy = value;
            copy.describe(fields);
            return copy;
        }
        P value;
    };
    [[noreturn]] static void wrongType();

    std::shared_ptr<const Box> box_;
};

struct Property {
    std::string name;
    std::string value;
    bool operator==(const Property&) const = default;
};

/// A stage's parameters as text, in the blob's order.
std::vector<Property> parametersOf(StageRef stage);

} // namespace stagescope
