#include "core/formats/levels/percent_coding.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace sightline {

std::string percentEncoded(std::string_view text, std::string_view reserved) {
    std::string coded;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isPlain = byte >= ' ' && letter != '%' && reserved.find(letter) == std::string_view::npos;
        coded += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return coded;
}

std::string percentDecoded(std::string_view uri) {
    std::string name;
    for (std::size_t place = 0; place < uri.size(); ++place) {
        unsigned char byte = 0;
        const std::string_view digits = uri.substr(place + 1, 2);
        const bool isEscape = uri[place] == '%' && digits.size() == 2 &&
                              std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        name += isEscape ? static_cast<char>(byte) : uri[place];
        place += isEscape ? 2 : 0;
    }
    return asValidText(name);
}

} // namespace sightline
