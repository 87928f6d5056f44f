#include "core/formats/markup.h"

#include "core/base/text.h"

#include <sstream>

namespace sightline {
namespace {

std::string holdable(std::string_view text) {
    std::string kept;
    for (const char byte : asValidText(text)) {
        const bool isControl = static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
        kept += isControl ? std::string{"\uFFFD"} : std::string{byte};
        if (kept.ends_with("\uFFFE") || kept.ends_with("\uFFFF"))
            kept.replace(kept.size() - 3, 3, "\uFFFD");
    }
    return kept;
}

} // namespace

pugi::xml_node addElement(pugi::xml_node parent, const char* tag, std::string_view text,
                          std::initializer_list<Attribute> attributes) {
    pugi::xml_node element = parent.append_child(tag);
    for (const auto& [name, value] : attributes)
        element.append_attribute(name) = holdable(value).c_str();
    if (!text.empty())
        element.text() = holdable(text).c_str();
    return element;
}

std::string markupOf(pugi::xml_node node, unsigned options) {
    std::ostringstream out;
    node.print(out, "  ", options);
    return std::move(out).str();
}

} // namespace sightline
