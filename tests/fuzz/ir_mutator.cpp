#include "compiler/config.h"
#include "core/half.h"
#include "core/text.h"
#include "fuzz/ir_files.h"
#include "fuzz/mutations.h"
#include "fuzz/vocabulary.h"

#include <pugixml.hpp>

#include <algorithm>
#include <bit>
#include <sstream>

namespace stagescope::fuzz {
namespace {

const Vocabulary& vocabulary() {
    static const Vocabulary words({"engine/network", "engine/compiler/frontend"});
    return words;
}

pugi::xml_attribute attributeOf(pugi::xml_node node, const std::string& name) {
    return node.attribute(name.c_str()) ? node.attribute(name.c_str()) : node.append_attribute(name.c_str());
}

/// Each change does nothing if the document has no place for it.
class IrMutator {
public:
    IrMutator(IrFiles& files, pugi::xml_document& document, Dice& dice)
        : files_(files), document_(document), dice_(dice) {}

    void mutate() {
        using Self = IrMutator;
        (this->*dice_.pick<void (Self::*)()>({&Self::changeAttribute, &Self::changeAttribute, &Self::changeAttribute,
                                              &Self::addAttribute, &Self::changeShape, &Self::changeShape,
                                              &Self::changeSizeEverywhere, &Self::changeConstant, &Self::changeConstant,
                                              &Self::changeType, &Self::changePrecision, &Self::rewire,
                                              &Self::changeElement, &Self::changeConfig}))();
    }

private:
    pugi::xml_node anyNode(const char* path) { return any(path).node(); }

    pugi::xpath_node any(const char* path) {
        const pugi::xpath_node_set found = document_.select_nodes(path);
        return found.empty() ? pugi::xpath_node() : found[placeIn(found, dice_)];
    }

    pugi::xml_node anyOperation() { return anyNode("//layer[input/port and output/port]"); }

    void changeAttribute() {
        pugi::xml_attribute attribute =
            any(dice_.chance(90) ? "//layer[input/port]/data/@* | //port_map/*/@*" : "//@*").attribute();
        const std::string old = attribute.value();
        if (old == "true" || old == "false")
            attribute = old == "false";
        else if (!old.empty() && old[0] > '9')
            attribute = vocabulary().wordNear(old, dice_).c_str();
        else
            attribute = nastyList(old, dice_).c_str();
    }

    void addAttribute() {
        const pugi::xml_node layer = anyOperation();
        const std::string key = vocabulary().wordNear(layer.attribute("type").value(), dice_);
        const std::string value =
            dice_.chance(20) ? vocabulary().wordNear(key, dice_) : nastyList(dice_.word({"1", "1", "2,2"}), dice_);
        attributeOf(layer.child("data"), key) = value.c_str();
    }

    /// Of an input or a constant, or as an old IR declares it.
    void changeShape() {
        const pugi::xml_node layer = dice_.chance(80) ? anyNode("//layer[not(input/port)]") : anyOperation();
        pugi::xml_node port = layer.child("output").child("port");
        std::vector<std::string> sizes;
        for (const pugi::xml_node dim : port.children("dim"))
            sizes.emplace_back(dim.child_value());
        const std::string shape = nastyList(joined(sizes), dice_);
        port.remove_children();
        for (const std::string& size : splitList(shape))
            port.append_child("dim").text() = size.c_str();
        const pugi::xml_node data = layer.child("data");
        data.attribute("shape") = shape.c_str();
        if (data.attribute("size") && dice_.chance(70)) {
            files_.weights.append(dice_.between(0, 64), '\0');
            data.attribute("size") =
                static_cast<long long>(files_.weights.size() - data.attribute("offset").as_ullong());
        }
    }

    /// Shapes that agreed still do.
    void changeSizeEverywhere() {
        const std::string old = anyNode("//dim").child_value();
        const std::string size = std::to_string(nastyInteger(parseInteger(old).value_or(1), dice_));
        for (const pugi::xpath_node& dim : document_.select_nodes("//dim"))
            if (dim.node().child_value() == old)
                dim.node().text() = size.c_str();
        for (const pugi::xpath_node& shape : document_.select_nodes("//@shape")) {
            std::vector<std::string> sizes = splitList(shape.attribute().value());
            std::ranges::replace(sizes, old, size);
            shape.attribute() = joined(sizes, ",").c_str();
        }
    }

    /// The small ones hold axes, shapes, pads and scales.
    void changeConstant() {
        const pugi::xml_node place = anyNode("//*[@offset and @size > 0 and @size <= 64]");
        const Precision precision =
            parsePrecision(place.attribute(place.attribute("precision") ? "precision" : "element_type").value())
                .value_or(Precision::U8);
        const std::size_t size = std::max<std::size_t>(sizeOf(precision), 1);
        const std::size_t offset = place.attribute("offset").as_ullong() +
                                   dice_.between(0, std::max(place.attribute("size").as_int() - 1, 0)) / size * size;
        if (precision == Precision::FP16)
            putNumber(files_.weights, offset, toConstantHalf(nastyReal(dice_)), size);
        else if (precision == Precision::FP32)
            putNumber(files_.weights, offset, std::bit_cast<std::uint32_t>(nastyReal(dice_)), size);
        else
            mutateNumber(files_.weights, offset, size, dice_);
    }

    void changeType() {
        const pugi::xml_node layer = anyOperation();
        if (dice_.chance(80))
            layer.attribute("type") = vocabulary().typeNear(layer.attribute("type").value(), dice_).c_str();
        if (dice_.chance(40))
            layer.attribute("version") = ("opset" + std::to_string(dice_.between(1, 13))).c_str();
        if (dice_.chance(10))
            document_.document_element().attribute("version") = dice_.word({"2", "5", "7", "10", "11"}).c_str();
    }

    void changePrecision() {
        any("//@element_type | //layer/@precision | //blobs/*/@precision | //output/port/@precision").attribute() =
            dice_.word({"f16", "f32", "f64", "i8", "u8", "i32", "i64", "u64", "boolean", ""}).c_str();
    }

    void rewire() {
        const pugi::xml_node edge = anyNode("//edges/edge"), other = anyNode("//edges/edge");
        const pugi::xml_node target =
            edge.parent().parent().child("layers").find_child_by_attribute("id", edge.attribute("to-layer").value());
        pugi::xml_node ports = target.child("input");
        if (dice_.chance(25)) {
            ports.remove_child(ports.find_child_by_attribute("id", edge.attribute("to-port").value()));
            edge.parent().remove_child(edge);
            return;
        }
        const pugi::xml_node changed = dice_.chance(35) ? edge.parent().append_copy(edge) : edge;
        if (changed != edge) {
            const std::string port = std::to_string(dice_.between(100, 200));
            ports.append_child("port").append_attribute("id") = port.c_str();
            changed.attribute("to-port") = port.c_str();
        }
        for (const char* key : {"from-layer", "from-port"})
            changed.attribute(key) = std::string(other.attribute(key).value()).c_str();
    }

    void changeElement() {
        const pugi::xpath_node found = any(dice_.chance(50) ? "//data/@*" : "/*//*");
        pugi::xml_node parent = found.parent();
        if (found.attribute())
            parent.remove_attribute(found.attribute());
        else if (dice_.chance(50))
            parent.remove_child(found.node());
        else
            parent.append_copy(found.node());
    }

    void changeConfig() {
        if (dice_.chance(20))
            return files_.weights.clear();
        files_.config += dice_.pick(configKeys());
        files_.config += " " + (dice_.chance(70) ? dice_.word({"YES", "NO"}) : nastyList("4", dice_)) + "\n";
    }

    IrFiles& files_;
    pugi::xml_document& document_;
    Dice& dice_;
};

} // namespace

void mutateIr(std::string& input, Dice& dice) {
    IrFiles files = IrFiles::split(input);
    pugi::xml_document document;
    if (!document.load_buffer(files.xml.data(), files.xml.size()))
        return mutateBytes(input, dice);
    IrMutator(files, document, dice).mutate();
    std::ostringstream text;
    document.save(text, "");
    files.xml = text.str();
    input = files.joined();
}

} // namespace stagescope::fuzz
