#include "core/formats/levels/obj_points.h"

#include "core/base/text.h"

namespace sightline {

std::map<std::string, Vec3> firstVerticesIn(std::string_view text) {
    std::map<std::string, Vec3> vertices;
    std::string unplaced;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(end);
        if (line.starts_with("o ") || line.starts_with("g "))
            unplaced = asValidText(trimmed(line.substr(2)));
        if (unplaced.empty() || !line.starts_with("v "))
            continue;
        std::vector<double> numbers;
        for (const std::string_view word : split(line, ' '))
            if (const auto number = parseNumber(word))
                numbers.push_back(*number);
        if (numbers.size() >= 3)
            vertices.emplace(std::exchange(unplaced, {}), Vec3{numbers[0], numbers[1], numbers[2]});
    }
    return vertices;
}

} // namespace sightline
