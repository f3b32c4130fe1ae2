// stagescope._native. The package around it is the interface; stagescope/_native.pyi has the types.
#include "calls.h"
#include "core/files.h"
#include "driver/extensions.h"
#include "onnx/reader.h"
#include "usb_target.h"

#include <pybind11/pybind11.h>

#include <atomic>
#include <cstring>
#include <future>

namespace py = pybind11;

namespace stagescope::python {
namespace {

/// Runs `work` on a thread of its own. This one waits without the GIL, and lets Python handle signals now and then.
Reply interruptibly(const std::function<Reply(const Progress&)>& work) {
    constexpr std::chrono::milliseconds kPatience(50);
    std::atomic<bool> interrupted = false;
    std::future<Reply> reply;
    {
        const py::gil_scoped_release released;
        reply = std::async(std::launch::async, work, Progress{.cancelled = [&] { return interrupted.load(); }});
        while (reply.wait_for(kPatience) != std::future_status::ready)
            if (!interrupted) {
                const py::gil_scoped_acquire held;
                interrupted = PyErr_CheckSignals() != 0;
            }
    }
    if (interrupted)
        throw py::error_already_set();
    return reply.get();
}

py::memoryview viewOf(const Tensor& tensor) {
    return py::memoryview::from_memory(tensor.bytes(), static_cast<py::ssize_t>(tensor.byteSize()));
}

Tensor decodeWithPillow(const std::filesystem::path& file, const PictureFormat& format) {
    const Tensor encoded = readFile(file);
    Tensor pixels(Precision::FP32, {std::int64_t{format.height} * format.width * format.channels});
    const py::gil_scoped_acquire held;
    try {
        const auto decode = py::module_::import("stagescope._pictures").attr("decode");
        const auto decoded =
            decode(viewOf(encoded), format.width, format.height, format.channels, format.rgb).cast<std::string>();
        std::memcpy(pixels.bytes(), decoded.data(), std::min(decoded.size(), pixels.byteSize()));
    } catch (const py::error_already_set& error) {
        throw InputError(msg("cannot read {0} as a picture: {1}", file.string(), std::string(py::str(error.value()))));
    }
    return pixels;
}

void extendDriver() {
    Extensions& added = extensions();
    added.importers.push_back({.suffixes = {"onnx"}, .read = [](const auto& path, const ReadOptions& options) {
                                   return Imported{.network = onnx::readOnnx(path, options)};
                               }});
    added.devices["usb"] = usb::makeUsbTarget;
    added.decodePicture = decodeWithPillow;
    added.pictureSuffixes = {"bmp", "gif", "jpeg", "jpg", "pbm", "pgm", "png", "ppm", "tif", "tiff", "webp"};
}

/// Names in a model or of a file need not be UTF-8.
py::object textOf(const std::string& bytes) {
    return py::bytes(bytes).attr("decode")("utf-8", "replace");
}

void raise(const char* type, const Error& error) {
    PyErr_SetObject(py::module_::import("stagescope.errors").attr(type).ptr(), textOf(error.what()).ptr());
}

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        raise("InputError", error);
    } catch (const DeviceError& error) {
        raise("DeviceError", error);
    } catch (const Error& error) {
        raise("CompileError", error);
    }
}

Reply callFromPython(const std::string& function, const std::string& file, const py::list& words,
                     const std::string& choices, const std::string& path) {
    Request request{file, {}, choices, path};
    for (const py::handle word : words)
        request.words.push_back(word.cast<std::string>());
    return interruptibly([&](const Progress& progress) { return call(function, request, progress); });
}

/// The views are good for as long as the reply lives.
py::list tensorsOf(const Reply& reply) {
    py::list tensors;
    for (const auto& [name, tensor] : reply.tensors) {
        py::list shape;
        for (const std::int64_t size : tensor.shape())
            shape.append(size);
        tensors.append(py::make_tuple(textOf(name), toString(tensor.precision()), shape, viewOf(tensor)));
    }
    return tensors;
}

} // namespace
} // namespace stagescope::python

PYBIND11_MODULE(_native, module) {
    using namespace stagescope::python;
    extendDriver();
    py::register_local_exception_translator(translate);
    module.attr("version") = STAGESCOPE_VERSION;
    module.def("options", optionsJson);
    module.def("call", callFromPython);
    py::class_<Reply>(module, "Reply")
        .def_readonly("json", &Reply::json)
        .def("tensors", tensorsOf)
        .def(
            "graph", [](const Reply& reply, std::size_t index) { return graphJson(*reply.snapshots.at(index)); },
            py::call_guard<py::gil_scoped_release>());
}
