#include "core/io/import/quake_map.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t mostBrushFaces = 256;

/// Splits a map into words and quoted texts. Its methods throw an Error at the first fault.
class MapScanner {
public:
    explicit MapScanner(std::string_view text) : m_text(withoutByteOrderMark(text)) {}

    /// Empty at the end. A quoted text keeps its quotes.
    std::string_view peek() {
        skipSpace();
        if (!m_text.starts_with('"'))
            return m_text.substr(
                0, m_text.starts_with('(') || m_text.starts_with(')') ? 1 : m_text.find_first_of(" \t\r\n)"));
        // A backslash escapes a quote, unless that is the last of its line, as after a Windows path.
        const std::string_view line = m_text.substr(0, m_text.find('\n'));
        std::size_t end = line.find('"', 1);
        while (end != std::string_view::npos && line[end - 1] == '\\' &&
               line.find('"', end + 1) != std::string_view::npos)
            end = line.find('"', end + 1);
        if (end == std::string_view::npos)
            fail("a text has no closing quote");
        return line.substr(0, end + 1);
    }

    bool isAt(char sign) {
        skipSpace();
        return m_text.starts_with(sign);
    }

    std::string_view next() {
        const std::string_view word = peek();
        m_text.remove_prefix(word.size());
        return word;
    }

    void expect(std::string_view wanted) {
        if (const std::string_view word = next(); word != wanted)
            failFor(quote(wanted), word);
    }

    std::string text() {
        const std::string_view word = next();
        if (!word.starts_with('"'))
            failFor("a text in quotes", word);
        return std::string{word.substr(1, word.size() - 2)};
    }

    Vec3 point() {
        expect("(");
        Vec3 point{0};
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = next();
            const auto number = parseNumber(word);
            if (!number)
                failFor("a number", word);
            point[axis] = *number;
        }
        expect(")");
        return point;
    }

    /// A texture's name may hold any sign, brackets and braces too.
    std::string texture() {
        if (isAt('"'))
            return text();
        const std::string_view word = m_text.substr(0, m_text.find_first_of(" \t\r\n"));
        m_text.remove_prefix(word.size());
        return std::string{word};
    }

    [[nodiscard]] std::size_t line() const { return m_line; }
    [[noreturn]] void fail(std::string cause) const {
        throw Error{.place = fmt::format("line {}", m_line), .cause = std::move(cause)};
    }
    [[noreturn]] void failFor(std::string_view wanted, std::string_view found) const {
        fail(fmt::format("expected {}, but {}", wanted, found.empty() ? "the file ends" : "found " + quote(found)));
    }

private:
    void skipSpace() {
        while (!m_text.empty()) {
            if (m_text.starts_with("//") || m_text.starts_with(';'))
                m_text.remove_prefix(std::min(m_text.find('\n'), m_text.size()));
            else if (std::string_view{" \t\r\n"}.find(m_text.front()) == std::string_view::npos)
                return;
            else {
                m_line += static_cast<std::size_t>(m_text.front() == '\n');
                m_text.remove_prefix(1);
            }
        }
    }

    std::string_view m_text;
    std::size_t m_line = 1;
};

QuakeMap::Brush readBrush(MapScanner& scanner) {
    scanner.expect("{");
    QuakeMap::Brush brush{.line = scanner.line()};
    if (const std::string_view word = scanner.peek(); word.starts_with("patchDef") || word.starts_with("brushDef"))
        scanner.fail(quote(word) + " is from a later game; only Quake's standard and Valve 220 formats are read");
    while (scanner.peek() != "}") {
        const Triangle points{scanner.point(), scanner.point(), scanner.point()};
        brush.textures.push_back(scanner.texture());
        const Vec3 normal = unitOr(-areaVector(points), Vec3{0}); // They go clockwise, seen from outside.
        if (normal == Vec3{0})
            scanner.fail("the three points of this face are in a line");
        brush.planes.push_back({normal, glm::dot(normal, points[0])});
        if (brush.planes.size() > mostBrushFaces)
            scanner.fail(fmt::format("this brush is past the limit of {} faces", mostBrushFaces));
        // How the texture lies is of no use here.
        while (scanner.peek().starts_with('[') || scanner.peek().ends_with(']') || parseNumber(scanner.peek()))
            scanner.next();
    }
    scanner.next();
    return brush;
}

} // namespace

bool isQuakeMap(std::string_view text) {
    return MapScanner{text}.isAt('{');
}

Result<QuakeMap> parseQuakeMap(std::string_view text) try {
    MapScanner scanner{text};
    QuakeMap map;
    std::size_t brushes = 0;
    while (!scanner.peek().empty()) {
        scanner.expect("{");
        QuakeMap::Entity& entity = map.entities.emplace_back(QuakeMap::Entity{.line = scanner.line()});
        while (scanner.peek() != "}") {
            if (scanner.peek() != "{") {
                const std::string key = lowered(scanner.text());
                entity.keys.push_back({key, scanner.text()});
            } else if (entity.brushes.push_back(readBrush(scanner)); ++brushes > limits::objects) {
                scanner.fail(fmt::format("the map is past the limit of {} brushes", limits::objects));
            }
        }
        scanner.next();
    }
    return map;
} catch (const Error& error) {
    return error;
}

} // namespace sightline
