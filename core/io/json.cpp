#include "core/io/json.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/model/path.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_set>

namespace sightline {
namespace {

using Json = nlohmann::json;

/// The library's explanation, without its error code, its own position and its echo of the input.
std::string plainCause(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    std::string cause{what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3)};
    if (const std::size_t echo = cause.find("; last read:"); echo != std::string::npos)
        cause.erase(echo, cause.rfind("'; expected") - echo + (cause.find("'; expected") == std::string::npos ? 0 : 1));
    return cause;
}

/// Builds Values straight from the parser's events, since its own tree hides duplicate keys and loses their order.
class ValueBuilder final : public Json::json_sax_t {
public:
    explicit ValueBuilder(std::string_view text) : m_text(text) {}

    Result<Value> parse() && {
        if (Json::sax_parse(m_text, this))
            return std::move(m_root);
        return m_error;
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t whole) override { return addWhole(whole); }
    bool number_unsigned(number_unsigned_t whole) override { return addWhole(whole); }
    bool number_float(number_float_t number, const string_t& spelling) override {
        // The library hands over the spelling with the locale's decimal mark.
        Value::Number spelled{number, spelling};
        std::ranges::replace(spelled.spelling, ',', '.');
        return add(std::move(spelled));
    }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Open& object = m_open.back();
        object.value.object()->push_back({name, {}});
        return object.keys.insert(name).second || refuse(place().text(), "the key " + quote(name) + " appears twice");
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t offset = std::min(bytesRead - 1, m_text.size());
        const std::string_view rest = m_text.substr(offset);
        if (const std::size_t marker = m_text.starts_with("<<<<<<< ") ? 0 : m_text.find("\n<<<<<<< ");
            marker != std::string_view::npos)
            return refuse(fmt::format("line {}", std::ranges::count(m_text.substr(0, marker + 1), '\n') + 1),
                          "this is a merge-conflict marker; keep one side of the conflict, and remove the markers");
        if (trimmed(m_text).empty())
            return refuse({}, "the file is empty");
        if (rest.empty())
            return refuse(lineAndColumn(m_text, offset), "the text ends too soon; it may have been cut off");
        if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
            return refuse(lineAndColumn(m_text, offset), "a save would drop this comment; put it in a \"notes\" field");
        return refuse(lineAndColumn(m_text, offset), plainCause(error.what()));
    }

private:
    struct Open {
        Value value;
        std::unordered_set<std::string> keys;
    };

    bool addWhole(auto whole) { return add(Value::Number{static_cast<double>(whole), fmt::to_string(whole)}); }

    bool add(Value value) {
        if (m_open.empty())
            m_root = std::move(value);
        else if (Value::List* list = m_open.back().value.list())
            list->push_back(std::move(value));
        else
            m_open.back().value.object()->back().value = std::move(value);
        return true;
    }

    bool open(Value container) {
        if (m_open.size() == limits::nesting)
            return refuse(place().first(4).text(), fmt::format("the nesting is past the limit of {}", limits::nesting));
        m_open.push_back({std::move(container), {}});
        return true;
    }

    bool close() {
        Value finished = std::move(m_open.back().value);
        m_open.pop_back();
        return add(std::move(finished));
    }

    [[nodiscard]] Path place() const {
        Path path;
        for (const Open& each : m_open)
            path.push(each.value.list() ? Path::Step{each.value.list()->size()} : each.value.object()->back().key);
        return path;
    }

    bool refuse(std::string place, std::string cause) {
        m_error = {.place = std::move(place), .cause = std::move(cause)};
        return false;
    }

    std::string_view m_text;
    std::vector<Open> m_open;
    Value m_root;
    Error m_error;
};

void appendText(std::string& out, const std::string& text) {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void appendNumber(std::string& out, const Value::Number& number) {
    if (!number.spelling.empty())
        out += number.spelling;
    else
        out += std::isfinite(number.value) ? fmt::to_string(number.value + 0.0) : "null"; // + 0 turns -0 into 0.
}

void append(std::string& out, const Value& value) {
    std::string_view separator;
    if (const auto* items = value.list()) {
        out += '[';
        for (const Value& item : *items)
            append(out += std::exchange(separator, ", "), item);
        out += ']';
    } else if (const auto* members = value.object()) {
        out += '{';
        for (const auto& [key, member] : *members) {
            appendText(out += std::exchange(separator, ", "), key);
            append(out += ": ", member);
        }
        out += '}';
    } else if (value.text()) {
        appendText(out, *value.text());
    } else if (value.number()) {
        appendNumber(out, *value.spelledNumber());
    } else {
        out += value.summary();
    }
}

void appendLines(std::string& out, std::string_view key, const Value& value, std::size_t depth,
                 const SpansLines& spansLines) {
    if ((!value.list() && !value.object()) || !spansLines(key, value, depth))
        return append(out, value);
    std::string_view separator;
    const auto startLine = [&] { out.append(std::exchange(separator, ",")).append("\n").append(2 * (depth + 1), ' '); };
    out += value.list() ? '[' : '{';
    if (value.list()) {
        for (const Value& item : *value.list()) {
            startLine();
            appendLines(out, {}, item, depth + 1, spansLines);
        }
    } else {
        for (const auto& [name, member] : *value.object()) {
            startLine();
            appendText(out, name);
            appendLines(out += ": ", name, member, depth + 1, spansLines);
        }
    }
    out.append("\n").append(2 * depth, ' ') += value.list() ? ']' : '}';
}

} // namespace

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, characterCount(line) + 1);
}

Result<Value> parseJson(std::string_view text) {
    if (const auto encoding = notUtf8Text(text))
        return *encoding;
    return ValueBuilder{text}.parse();
}

std::string toJsonLines(const Value& value, const SpansLines& spansLines) {
    std::string out;
    appendLines(out, {}, value, 0, spansLines);
    out += '\n';
    return out;
}

std::string toJsonLines(const Value& value, std::size_t levels) {
    return toJsonLines(value, [levels](std::string_view /*key*/, const Value& part, std::size_t depth) {
        return depth < levels && !(part.list() ? part.list()->empty() : part.object()->empty());
    });
}

std::string toJson(const Value& value) {
    std::string out;
    append(out, value);
    return out;
}

} // namespace sightline
