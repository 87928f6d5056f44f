#include "core/formats/grids/tiled_xml.h"

#include "core/base/text.h"
#include "core/io/json.h"
#include "core/model/limits.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <map>
#include <utility>

namespace sightline {
namespace {

/// The list of its parent in which JSON has an element, or an empty name.
std::string listHolding(std::string_view element) {
    if (element == "layer" || element == "objectgroup" || element == "imagelayer" || element == "group")
        return "layers";
    if (element == "tileset" || element == "tile" || element == "object")
        return std::string{element} + 's';
    return {};
}

Value::Object attributesOf(const pugi::xml_node& node) {
    Value::Object members;
    for (const pugi::xml_attribute& attribute : node.attributes())
        members.push_back({attribute.name(), asValidText(attribute.value())});
    return members;
}

/// The text of a <data> or a <chunk>, or else the numbers of its <tile>s.
Value cellsIn(const pugi::xml_node& node) {
    if (node.child("tile").empty())
        return node.child_value();
    Value::List ids;
    for (const pugi::xml_node& tile : node.children("tile"))
        ids.emplace_back(tile.attribute("gid").empty() ? 0 : parseNumber(tile.attribute("gid").value()));
    return ids;
}

Value valueOfElement(const pugi::xml_node& node) {
    Value::Object members = attributesOf(node);
    std::map<std::string, Value::List> lists;
    if (listHolding(node.name()) == "layers")
        members.push_back({"type", std::string_view{node.name()} == "layer" ? "tilelayer" : node.name()});
    for (const pugi::xml_node& property : node.child("properties").children("property"))
        lists["properties"].emplace_back(attributesOf(property));
    if (!node.child("ellipse").empty() || !node.child("point").empty())
        members.push_back({node.child("point").empty() ? "ellipse" : "point", true});
    for (const char* shape : {"polygon", "polyline"})
        for (const std::string_view point : split(node.child(shape).attribute("points").value(), ' '))
            if (const auto parts = split(point, ','); parts.size() == 2)
                lists[shape].emplace_back(Value::Object{{"x", parts[0]}, {"y", parts[1]}});
    const pugi::xml_node data = node.child("data");
    std::ranges::move(attributesOf(data), std::back_inserter(members));
    for (const pugi::xml_node& chunk : data.children("chunk"))
        lists["chunks"].emplace_back(attributesOf(chunk)).object()->push_back({"data", cellsIn(chunk)});
    members.push_back({"data", cellsIn(data)});
    for (const pugi::xml_node& child : node.children())
        if (const std::string list = listHolding(child.name()); !list.empty())
            lists[list].push_back(valueOfElement(child));
    for (auto& [key, list] : lists)
        members.push_back({key, std::move(list)});
    return members;
}

struct DepthLimit final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return std::cmp_less(depth(), limits::nesting); }
};

} // namespace

Result<Value> parseTiledXml(std::string_view text) {
    pugi::xml_document xml;
    if (const pugi::xml_parse_result parsed = xml.load_buffer(text.data(), text.size()); !parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        const bool isCutOff = offset + 1 >= trimmed(text).size();
        return Error{.place = lineAndColumn(text, offset),
                     .cause =
                         isCutOff ? "the text ends too soon; it may have been cut off" : lowered(parsed.description())};
    }
    if (DepthLimit limit; !xml.traverse(limit))
        return Error{.cause = fmt::format("the nesting is past the limit of {}", limits::nesting)};
    return valueOfElement(xml.document_element());
}

} // namespace sightline
