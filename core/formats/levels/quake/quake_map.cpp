#include "core/formats/levels/quake/quake_map.h"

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
        std::size_t end = m_text.find('"', 1);
        while (end != std::string_view::npos && m_text[end - 1] == '\\') {
            const std::size_t following = m_text.find_first_of("\"\n", end + 1);
            if (following == std::string_view::npos || m_text[following] == '\n')
                break;
            end = following;
        }
        if (end == std::string_view::npos)
            fail("a text has no closing quote");
        return m_text.substr(0, end + 1);
    }

    bool isAt(char sign) {
        skipSpace();
        return m_text.starts_with(sign);
    }

    std::string_view next() {
        const std::string_view word = peek();
        m_text.remove_prefix(word.size());
        m_line += static_cast<std::size_t>(std::ranges::count(word, '\n'));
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

    double number() {
        const std::string_view word = next();
        const auto number = parseNumber(word);
        if (!number)
            failFor("a number", word);
        return *number;
    }

    /// Reads at least three numbers in brackets. Any more are a texture's coordinates, which are of no use here.
    Vec3 point() {
        expect("(");
        const Vec3 point{number(), number(), number()};
        while (parseNumber(peek()))
            next();
        expect(")");
        return point;
    }

    /// A texture's name may hold any sign, brackets and braces too.
    std::string texture() {
        if (isAt('"'))
            return lowered(text());
        const std::string_view word = m_text.substr(0, m_text.find_first_of(" \t\r\n"));
        m_text.remove_prefix(word.size());
        return lowered(word);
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
                m_text.remove_prefix(std::min(m_text.find_first_of("\r\n"), m_text.size()));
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

std::uint32_t flagsOf(double number) {
    constexpr double largest = std::numeric_limits<std::uint32_t>::max();
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number, -largest, largest)));
}

/// An editor writes "nan" or "-1.#IND" where it has failed to lay a texture, and the brush is none the worse.
std::optional<double> textureNumber(std::string_view word) {
    const bool isUndefined =
        word.ends_with("nan") || word.ends_with("inf") || word.find(".#") != std::string_view::npos;
    return isUndefined ? 0 : parseNumber(word);
}

/// Reads what follows a face's three points. Each format says in its own way how the texture lies.
QuakeMap::Face readFace(MapScanner& scanner, bool isPrimitive) {
    if (isPrimitive) {
        scanner.expect("(");
        scanner.point();
        scanner.point();
        scanner.expect(")");
    }
    QuakeMap::Face face{scanner.texture()};
    const std::size_t beforeFlags = isPrimitive ? 0 : scanner.isAt('[') ? 3 : 5;
    while (scanner.isAt('['))
        for (std::string_view word; !word.ends_with(']');)
            if (word = scanner.next(); word.empty() || word == "(" || word == "}")
                scanner.failFor("\"]\"", word);
    for (std::size_t index = 0; const auto number = textureNumber(scanner.peek()); ++index) {
        scanner.next();
        if (index == beforeFlags)
            face.contents = flagsOf(*number);
        else if (index == beforeFlags + 1)
            face.surface = flagsOf(*number);
    }
    return face;
}

QuakeMap::Brush readBrush(MapScanner& scanner, bool isPrimitive, QuakeMap& map) {
    QuakeMap::Brush brush{.line = scanner.line()};
    while (scanner.peek() != "}") {
        const Triangle points{scanner.point(), scanner.point(), scanner.point()};
        const std::size_t line = scanner.line();
        QuakeMap::Face face = readFace(scanner, isPrimitive);
        const Vec3 normal = unitOr(-areaVector(points), Vec3{0}); // They go clockwise, seen from outside.
        if (normal == Vec3{0}) {
            map.linesOfFlatFaces.push_back(line);
            continue;
        }
        brush.planes.push_back({normal, glm::dot(normal, points[0])});
        brush.faces.push_back(std::move(face));
        if (brush.planes.size() > mostBrushFaces)
            scanner.fail(fmt::format("this brush is past the limit of {} faces", mostBrushFaces));
    }
    return brush;
}

QuakeMap::Patch readPatch(MapScanner& scanner) {
    QuakeMap::Patch patch{scanner.texture()};
    const Vec3 counts = scanner.point();
    scanner.expect("(");
    while (scanner.peek() != ")") {
        scanner.expect("(");
        std::vector<Vec3>& row = patch.rows.emplace_back();
        while (scanner.peek() != ")")
            row.push_back(scanner.point());
        scanner.next();
    }
    scanner.next();
    const auto fits = [](std::size_t count, double stated) {
        return static_cast<double>(count) == stated && count >= 3 && count % 2 == 1;
    };
    if (!fits(patch.rows.size(), counts.x) ||
        !std::ranges::all_of(patch.rows, [&](const auto& row) { return fits(row.size(), counts.y); }))
        scanner.fail(fmt::format("this patch must have the {} by {} points that it states, and each count must be "
                                 "odd and at least 3",
                                 counts.x, counts.y));
    return patch;
}

void readBrushOrPatch(MapScanner& scanner, QuakeMap& map) {
    QuakeMap::Entity& entity = map.entities.back();
    scanner.expect("{");
    const std::string_view word = scanner.peek();
    if (word == "brushDef" || word == "patchDef2" || word == "patchDef3") {
        map.hasQuake3Syntax = true;
        scanner.next();
        scanner.expect("{");
        if (word == "brushDef")
            entity.brushes.push_back(readBrush(scanner, true, map));
        else
            entity.patches.push_back(readPatch(scanner));
        scanner.expect("}");
    } else if (word.starts_with("brushDef") || word.starts_with("patchDef")) {
        scanner.fail(quote(word) + " is from a later game; maps of Quake, Quake 2, Quake 3 and Half-Life are read");
    } else {
        entity.brushes.push_back(readBrush(scanner, false, map));
    }
    scanner.expect("}");
}

std::string gameNamedIn(std::string_view text) {
    constexpr std::string_view label = "// Game:";
    const std::string_view line = trimmed(text.substr(0, text.find_first_of("\r\n")));
    return line.starts_with(label) ? std::string{trimmed(line.substr(label.size()))} : "";
}

} // namespace

double QuakeMap::Entity::number(std::string_view key, double fallback) const {
    const double value = parseNumber(trimmed(text(key))).value_or(0);
    return value == 0 ? fallback : value;
}

std::optional<Vec3> QuakeMap::Entity::point(std::string_view key) const {
    std::vector<double> numbers;
    for (const std::string_view word : split(text(key), ' '))
        if (const auto each = parseNumber(word))
            numbers.push_back(*each);
    return numbers.size() == 3 ? std::optional{Vec3{numbers[0], numbers[1], numbers[2]}} : std::nullopt;
}

bool QuakeMap::Entity::hasFlag(std::uint32_t spawnFlag) const {
    return (flagsOf(number("spawnflags")) & spawnFlag) != 0;
}

bool isQuakeMap(std::string_view text) {
    return MapScanner{text}.isAt('{');
}

Result<QuakeMap> parseQuakeMap(std::string_view text) try {
    MapScanner scanner{text};
    QuakeMap map{.game = gameNamedIn(withoutByteOrderMark(text))};
    std::size_t brushes = 0;
    do {
        scanner.expect("{");
        QuakeMap::Entity& entity = map.entities.emplace_back(QuakeMap::Entity{.line = scanner.line()});
        while (scanner.peek() != "}") {
            if (scanner.peek() != "{") {
                const std::string key = lowered(scanner.text());
                entity.keys.push_back({key, scanner.text()});
            } else if (readBrushOrPatch(scanner, map); ++brushes > limits::objects) {
                scanner.fail(fmt::format("the map is past the limit of {} brushes", limits::objects));
            }
        }
        scanner.next();
        entity.classname = lowered(entity.text("classname"));
    } while (!scanner.peek().empty());
    return map;
} catch (const Error& error) {
    return error;
}

} // namespace sightline
