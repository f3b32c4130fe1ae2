// The only file that knows protobuf.

#include "core/error.h"
#include "network/limits.h"
#include "network/reading.h"
#include "onnx/external_data.h"
#include "onnx/model.h"
#include "onnx/narrow_types.h"

#include <google/protobuf/unknown_field_set.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/onnx_pb.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace stagescope::onnx {
namespace {

namespace proto = ::onnx;

std::string domainOf(const std::string& name) {
    return name == "ai.onnx" ? "" : name;
}

/// A field of one text, or of messages as their bytes, that libonnx 1.12 does not know yet.
std::vector<std::string> laterField(const google::protobuf::Message& message, int number) {
    const google::protobuf::Reflection& reflection = *message.GetReflection();
    std::vector<std::string> values;
    if (const auto* field = message.GetDescriptor()->FindFieldByNumber(number); field && !field->is_repeated())
        values.push_back(reflection.GetString(message, field));
    else if (field != nullptr)
        for (int index = 0; index < reflection.FieldSize(message, field); ++index)
            values.push_back(reflection.GetRepeatedMessage(message, field, index).SerializeAsString());
    const google::protobuf::UnknownFieldSet& unknown = reflection.GetUnknownFields(message);
    for (int index = 0; index < unknown.field_count(); ++index)
        if (const auto& field = unknown.field(index);
            field.number() == number && field.type() == field.TYPE_LENGTH_DELIMITED)
            values.emplace_back(field.length_delimited());
    return values;
}

constexpr int kNodeOverload = 8, kFunctionDefaults = 11, kFunctionOverload = 13;

std::string overloadOf(const google::protobuf::Message& message, int number) {
    const std::vector<std::string> names = laterField(message, number);
    return names.empty() ? "" : names.back();
}

void parse(google::protobuf::Message& message, std::span<const std::byte> bytes, std::size_t& count);

void expectRank(int rank) {
    require<InputError>(std::cmp_less_equal(rank, kMaxRank), "a tensor has more axes than the limit of {0}", kMaxRank);
}

/// A list holds each element in a word of its own, whose first bytes it takes.
template <typename List>
Tensor fromList(const List& list, Precision precision, const Shape& shape) {
    require<InputError>(list.size() == elementCount(shape), "it has {0} values, but its shape needs {1}", list.size(),
                        elementCount(shape));
    Tensor tensor = Tensor::uninitialized(precision, shape);
    const std::size_t width = sizeOf(precision);
    for (int index = 0; index < list.size(); ++index)
        std::memcpy(tensor.bytes() + index * width, &list[index], width);
    return tensor;
}

Tensor fromBytes(std::string bytes, Precision precision, const Shape& shape) {
    const std::size_t size = elementCount(shape) * sizeOf(precision);
    require<InputError>(bytes.size() == size, "it has {0} bytes, but its shape needs {1}", bytes.size(), size);
    const auto owner = std::make_shared<std::string>(std::move(bytes));
    return {precision, shape, {owner, reinterpret_cast<std::byte*>(owner->data())}};
}

TensorInfo infoOf(const proto::ValueInfoProto& value) {
    const proto::TypeProto::Tensor& type = value.type().tensor_type();
    TensorInfo info{value.name(), precisionOf(type.elem_type()), {}, type.elem_type()};
    if (!type.has_shape())
        return info;
    expectRank(type.shape().dim_size());
    Shape shape;
    for (const auto& size : type.shape().dim())
        shape.push_back(size.has_dim_value() && size.dim_value() >= 0 ? size.dim_value() : kOpenSize);
    info.shape = shape;
    return info;
}

/// It takes the weights out of the messages, so that they are held once.
class Parser {
public:
    explicit Parser(const std::filesystem::path& folder) : external_(folder) {}

    Tensor tensorOf(proto::TensorProto& tensor) {
        const Precision precision = precisionOf(tensor.data_type());
        if (precision == Precision::Unspecified)
            return {};
        try {
            expectRank(tensor.dims_size());
            const Shape shape(tensor.dims().begin(), tensor.dims().end());
            if (const NarrowType* narrow = narrowType(tensor.data_type()))
                return unpacked(valuesOf(tensor, Precision::U8, {packedSize(*narrow, shape)}), *narrow, shape);
            const Precision stored = tensor.data_type() == proto::TensorProto::DOUBLE     ? Precision::FP64
                                     : tensor.data_type() == proto::TensorProto::BFLOAT16 ? Precision::BF16
                                                                                          : precision;
            return valuesOf(tensor, stored, shape).converted(precision);
        } catch (const Error& error) {
            throw InputError(msg("tensor {0}: {1}", tensor.name(), error.message()));
        }
    }

    Graph graphOf(proto::GraphProto& source, int depth) {
        require<InputError>(depth <= kMaxNesting, "graphs are nested deeper than the limit of {0}", kMaxNesting);
        require<InputError>(source.sparse_initializer().empty(), "sparse tensors are not supported");
        Graph graph{.name = source.name(), .nodes = nodesOf(*source.mutable_node(), depth)};
        std::ranges::transform(source.input(), std::back_inserter(graph.inputs), infoOf);
        std::ranges::transform(source.output(), std::back_inserter(graph.outputs), infoOf);
        std::ranges::transform(source.value_info(), std::back_inserter(graph.declared), infoOf);
        for (const TensorInfo& input : graph.inputs)
            if (narrowType(input.dataType) != nullptr)
                graph.narrowTypes[input.name] = input.dataType;
        for (proto::TensorProto& tensor : *source.mutable_initializer()) {
            graph.initializers[tensor.name()] = tensorOf(tensor);
            if (narrowType(tensor.data_type()) != nullptr)
                graph.narrowTypes[tensor.name()] = tensor.data_type();
        }
        return graph;
    }

    Function functionOf(proto::FunctionProto& function) {
        Graph graph{.name = function.name(), .nodes = nodesOf(*function.mutable_node(), 1)};
        for (const std::string& name : function.input())
            graph.inputs.push_back({name});
        for (const std::string& name : function.output())
            graph.outputs.push_back({name});
        Function own{std::move(graph)};
        for (const std::string& bytes : laterField(function, kFunctionDefaults)) {
            proto::AttributeProto attribute;
            parse(attribute, std::as_bytes(std::span(bytes)), laterFields_);
            own.defaults[attribute.name()] = attributeOf(attribute, 1);
        }
        return own;
    }

private:
    Tensor valuesOf(proto::TensorProto& tensor, Precision precision, const Shape& shape) {
        if (tensor.data_location() == proto::TensorProto::EXTERNAL) {
            Attributes place;
            for (const auto& entry : tensor.external_data())
                place.set(entry.key(), entry.value());
            return external_.read(place, precision, shape);
        }
        if (tensor.has_raw_data())
            return fromBytes(std::move(*tensor.mutable_raw_data()), precision, shape);
        switch (precision) {
        case Precision::FP32:
            return fromList(tensor.float_data(), precision, shape);
        case Precision::FP64:
            return fromList(tensor.double_data(), precision, shape);
        case Precision::I64:
            return fromList(tensor.int64_data(), precision, shape);
        case Precision::U32:
        case Precision::U64:
            return fromList(tensor.uint64_data(), precision, shape);
        default:
            return fromList(tensor.int32_data(), precision, shape);
        }
    }

    Attribute attributeOf(proto::AttributeProto& source, int depth) {
        Attribute attribute{.integers = {source.ints().begin(), source.ints().end()},
                            .reals = {source.floats().begin(), source.floats().end()},
                            .texts = {source.strings().begin(), source.strings().end()},
                            .reference = source.ref_attr_name(),
                            .tensorType = source.t().data_type()};
        // Some writers leave out a value that is zero.
        if (source.has_i() || source.type() == proto::AttributeProto::INT)
            attribute.integers = {source.i()};
        if (source.has_f() || source.type() == proto::AttributeProto::FLOAT)
            attribute.reals = {source.f()};
        if (source.has_s() || source.type() == proto::AttributeProto::STRING)
            attribute.texts = {source.s()};
        if (source.has_t())
            attribute.tensor = tensorOf(*source.mutable_t());
        if (source.has_g())
            attribute.graph = std::make_shared<Graph>(graphOf(*source.mutable_g(), depth + 1));
        return attribute;
    }

    std::vector<Node> nodesOf(google::protobuf::RepeatedPtrField<proto::NodeProto>& sources, int depth) {
        require<InputError>(std::cmp_less_equal(sources.size(), kMaxLayers),
                            "the network has more layers than the limit of {0}", kMaxLayers);
        std::vector<Node> nodes;
        for (proto::NodeProto& source : sources) {
            require<InputError>(std::cmp_less_equal(std::max(source.input_size(), source.output_size()), kMaxPorts),
                                "node {0} has more inputs or outputs than the limit of {1}", source.name(), kMaxPorts);
            Node& node = nodes.emplace_back(Node{.type = source.op_type(),
                                                 .inputs = {source.input().begin(), source.input().end()},
                                                 .outputs = {source.output().begin(), source.output().end()},
                                                 .name = source.name(),
                                                 .domain = domainOf(source.domain()),
                                                 .overload = overloadOf(source, kNodeOverload)});
            for (proto::AttributeProto& attribute : *source.mutable_attribute())
                node.attributes[attribute.name()] = attributeOf(attribute, depth);
        }
        return nodes;
    }

    ExternalData external_;
    std::size_t laterFields_ = 0;
};

/// Protobuf takes up to some hundred bytes for each message or string, however short, so they are counted first.
void countFields(google::protobuf::io::CodedInputStream& stream, const google::protobuf::Descriptor& type,
                 std::size_t& count) {
    using Wire = google::protobuf::internal::WireFormatLite;
    constexpr std::size_t kMaxFields = 4'000'000;
    while (const std::uint32_t tag = stream.ReadTag()) {
        const bool hasLength = Wire::GetTagWireType(tag) == Wire::WIRETYPE_LENGTH_DELIMITED;
        count += hasLength ? 1 : 0;
        require<InputError>(count <= kMaxFields, "it has more names and parts than the limit of {0}", kMaxFields);
        const auto* field = type.FindFieldByNumber(Wire::GetTagFieldNumber(tag));
        if (!hasLength || field == nullptr || field->message_type() == nullptr) {
            if (!Wire::SkipField(&stream, tag))
                return;
        } else {
            require<InputError>(stream.IncrementRecursionDepth(), "graphs are nested deeper than the limit of {0}",
                                kMaxNesting);
            const auto limit = stream.ReadLengthAndPushLimit();
            countFields(stream, *field->message_type(), count);
            stream.DecrementRecursionDepthAndPopLimit(limit);
        }
    }
}

void parse(google::protobuf::Message& message, std::span<const std::byte> bytes, std::size_t& count) {
    require<InputError>(!bytes.empty(), "the file is empty");
    require<InputError>(std::in_range<int>(bytes.size()), "the file is past the limit of 2 GiB");
    const auto size = static_cast<int>(bytes.size());
    google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()), size);
    countFields(stream, *message.GetDescriptor(), count);
    require<InputError>(message.ParseFromArray(bytes.data(), size),
                        "it is not an ONNX file, or it is cut short or damaged");
}

} // namespace

Precision precisionOf(std::int64_t dataType) {
    using enum Precision;
    if (const NarrowType* narrow = narrowType(dataType))
        return narrow->heldAs;
    if (dataType == proto::TensorProto::BFLOAT16)
        return FP32;
    constexpr std::array kTypes{Unspecified, FP32, U8, I8, U16, I16, I32, I64, Unspecified, Bool, FP16, FP32, U32, U64};
    return dataType >= 0 && dataType < std::ssize(kTypes) ? kTypes[dataType] : Unspecified;
}

Model parseModel(std::span<const std::byte> bytes, const std::filesystem::path& folder) {
    proto::ModelProto source;
    std::size_t fields = 0;
    parse(source, bytes, fields);
    require<InputError>(source.has_graph() && !source.opset_import().empty(),
                        "it is not an ONNX file, or it is cut short or damaged");
    Parser parser(folder);
    Model model{.graph = parser.graphOf(*source.mutable_graph(), 0)};
    for (const proto::OperatorSetIdProto& opset : source.opset_import())
        if (domainOf(opset.domain()).empty())
            model.opset = static_cast<int>(std::clamp<std::int64_t>(opset.version(), 0, INT_MAX));
    for (const proto::StringStringEntryProto& entry : source.metadata_props())
        model.metadata[entry.key()] = entry.value();
    for (proto::FunctionProto& function : *source.mutable_functions())
        model.functions[{domainOf(function.domain()), function.name(), overloadOf(function, kFunctionOverload)}] =
            parser.functionOf(function);
    return model;
}

Tensor parseTensor(std::span<const std::byte> bytes) {
    proto::TensorProto tensor;
    std::size_t fields = 0;
    parse(tensor, bytes, fields);
    return Parser({}).tensorOf(tensor);
}

} // namespace stagescope::onnx
