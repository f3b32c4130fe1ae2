#pragma once

#include "network/network.h"

#include <filesystem>

namespace stagescope::test {

/// Builds a small IR 10 network, inferring shapes as it goes. Weights are seeded, and FP16 holds them exactly.
///
///     IrBuilder net;
///     net.input("data", {1, 3, 8, 8}).convolution("conv", 16, 3).bias("conv/add").relu("relu").output();
///     compile(net.network());
class IrBuilder {
public:
    /// An output of a layer. Each method adds a layer that reads it, and gives that layer's first output.
    class Value {
    public:
        Value(IrBuilder& builder, PortId port) : builder_(&builder), port_(port) {}

        PortId port() const { return port_; }
        Shape shape() const;
        /// Another output of the same layer.
        Value sibling(int index) const { return {*builder_, {port_.layer, index}}; }

        /// Any layer type, with this as its first input.
        Value then(const std::string& type, const std::string& name, const Attributes& attributes = {},
                   const std::vector<Value>& moreInputs = {}, int opset = 1) const;

        /// Pads by kernel / 2 unless `attributes` say otherwise; they may also set strides and dilations.
        Value convolution(const std::string& name, std::int64_t outputs, std::int64_t kernel,
                          const Attributes& attributes = {}, std::int64_t groups = 1) const;
        Value deconvolution(const std::string& name, std::int64_t outputs, std::int64_t kernel, std::int64_t stride,
                            const Attributes& attributes = {}) const;
        Value maxPool(const std::string& name, std::int64_t kernel, std::int64_t stride,
                      const Attributes& attributes = {}) const;
        Value averagePool(const std::string& name, std::int64_t kernel, std::int64_t stride,
                          const Attributes& attributes = {}) const;
        /// A MatMul with constant weights, on the last axis.
        Value fullyConnected(const std::string& name, std::int64_t outputs) const;
        /// Adds, or multiplies by, a seeded value for each channel.
        Value bias(const std::string& name) const;
        Value scale(const std::string& name) const;
        Value relu(const std::string& name) const;
        Value softmax(const std::string& name, std::int64_t axis = 1) const;
        Value add(const std::string& name, Value other) const;
        Value multiply(const std::string& name, Value other) const;
        Value concat(const std::string& name, const std::vector<Value>& others, std::int64_t axis = 1) const;
        Value reshape(const std::string& name, const Shape& shape) const;
        Value transpose(const std::string& name, const Shape& order) const;
        /// Makes this an output of the network, and gives it back.
        Value output() const;

    private:
        IrBuilder* builder_;
        PortId port_;
    };

    /// `precision` is that of floating inputs and constants.
    explicit IrBuilder(Precision precision = Precision::FP16, unsigned seed = 1);
    IrBuilder(const IrBuilder&) = delete;
    IrBuilder& operator=(const IrBuilder&) = delete;

    Value input(const std::string& name, const Shape& shape, Precision precision = Precision::Unspecified);
    /// Floating values take the network's precision. An empty name is made up.
    Value constant(const Tensor& values, const std::string& name = {});
    Value random(const Shape& shape, float low = -1, float high = 1);
    /// I64 constants of rank 1 and 0.
    Value integers(const std::vector<std::int64_t>& values);
    Value integer(std::int64_t value);
    Value layer(const std::string& type, const std::string& name, const Attributes& attributes,
                const std::vector<Value>& inputs, int opset = 1);
    /// For what the other methods cannot say: legacy layers with blobs, loops, unknown types with their outputs.
    Value add(Layer layer);

    const Network& network() const { return network_; }
    /// Seeded values in 0..1 for every input.
    NamedTensors randomInputs() const;
    /// Writes model.xml and model.bin, and gives the path of the first.
    std::filesystem::path write(const std::filesystem::path& folder) const;

private:
    Network network_;
    Precision precision_;
    unsigned seed_;
    int constants_ = 0;
};

} // namespace stagescope::test
