#include "core/pickled_array.h"

#include "core/error.h"

#include <cstring>

namespace stagescope {
namespace {

struct Token {
    enum Kind { Other, Mark, Number, Truth, Text, Bytes };
    Kind kind = Other;
    std::int64_t number = 0;
    std::string_view text;
};

class Tokens {
public:
    explicit Tokens(std::string_view pickle) : rest_(pickle) {}

    Token next() {
        switch (const char opcode = take(1)[0]) {
        case '(':
            return {Token::Mark};
        case 'K':
            return {Token::Number, number(1)};
        case 'M':
            return {Token::Number, number(2)};
        case 'J':
            return {Token::Number, static_cast<std::int32_t>(number(4))};
        case '\x88':
            return {Token::Truth, 1};
        case '\x89':
            return {Token::Truth, 0};
        case '\x8c':
            return {Token::Text, 0, take(number(1))};
        case 'X':
            return {Token::Text, 0, take(number(4))};
        case 'C':
            return {Token::Bytes, 0, take(number(1))};
        case 'B':
            return {Token::Bytes, 0, take(number(4))};
        default:
            skipOperand(opcode);
            return {};
        }
    }

    Token nextOf(Token::Kind kind) {
        Token token;
        while (token.kind != kind)
            token = next();
        return token;
    }

private:
    void skipOperand(char opcode) {
        const auto isOneOf = [&](std::string_view opcodes) { return opcodes.find(opcode) != std::string_view::npos; };
        if (opcode == 'c') // a module and a name, each on a line
            for (int line = 0; line < 2; ++line)
                take(std::min(rest_.find('\n'), rest_.size()) + 1);
        else if (opcode == '\x95') // the length of a frame
            take(8);
        else if (isOneOf("\x80qh")) // the protocol, or a place in the memo
            take(1);
        else
            expect(isOneOf("\x85\x86\x87\x93\x94)]}NRbt"));
    }

    std::string_view take(std::size_t size) {
        expect(size <= rest_.size());
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::int64_t number(std::size_t size) {
        std::uint32_t value = 0;
        std::memcpy(&value, take(size).data(), size);
        return value;
    }

    static void expect(bool condition) {
        require<InputError>(condition, "it holds pickled objects, and not those of a dump of cross_check_tool");
    }

    std::string_view rest_;
};

} // namespace

StoredArray findPickledBlob(std::string_view pickle) {
    Tokens tokens(pickle);
    while (tokens.nextOf(Token::Text).text != "blob") {
    }
    // The array's state is a version, the shape, the type with its byte order, the order of axes, and the values.
    tokens.nextOf(Token::Mark);
    tokens.nextOf(Token::Number);
    StoredArray array;
    Token token;
    while ((token = tokens.next()).kind != Token::Text)
        if (token.kind == Token::Number)
            array.shape.push_back(token.number);
    array.type = token.text;
    while ((token = tokens.next()).kind != Token::Bytes) {
        array.bigEndian |= token.text == ">";
        if (token.kind == Token::Truth)
            array.columnMajor = token.number != 0;
    }
    array.values = token.text;
    return array;
}

} // namespace stagescope
