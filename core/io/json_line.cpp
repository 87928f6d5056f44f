#include "core/io/json_line.h"

#include "core/io/json.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

namespace sightline {

/// The parser calls these by name, as it would those of a json_sax_t.
// NOLINTBEGIN(readability-identifier-naming)
class JsonLine::Builder {
public:
    explicit Builder(JsonLine& line) : m_nodes(line.m_nodes), m_open(line.m_open) { m_open.clear(); }

    bool null() { return add(Kind::Null); }
    bool boolean(bool flag) { return add(Kind::Flag, flag ? 1 : 0); }
    bool number_integer(std::int64_t whole) { return add(Kind::Number, static_cast<double>(whole)); }
    bool number_unsigned(std::uint64_t whole) { return add(Kind::Number, static_cast<double>(whole)); }
    bool number_float(double number, const std::string& /*spelling*/) { return add(Kind::Number, number); }
    bool start_object(std::size_t /*size*/) { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                            const nlohmann::json::exception& /*error*/) {
        return false;
    }

    bool string(const std::string& text) {
        next().text = text;
        return add(Kind::Text);
    }

    bool key(const std::string& name) {
        next().key = name;
        return true;
    }

private:
    Node& next() { return m_count < m_nodes.size() ? m_nodes[m_count] : m_nodes.emplace_back(); }

    bool add(Kind kind, double number = 0) {
        Node& node = next();
        node.kind = kind;
        node.size = 1;
        node.number = number;
        ++m_count;
        return true;
    }

    bool open(Kind kind) {
        m_open.push_back(m_count);
        return m_open.size() <= limits::nesting && add(kind);
    }

    bool close() {
        m_nodes[m_open.back()].size = m_count - m_open.back();
        m_open.pop_back();
        return true;
    }

    std::vector<Node>& m_nodes;
    std::vector<std::uint32_t>& m_open;
    std::uint32_t m_count = 0;
};
// NOLINTEND(readability-identifier-naming)

const JsonLine::Node* JsonLine::Node::find(std::string_view name) const {
    for (const Node* member = this + 1; kind == Kind::Object && member != this + size; member += member->size)
        if (member->key == name)
            return member->kind == Kind::Null ? nullptr : member;
    return nullptr;
}

std::optional<Vec3> JsonLine::Node::vector() const {
    if (size != 4)
        return std::nullopt;
    Vec3 parts{infinity};
    for (int place = 0; const Node& part : std::span{this + 1, 3}) {
        const std::size_t named = part.key.size() == 1 ? std::string_view{"xyzXYZ"}.find(part.key) : std::string::npos;
        if (part.kind != Kind::Number || (kind == Kind::Object && named == std::string::npos))
            return std::nullopt;
        parts[kind == Kind::Object ? static_cast<int>(named % 3) : place++] = part.number;
    }
    return glm::any(glm::isinf(parts)) ? std::nullopt : std::optional{parts};
}

Result<const JsonLine::Node*> JsonLine::parse(std::string_view text) {
    if (Builder builder{*this}; nlohmann::json::sax_parse(text, &builder))
        return m_nodes.data();
    const Error error = parseJson(text).error(); // Which has the words for it.
    // A merge-conflict marker's place has no column, and a repeated key's is a path.
    const std::size_t column = error.place.starts_with("line ") ? error.place.find("column") : std::string::npos;
    return Error{.place = column == std::string::npos ? "" : error.place.substr(column), .cause = error.cause};
}

} // namespace sightline
