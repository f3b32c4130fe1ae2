#include "depthai/bytes.h"
#include "fuzz/mutations.h"
#include "fuzz/networks.h"
#include "fuzz/vocabulary.h"
#include "onnx/narrow_types.h"
#include "onnx/operator.h"
#include "onnx/reader.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <bit>
#include <set>

namespace stagescope::fuzz {
namespace {

namespace fs = std::filesystem;
namespace proto = ::onnx;

/// Without a folder, external data is refused, so no file that the model names is opened.
void run(std::string_view input) {
    exercise(onnx::readOnnx(depthai::fileOf(depthai::bytesOf(input)), {}));
}

/// ONNX's own operator tests, with all inputs but the first made constant.
std::vector<std::string> seeds() {
    constexpr std::size_t kMostBytes = 8000;
    std::vector<std::string> models;
    for (const fs::path& folder :
         std::set<fs::path>(fs::directory_iterator("/usr/share/libonnx-testdata/data/node"), {})) {
        proto::ModelProto model;
        model.ParseFromString(contentsOf(folder / "model.onnx"));
        proto::GraphProto& graph = *model.mutable_graph();
        if (!std::ranges::all_of(graph.node(),
                                 [](const auto& node) { return onnx::operators().contains(node.op_type()); }))
            continue;
        for (int index = 1; index < graph.input_size(); ++index) {
            if (!graph.input(index).type().has_tensor_type())
                continue;
            proto::TensorProto& values = *graph.add_initializer();
            values.ParseFromString(contentsOf(folder / "test_data_set_0" / ("input_" + std::to_string(index) + ".pb")));
            values.set_name(graph.input(index).name());
        }
        if (model.ByteSizeLong() <= kMostBytes)
            models.push_back(model.SerializeAsString());
    }
    return models;
}

class OnnxMutator {
public:
    OnnxMutator(proto::ModelProto& model, Dice& dice) : model_(model), dice_(dice) {}

    void mutate(proto::GraphProto& graph) {
        proto::NodeProto& node = any(*graph.mutable_node());
        for (proto::AttributeProto& attribute : *node.mutable_attribute())
            if (attribute.has_g() && dice_.chance(50))
                return mutate(*attribute.mutable_g());
        switch (dice_.between(0, 9)) {
        case 0:
        case 1:
        case 2:
            return changeAttribute(node);
        case 3:
        case 4:
            return changeTensor(any(*graph.mutable_initializer()));
        case 5:
        case 6:
            return changeInput(*any(*graph.mutable_input()).mutable_type()->mutable_tensor_type());
        case 7:
            return rewire(node, any(*graph.mutable_node()));
        case 8:
            node.set_op_type(words().typeNear(node.op_type(), dice_));
            return;
        default:
            return dice_.chance(50) ? any(*model_.mutable_opset_import()).set_version(dice_.between(0, 23))
                                    : append(graph, node);
        }
    }

private:
    static const Vocabulary& words() {
        static const Vocabulary words({"plugins/onnx"});
        return words;
    }

    /// Adds one if there is none.
    template <typename Item>
    Item& any(google::protobuf::RepeatedPtrField<Item>& items) {
        return items.empty() ? *items.Add() : items[static_cast<int>(placeIn(items, dice_))];
    }

    void changeList(google::protobuf::RepeatedField<std::int64_t>& list) {
        if (list.empty() || dice_.chance(15))
            return list.Add(dice_.between(0, 2));
        if (dice_.chance(15))
            return list.RemoveLast();
        std::int64_t& entry = list[static_cast<int>(placeIn(list, dice_))];
        entry = nastyInteger(entry, dice_);
    }

    void changeAttribute(proto::NodeProto& node) {
        using Type = proto::AttributeProto;
        proto::AttributeProto& attribute = dice_.chance(35) ? *node.add_attribute() : any(*node.mutable_attribute());
        if (attribute.name().empty()) {
            attribute.set_name(words().wordNear(node.op_type(), dice_));
            attribute.set_type(
                dice_.pick<Type::AttributeType>({Type::INT, Type::INT, Type::INTS, Type::FLOAT, Type::STRING}));
        }
        if (attribute.type() == Type::INT)
            attribute.set_i(nastyInteger(attribute.i(), dice_));
        else if (attribute.type() == Type::FLOAT)
            attribute.set_f(nastyReal(dice_));
        else if (attribute.type() == Type::STRING)
            attribute.set_s(words().wordNear(attribute.name(), dice_));
        else if (attribute.has_t())
            changeTensor(*attribute.mutable_t());
        else
            changeList(*attribute.mutable_ints());
    }

    /// Keeps as many bytes as the shape needs, if those are few.
    void changeTensor(proto::TensorProto& tensor) {
        std::string& bytes = *tensor.mutable_raw_data();
        if (dice_.chance(10))
            tensor.set_data_type(static_cast<int>(dice_.between(0, 26)));
        const std::size_t width = std::max<std::size_t>(sizeOf(onnx::precisionOf(tensor.data_type())), 1);
        if (bytes.empty() || dice_.chance(40))
            changeList(*tensor.mutable_dims());
        else if (tensor.data_type() == proto::TensorProto::FLOAT)
            putNumber(bytes, placeIn(bytes, dice_) / width * width, std::bit_cast<std::uint32_t>(nastyReal(dice_)));
        else
            mutateNumber(bytes, placeIn(bytes, dice_) / width * width, width, dice_);
        std::size_t size = width;
        for (const std::int64_t length : tensor.dims())
            size *= length;
        if (const onnx::NarrowType* narrow = onnx::narrowType(tensor.data_type()))
            size = (size / width * narrow->bits + 7) / 8;
        else if (tensor.data_type() == proto::TensorProto::BFLOAT16)
            size /= 2;
        if (size <= kMostElementsToRun)
            bytes.resize(size);
    }

    void changeInput(proto::TypeProto::Tensor& type) {
        auto& dims = *type.mutable_shape()->mutable_dim();
        if (dice_.chance(10))
            return type.set_elem_type(static_cast<int>(dice_.between(0, 16)));
        if (!dims.empty() && dice_.chance(15))
            return dims.RemoveLast();
        auto& dim = dice_.chance(15) ? *dims.Add() : any(dims);
        dim.set_dim_value(nastyInteger(dim.dim_value(), dice_));
    }

    void rewire(proto::NodeProto& node, proto::NodeProto& other) {
        auto& ports = dice_.chance(80) ? *node.mutable_input() : *node.mutable_output();
        const std::string name = any(dice_.chance(70) ? *other.mutable_input() : *other.mutable_output());
        if (!ports.empty() && dice_.chance(25))
            return ports.RemoveLast();
        (dice_.chance(30) ? *ports.Add() : any(ports)) = dice_.chance(15) ? "" : name;
    }

    /// Puts another operator behind the node, which reads its result.
    void append(proto::GraphProto& graph, proto::NodeProto& node) {
        proto::NodeProto next = node;
        std::string& result = any(*node.mutable_output());
        result += '+';
        any(*next.mutable_input()) = result;
        next.set_op_type(words().typeNear(node.op_type(), dice_));
        *graph.add_node() = next;
    }

    proto::ModelProto& model_;
    Dice& dice_;
};

void mutate(std::string& input, Dice& dice) {
    proto::ModelProto model;
    if (!model.ParseFromString(input))
        return mutateBytes(input, dice);
    OnnxMutator(model, dice).mutate(*model.mutable_graph());
    input = model.SerializeAsString();
}

} // namespace

const Parser kOnnx{"onnx", run, seeds, mutate, 500};

} // namespace stagescope::fuzz
