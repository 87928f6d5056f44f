#include "core/path/path_result.h"

#include <array>

namespace sightline {

std::string_view PathResult::cause() const {
    constexpr std::array causes{"", "the start is blocked", "the goal is blocked",
                                "the start and the goal are walled off from each other", "the search was stopped"};
    static_assert(causes.size() == static_cast<std::size_t>(Outcome::Stopped) + 1);
    return causes.at(static_cast<std::size_t>(outcome));
}

std::size_t PathResult::diagonalSteps() const {
    std::size_t count = 0;
    for (std::size_t i = 1; i < cells.size(); ++i)
        count += cells[i].x != cells[i - 1].x && cells[i].y != cells[i - 1].y ? 1 : 0;
    return count;
}

std::size_t PathResult::turns() const {
    std::size_t count = 0;
    for (std::size_t i = 2; i < cells.size(); ++i)
        count += cells[i] - cells[i - 1] != cells[i - 1] - cells[i - 2] ? 1 : 0;
    return count;
}

double PathResult::metres(Vec2 cellSize) const {
    double length = 0;
    for (std::size_t i = 1; i < cells.size(); ++i)
        length += glm::length(Vec2{cells[i] - cells[i - 1]} * cellSize);
    return length;
}

} // namespace sightline
