#include "core/path/path_result.h"

namespace sightline {

std::string_view PathResult::cause() const {
    switch (outcome) {
    case Outcome::Found:
        return {};
    case Outcome::StartBlocked:
        return "the start is blocked";
    case Outcome::GoalBlocked:
        return "the goal is blocked";
    case Outcome::Unreachable:
        return "the start and the goal are walled off from each other";
    case Outcome::Stopped:
        return "the search was stopped";
    }
    return {};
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
