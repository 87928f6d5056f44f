#pragma once

#include <pugixml.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

/// XML and HTML, in which a designer's text stays text.
namespace sightline {

struct Attribute {
    const char* name;
    std::string value;
};

/// Adds an element. What XML cannot hold, such as a control character, becomes U+FFFD.
pugi::xml_node addElement(pugi::xml_node parent, const char* tag, std::string_view text = {},
                          std::initializer_list<Attribute> attributes = {});

/// With the options of pugi::xml_node::print.
std::string markupOf(pugi::xml_node node, unsigned options);

} // namespace sightline
