#include "core/formats/levels/obj_text.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

constexpr std::string_view objBlanks = " \t";

std::string_view takeWord(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(objBlanks));
    line.remove_prefix(std::min(line.find_first_not_of(objBlanks, word.size()), line.size()));
    return word;
}

/// Assimp loses a vertex that has a number such as ".9", refuses one with a colour and its alpha, and divides by a
/// weight.
std::string plainVertex(std::string_view numbers) {
    std::string plain;
    for (int axis = 0; axis < 3; ++axis) {
        const std::string_view word = takeWord(numbers);
        const std::size_t sign = word.starts_with('-') || word.starts_with('+') ? 1 : 0;
        plain.append(word.substr(0, sign))
            .append(word.substr(sign).starts_with('.') ? "0" : "")
            .append(word.substr(sign)) += ' ';
    }
    return plain;
}

/// A face has two triangles fewer than corners.
std::size_t trianglesOfFace(std::string_view corners) {
    std::size_t count = 0;
    while (!takeWord(corners).empty())
        ++count;
    return std::max<std::size_t>(count, 2) - 2;
}

} // namespace

ObjText ObjText::of(std::string_view bytes) {
    ObjText obj;
    obj.text.reserve(bytes.size() + 1);
    std::string unplaced;
    for (bytes = withoutByteOrderMark(bytes); !bytes.empty();) {
        const auto* const end = std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
        std::string_view rest = trimmed({bytes.begin(), end});
        bytes = {end == bytes.end() ? end : end + 1, bytes.end()};
        const std::string_view keyword = takeWord(rest);
        if (keyword.empty() || keyword.starts_with('#'))
            continue;
        if (keyword == "v" || keyword == "f")
            rest = rest.substr(0, rest.find('#'));
        obj.text.append(keyword).append(" ").append(keyword == "v" ? plainVertex(rest) : std::string{rest}) += '\n';

        if (keyword == "f") {
            obj.triangles += trianglesOfFace(rest);
        } else if (keyword == "surf") {
            ++obj.freeFormSurfaces;
        } else if (keyword == "o" || keyword == "g") {
            unplaced = asValidText(rest);
        } else if (keyword == "v" && !unplaced.empty()) {
            Vec3 vertex{0};
            for (int axis = 0; axis < 3; ++axis)
                vertex[axis] = parseNumber(takeWord(rest)).value_or(0);
            obj.firstVertices.emplace(std::exchange(unplaced, {}), vertex);
        }
    }
    return obj;
}

} // namespace sightline
