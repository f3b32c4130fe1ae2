#pragma once

#include "core/attributes.h"
#include "core/message.h"
#include "core/tensor.h"

#include <compare>
#include <string>
#include <vector>

namespace stagescope {

/// An output of a layer. The inputs that are connected to it are this same object, and so share its data.
class Port {
public:
    Port() = default;
    Port(Precision precision, Shape shape) : precision_(precision), shape_(std::move(shape)) {}

    Precision precision() const { return precision_; }
    const Shape& shape() const { return shape_; }
    /// The values, if they are known before the network runs.
    const Tensor& data() const { return data_; }

    /// Converts the data, if there is any.
    void setPrecision(Precision precision);
    /// Throws if the port holds data of another shape.
    void setShape(Shape shape);
    /// Takes the shape and precision from the data.
    void setData(Tensor data);

    Attributes parameters;
    /// The tensor of the network as it was read (see Network::tensorName) that has these values in this order.
    /// Rewrites keep it; it is empty for a value that only a rewrite introduced.
    std::string sourceTensor;
    /// Set where the file names tensors apart from layers, as ONNX does.
    std::string name;

private:
    Precision precision_ = Precision::Unspecified;
    Shape shape_;
    Tensor data_;
};

/// Lasts across rewrites, and is never used again after its layer is removed.
using LayerId = int;

struct PortId {
    LayerId layer = -1;
    int index = 0;
    auto operator<=>(const PortId&) const = default;
};

/// Layer::opset of the layer types of IR 2 to 7, which the front end rewrites later operations into.
constexpr int kLegacyOpset = 0;

struct LoopBody;

/// Inputs, constants and outputs are layers of type Parameter, Const and Result, in every IR version.
struct Layer {
    LayerId id = -1;
    std::string name;
    std::string type;
    int opset = 1;
    Attributes attributes;
    std::vector<PortId> inputs;
    std::vector<Port> outputs;
    /// Legacy layers hold their "weights" and "biases" instead of taking them as inputs.
    NamedTensors blobs;
    std::shared_ptr<const LoopBody> body;
    /// The layers of the file that this one stands for, the principal one first.
    std::vector<std::string> sourceLayers;
    /// Why it cannot be computed, if it only stands in for something that its reader could not express.
    std::optional<Message> refusal;
    /// It needs a shape that an earlier layer hides. No rule rewrites it, since nothing has checked it, and its refusal
    /// is reported only when no layer before it is.
    bool blocked = false;

    bool isLegacy() const { return opset == kLegacyOpset; }
};

/// The source network. Copies are independent, but share the values of constants.
class Network {
public:
    std::string name;
    /// Of the file, if it is an IR. Only the IR's reader and writer may ask.
    int irVersion = 10;
    /// What the file says about itself, such as the names of its classes.
    std::map<std::string, std::string> metadata;
    /// False if the file's weights were not found: the constants then hold stand-ins, and results mean nothing.
    bool hasWeights = true;
    /// What the reader had to assume or leave out, for the user.
    std::vector<Message> remarks;

    /// Gives the layer its id. References to other layers stay valid.
    LayerId add(Layer layer);
    /// Nothing may still read its outputs.
    void remove(LayerId id);
    bool contains(LayerId id) const;
    const Layer& layer(LayerId id) const;
    /// For all but Layer::inputs, which only setInputs(), setInput() and redirect() may change.
    Layer& edit(LayerId id);
    void setInputs(LayerId id, std::vector<PortId> inputs);
    void setInput(PortId input, PortId source);
    /// Makes every reader of `from` read `to`.
    void redirect(PortId from, PortId to);

    const Port& port(PortId id) const;
    const Port& input(const Layer& layer, int index) const;
    /// The inputs (layer and input index) that read `id`, in the order in which they were connected.
    std::vector<PortId> readers(PortId id) const;
    /// How many inputs read any output of the layer.
    int readerCount(LayerId id) const;
    /// The port's own name, or else the layer's, with ".N" appended if it has several outputs.
    std::string tensorName(PortId id) const;

    /// In the order in which they were added.
    std::vector<LayerId> layers() const;
    /// One more than the highest id so far, for tables indexed by id.
    int idLimit() const { return static_cast<int>(layers_.size()); }
    /// Every layer after those that it reads. Throws InputError, naming a layer, if there is a cycle.
    std::vector<LayerId> executionOrder() const;
    std::vector<LayerId> layersOfType(std::string_view type) const;
    /// Changes whenever the layer is edited, and is otherwise the same in a copy of the network.
    std::shared_ptr<const Layer> version(LayerId id) const;

private:
    struct Reader {
        int output;
        PortId input;
    };
    using Readers = std::vector<Reader>;

    Readers& editReaders(LayerId id);
    void disconnect(PortId input, LayerId source);

    std::vector<std::shared_ptr<Layer>> layers_;
    /// Copies share each list, as they do each layer, until they edit it.
    std::vector<std::shared_ptr<Readers>> readers_;
};

/// The inside of a TensorIterator.
struct LoopBody {
    /// Ties a port of the loop to a Parameter or Result of the body. With an axis, each turn takes or gives a slice.
    struct Link {
        int outerPort = 0;
        LayerId innerLayer = -1;
        int axis = -1;
        std::int64_t start = 0, end = -1, stride = 1, partSize = 1;
    };
    /// A Result whose value the Parameter has in the next turn.
    struct BackEdge {
        LayerId result = -1;
        LayerId parameter = -1;
    };

    Network network;
    std::vector<Link> inputs;
    std::vector<Link> outputs;
    std::vector<BackEdge> backEdges;
};

} // namespace stagescope
