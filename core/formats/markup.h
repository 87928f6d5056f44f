#pragma once

#include <pugixml.hpp>

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

/// XML and HTML, in which a designer's text stays text.
namespace sightline {

struct Attribute {
    Attribute(const char* key, std::string text) : name(key), value(std::move(text)) {}
    Attribute(const char* key, std::integral auto number) : Attribute(key, std::to_string(number)) {}

    const char* name;
    std::string value;
};

/// Adds an element. What XML cannot hold, such as a control character, becomes U+FFFD.
pugi::xml_node addElement(pugi::xml_node parent, const char* tag, std::string_view text = {},
                          std::initializer_list<Attribute> attributes = {});

/// With the options of pugi::xml_node::print.
std::string markupOf(pugi::xml_node node, unsigned options);

} // namespace sightline
